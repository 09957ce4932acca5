import { html, nothing } from 'lit';
import { generateDrill, type TrainerDrill } from '../../../shared/coach/course/index.ts';
import { paceOf } from '../../../shared/coach/review/index.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { seconds } from '../../between-features/stage-parts.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords, moveInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Note, Syllabus } from './syllabus.ts';

/** Keep moving: a whole stage succeeds when it has no stop, however slow or long it is. Looking before the first move is free. */
export class KeepMovingSyllabus implements Syllabus {
  /** So many stages in a row have had no stop. */
  #streak = 0;
  #isFirstTry = true;

  constructor(
    private readonly name: TrainerDrill,
    private readonly run: DrillRun,
  ) {
    this.skip();
  }

  title(): string {
    return text().course.names[this.name];
  }

  goal(): number {
    return this.run.methodWay(this.run.drill.get().start).length;
  }

  /** Neither moves nor time count here. */
  counter(): unknown {
    return nothing;
  }

  header(): unknown {
    return html`<span class="badge">${text().pace.keepMoving}</span>`;
  }

  marks(): BoardMarks {
    return { hint: this.run.hint.get() };
  }

  note(): Note {
    const drill = this.run.drill.get();
    const hint = this.run.hint.get();
    return { headline: goalInWords(drill), line: hint ? moveInWords(drill, hint) : text().pace.neverStop };
  }

  hint(): void {
    this.run.giveHint(this.run.methodWay(this.run.board)[0]);
  }

  skip(): void {
    this.#isFirstTry = true;
    this.run.start(generateDrill(this.name, 0, secureRandom), { isTimed: true });
  }

  showMe(): void {
    void this.run.show((board) => this.run.methodWay(board));
  }

  conclude(): DrillResult {
    const { course, pace, practice, win } = text();
    const { run } = this;
    const next = { label: win.next, go: (): void => this.skip() };
    const isFirstTry = this.#isFirstTry;
    this.#isFirstTry = false;
    if (run.isShown.get()) return { headline: course.shown, line: course.tryItYourself, also: next };

    const { pausesMs } = paceOf(run);
    const stops = pausesMs.filter(Boolean).length;
    if (stops === 0 && run.wasHinted) return { headline: pace.noStops, line: practice.hinted, also: next };
    if (stops === 0) {
      if (isFirstTry) this.#streak++;
      return {
        headline: pace.noStops,
        line: this.#streak > 1 ? pace.streak(this.#streak) : pace.keepItUp,
        next,
      };
    }
    this.#streak = 0;
    const longestMs = Math.max(...pausesMs);
    const moves = pausesMs.indexOf(longestMs);
    return {
      headline: pace.stoppedHere(seconds(longestMs)),
      line: `${stops > 1 ? pace.stops(stops) : ''} ${pace.lookAhead}`.trim(),
      lookBack: { board: run.boards[moves], moves, marks: {} },
      next,
    };
  }
}
