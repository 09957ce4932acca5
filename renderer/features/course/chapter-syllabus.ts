import { computed, signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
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
  TRAINER_DRILLS,
  WHOLE_4X4,
} from '../../../shared/coach/course/index.ts';
import { type LessonStep, lessonStep, starsFor } from '../../../shared/coach/method/index.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import {
  actionOf,
  arrowOf,
  headlineOf,
  marksOf,
  reasonOf,
  spokenMarks,
} from '../../between-features/lesson-words.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { Preferences } from '../../state/preferences.ts';
import { secureRandom } from '../../state/secure-random.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import { GradedHelp } from './graded-help.ts';
import { ladderBars } from './ladder-bars.ts';
import type { DrillResult, Syllabus, WayOn } from './syllabus.ts';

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
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
  ) {
    if (rung) this.#begin(rung, rung === 'own' ? undefined : 0);
    else this.#begin(firstOpenRung(players.progress.get(), chapter));
  }

  title(): string {
    const { course } = text();
    return course.chapter(CHAPTERS.indexOf(this.chapter) + 1, course.names[this.chapter]);
  }

  goal(): { label: string; moves: number } {
    return { label: text().course.aim, moves: this.#goal.get() };
  }

  header(): unknown {
    const rungs = rungsOf(this.chapter);
    return ladderBars(
      rungs.map((rung) => isRungDone(this.players.progress.get(), this.chapter, rung)),
      rungs.indexOf(this.rung.get()),
      (step) => this.#begin(rungs[step], rungs[step] === 'own' ? undefined : 0),
    );
  }

  marks(): BoardMarks {
    const { board, step, shows } = this.#now();
    return { ...(shows.route && marksOf(board, step)), hint: shows.move ? arrowOf(step) : undefined };
  }

  note(): unknown {
    const { course } = text();
    const { board, step, shows } = this.#now();
    if (!shows.reason && !shows.route)
      return html`<h2>${goalInWords(this.run.drill.get())}</h2>
        <p>${course.successes(Math.min(this.#done('own'), SUCCESSES_TO_PASS), SUCCESSES_TO_PASS)}</p>`;
    const ideas: Partial<Record<string, string>> = course.ideas;
    const reason = (this.#isExample && ideas[this.rung.get()]) || reasonOf(board, step);
    return html`<h2>${headlineOf(step)}</h2>
      <p>${shows.reason ? reason : actionOf(step)}</p>
      ${shows.route ? spokenMarks(board, step, this.settings.get()).map((words) => html`<p class="unseen">${words}</p>`) : nothing}`;
  }

  hint(): void {
    const { board, step } = this.#now();
    this.#help.more(board, step, this.rung.get() !== 'own');
  }

  showMe(): void {
    if (!this.run.isShowing.get()) this.#timesShown++;
    void this.run.show((board) => this.run.methodWay(board));
  }

  conclude(): DrillResult {
    const { course } = text();
    const rung = this.rung.get();
    const { moves } = this.run.session.game.get();
    const isHinted = this.#help.wasUsed;
    const wasKnown = this.#isKnown;
    this.#isKnown = true;
    this.#help.reset();
    if (this.run.isShown.get())
      return { headline: course.shown, line: course.tryItYourself, also: this.#easier() };

    const goal = this.#goal.get();
    const stars = starsFor(moves, goal, isHinted && !this.#isExample);
    const result = { headline: course.done, stars, line: moves > goal ? course.overAim(goal) : undefined };
    if (rung === 'own')
      return wasKnown || isHinted ? { ...result, next: this.#wayTo('own') } : this.#succeed(result);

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
    const following = [...CHAPTERS, ...TRAINER_DRILLS][CHAPTERS.indexOf(chapter) + 1];
    return {
      ...result,
      headline: isFirst4x4 ? win.first4x4 : hasPassed ? course.passed : course.done,
      line: count < SUCCESSES_TO_PASS ? course.successes(count, SUCCESSES_TO_PASS) : result.line,
      isTriumph: isFirst4x4 || hasPassed,
      next: hasPassed
        ? { label: win.next, go: () => this.navigation.push({ page: 'drill', chapter: following }) }
        : this.#wayTo('own'),
    };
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

  #now(): { board: Board; step: LessonStep; shows: Record<'reason' | 'route' | 'move', boolean> } {
    const { board } = this.run.session.game.get();
    const step = lessonStep(board)!;
    const degree = this.#isExample || this.run.isShowing.get() ? 3 : this.#help.degree(board, step);
    const isMarked = this.rung.get() !== 'own';
    return {
      board,
      step,
      shows: {
        reason: degree === 3 || (degree > 0 && !isMarked),
        route: degree > 1 || isMarked,
        move: degree === 3,
      },
    };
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
    this.run.start(drill, isDone);
  }
}
