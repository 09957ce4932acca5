import { signal } from '@lit-labs/signals';
import { hintFrom, type Plan } from '../../../shared/coach/hints/index.ts';
import { lessonStep, starsFor, suitsMethod } from '../../../shared/coach/method/index.ts';
import type { Board, Direction } from '../../../shared/puzzle/board.ts';
import { headlineOf, marksOf, reasonOf } from '../../between-features/lesson-words.ts';
import type { PracticePosition } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords, moveInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Note, Syllabus } from './syllabus.ts';

/** Practise: one position from a review or a replay. Its Goal is the method's, unless the player did as well, or solves in another order. */
export class PracticeSyllabus implements Syllabus {
  readonly #goal: number;
  readonly #isByMethod: boolean;
  /** The short way that hints follow. It is kept, so that they never lead back and forth. */
  #plan: Plan | undefined;
  readonly #isThinking = signal(false);

  constructor(
    private readonly position: PracticePosition,
    private readonly run: DrillRun,
    settings: Preferences,
    private readonly goBack: () => void,
  ) {
    const { drill, before = Infinity, way } = position;
    run.start(drill);
    const method = run.methodWay(drill.start).length;
    const isMethodEnough = !way || (suitsMethod(drill) && method < before);
    this.#goal = isMethodEnough ? method : way.length;
    this.#isByMethod = isMethodEnough && settings.get().hints === 'steps';
    this.#plan = way && { start: drill.start, moves: way, shortest: false };
  }

  title(): string {
    return text().practice.title;
  }

  goal(): number {
    return this.#goal;
  }

  marks(): BoardMarks {
    const hint = this.run.hint.get();
    return hint && this.#isByMethod ? marksOf(this.run.board, lessonStep(this.run.board)!) : { hint };
  }

  note(): Note {
    const { practice, coach } = text();
    const { drill, before } = this.position;
    const { board } = this.run;
    const hint = this.run.hint.get();
    if (hint && this.#isByMethod) {
      const step = lessonStep(board)!;
      return { headline: headlineOf(step), line: reasonOf(board, step) };
    }
    const headline = goalInWords(drill);
    if (hint) return { headline, line: moveInWords(drill, hint) };
    if (this.#isThinking.get()) return { headline, line: coach.searching };
    return { headline, line: before === undefined ? practice.free : practice.before(before) };
  }

  async hint(): Promise<void> {
    const { run } = this;
    if (this.#isByMethod) return run.giveHint(lessonStep(run.board)!.move);
    if (this.#isThinking.get()) return;
    this.#returnToKnownWay();
    const { board } = run;
    const [move] = await this.#shortWay(board);
    if (run.board === board) run.giveHint(move);
  }

  showMe(): void {
    const { run } = this;
    if (!this.#isByMethod && !run.isShowing.get()) this.#returnToKnownWay();
    void run.show((board) => (this.#isByMethod ? run.methodWay(board) : this.#shortWay(board)));
  }

  conclude(): DrillResult {
    const { practice, course } = text();
    const { before } = this.position;
    const { moves } = this.run.session.game.get();
    if (this.run.isShown.get()) return { headline: course.shown, line: course.tryItYourself };

    const stars = starsFor(moves, this.#goal, this.run.wasHinted);
    const isBetter = before === undefined || moves < before;
    const compared = before === undefined ? '' : practice.beforeAndNow(before, moves);
    const remark = this.run.wasHinted
      ? practice.hinted
      : moves > this.#goal
        ? course.overGoal(this.#goal)
        : '';
    return {
      headline: isBetter ? course.done : practice.notYet,
      line: `${compared} ${remark}`.trim(),
      stars,
      next: stars === 3 ? { label: practice.done, go: this.goBack } : undefined,
    };
  }

  /** The search knows no way that mends a finished tile. */
  #returnToKnownWay(): void {
    if (!this.#plan || !hintFrom(this.#plan, this.run.board)) this.run.putFinishedTilesBack();
  }

  async #shortWay(board: Board): Promise<readonly Direction[]> {
    if (!this.#plan || !hintFrom(this.#plan, board)) {
      this.#isThinking.set(true);
      this.#plan = await this.run.planFrom(board, this.#plan).finally(() => this.#isThinking.set(false));
    }
    return hintFrom(this.#plan, board)!.moves;
  }
}
