import { computed, signal } from '@lit-labs/signals';
import {
  CHAPTERS,
  exerciseOf,
  firstOpenRung,
  isRungDone,
  type MethodChapter,
  type RungName,
  rungsOf,
  starsKey,
  SUCCESSES_TO_PASS,
  timesDone,
  WHOLE_4X4,
} from '../../../shared/coach/course/index.ts';
import { lessonStep, starsFor } from '../../../shared/coach/method/index.ts';
import { actionOf, headlineOf, marksOf, reasonOf } from '../../between-features/lesson-words.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { secureRandom } from '../../state/secure-random.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords, moveInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import { GradedHelp } from './graded-help.ts';
import { ladderBars } from './ladder-bars.ts';
import type { DrillResult, Note, Syllabus, WayOn } from './syllabus.ts';

/** On your own, the first hint gives the reason and the flag, and this one the arrows. */
const HINT_WITH_ARROWS = 2;

/** A chapter of the course, climbed rung by rung. */
export class ChapterSyllabus implements Syllabus {
  readonly rung = signal<RungName>('own');
  readonly #turn = signal(0);
  readonly #help = new GradedHelp();
  readonly #goal = computed(() => this.run.methodWay(this.run.drill.get().start).length);
  /** A drill that has been hinted at, shown or solved is no test any more. */
  #isKnown = false;
  #timesShown = 0;

  constructor(
    private readonly chapter: MethodChapter,
    rung: RungName | undefined,
    private readonly run: DrillRun,
    private readonly players: Players,
    private readonly navigation: Navigation,
    private readonly playRealGame: () => void,
  ) {
    if (rung) this.#begin(rung, rung === 'own' ? undefined : 0);
    else this.#begin(firstOpenRung(players.progress.get(), chapter));
  }

  title(): string {
    const { course } = text();
    return course.chapter(CHAPTERS.indexOf(this.chapter) + 1, course.names[this.chapter]);
  }

  goal(): number {
    return this.#goal.get();
  }

  header(): unknown {
    const rungs = rungsOf(this.chapter);
    return ladderBars(
      rungs.map((rung) => isRungDone(this.players.progress.get(), this.chapter, rung)),
      rungs.indexOf(this.rung.get()),
      (step) => this.#begin(rungs[step], rungs[step] === 'own' ? undefined : 0),
    );
  }

  /** The first three steps of the course bring in one mark each: the large arrow, the faint ones, the flag. */
  marks(): BoardMarks {
    const { board } = this.run;
    const step = lessonStep(board)!;
    const rung = this.rung.get();
    const marks = marksOf(board, step);
    if (rung === 'slideIn') return { hint: marks.hint };
    if (rung === 'walkRound') return { ...marks, target: undefined };
    if (rung !== 'own' || this.run.isShowing.get()) return marks;
    const hints = this.#help.count(step);
    if (hints >= HINT_WITH_ARROWS) return marks;
    return hints > 0 ? { target: marks.target, wanted: marks.wanted } : {};
  }

  note(): Note {
    const { course } = text();
    const { board } = this.run;
    const drill = this.run.drill.get();
    const step = lessonStep(board)!;
    const rung = this.rung.get();
    const ideas: Partial<Record<RungName, string>> = course.ideas;
    const task = (line: string): Note => ({ headline: headlineOf(step), line });
    const reason = task(reasonOf(board, step));
    const action = task(actionOf(board, step));
    const successes = course.withoutArrows(Math.min(this.#done('own'), SUCCESSES_TO_PASS), SUCCESSES_TO_PASS);
    if (this.run.isShowing.get()) return reason;

    // Each hint takes the next of these notes. After the last it names the move.
    const notes =
      rung === 'own'
        ? [{ headline: goalInWords(drill), line: successes }, reason, action]
        : this.#isExample
          ? [task(ideas[rung] ?? reasonOf(board, step))]
          : [action, reason];
    const hints = this.#help.count(step);
    const hint = this.run.hint.get();
    if (hint && hints >= notes.length) return task(moveInWords(drill, hint));
    return notes[Math.min(hints, notes.length - 1)];
  }

  hint(): void {
    const step = lessonStep(this.run.board)!;
    this.#help.more(step);
    this.run.giveHint(step.move);
  }

  showMe(): void {
    if (!this.run.isShowing.get()) this.#timesShown++;
    this.#isKnown = true;
    void this.run.show((board) => this.run.methodWay(board));
  }

  conclude(): DrillResult {
    const { course } = text();
    const rung = this.rung.get();
    const { moves } = this.run.session.game.get();
    const isHinted = this.run.wasHinted;
    const wasKnown = this.#isKnown;
    this.#isKnown = true;
    this.#help.reset();
    if (this.run.isShown.get())
      return { headline: course.shown, line: course.tryItYourself, also: this.#easier() };

    const goal = this.#goal.get();
    const stars = starsFor(moves, goal, isHinted && !this.#isExample);
    const result = { headline: course.done, stars, line: moves > goal ? course.overGoal(goal) : undefined };
    if (rung === 'own' && (wasKnown || isHinted))
      return { ...result, line: course.notCounted[isHinted ? 'hinted' : 'known'], next: this.#wayTo('own') };
    if (rung === 'own') return this.#succeed(result);

    this.players.advance(`${this.chapter}-${rung}`, this.#turn.get() + 1);
    const rungs = rungsOf(this.chapter);
    const turn = this.#turn.get() + 1;
    const isClimbed = isRungDone({ [`${this.chapter}-${rung}`]: turn }, this.chapter, rung);
    const above = rungs[rungs.indexOf(rung) + 1];
    const stoppedShort = !this.run.isAtGoal;
    return {
      ...result,
      line: stoppedShort ? course.handedOver : result.line,
      next: isClimbed ? this.#wayTo(above, above === 'own' ? undefined : 0) : this.#wayTo(rung, turn),
    };
  }

  /** A new drill, done without help, on the top rung. */
  #succeed(result: DrillResult): DrillResult {
    const { course, win } = text();
    const { players, chapter } = this;
    const count = this.#done('own') + 1;
    const isFirst4x4 = chapter === 'whole4' && !players.progress.get()[WHOLE_4X4];
    players.advance(`${chapter}-own`, count);
    players.advance(starsKey(chapter), result.stars!);
    if (isFirst4x4) players.advance(WHOLE_4X4, 1);
    const hasPassed = count === SUCCESSES_TO_PASS;
    const following = CHAPTERS.at(CHAPTERS.indexOf(chapter) + 1);
    const headline = isFirst4x4 ? win.first4x4 : hasPassed ? course.passed : course.done;
    const success = { ...result, headline, isTriumph: isFirst4x4 || hasPassed };
    if (count < SUCCESSES_TO_PASS)
      return { ...success, line: course.successes(count, SUCCESSES_TO_PASS), next: this.#wayTo('own') };
    if (!following)
      return { ...success, line: course.realGame, next: { label: win.next, go: this.playRealGame } };
    const go = (): void => this.navigation.push({ page: 'drill', chapter: following });
    return { ...success, next: hasPassed ? { label: win.next, go } : this.#wayTo('own') };
  }

  /** Offered to someone who has needed to be shown twice. */
  #easier(): WayOn | undefined {
    const rungs = rungsOf(this.chapter);
    const below = rungs[rungs.indexOf(this.rung.get()) - 1];
    return below && this.#timesShown > 1
      ? { ...this.#wayTo(below, 0), label: text().course.easier }
      : undefined;
  }

  get #isExample(): boolean {
    return this.rung.get() !== 'own' && this.#turn.get() === 0;
  }

  #wayTo(rung: RungName, turn?: number): WayOn {
    return { label: text().win.next, go: () => this.#begin(rung, turn) };
  }

  #done(rung: RungName): number {
    return timesDone(this.players.progress.get(), this.chapter, rung);
  }

  #begin(rung: RungName, turn = this.#done(rung)): void {
    if (rung !== this.rung.get()) this.#timesShown = 0;
    this.rung.set(rung);
    this.#turn.set(turn);
    this.#isKnown = false;
    this.#help.reset();
    const { drill, isDone } = exerciseOf(this.chapter, rung, turn, secureRandom);
    this.run.start(drill, { isDone });
  }
}
