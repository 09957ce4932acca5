import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { ArrowRight } from 'lucide-static';
import { starsKey, type TrainerDrill } from '../../../shared/coach/course/index.ts';
import { blankTiles, type Stars, starsFor } from '../../../shared/coach/method/index.ts';
import { EXAMPLES, extraOfUnfinished, meanExtra } from '../../../shared/coach/trainer/index.ts';
import { areHome, type Board, gapCell } from '../../../shared/puzzle/board.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { arrowsOf } from '../../between-features/lesson-words.ts';
import { Players } from '../../state/players.ts';
import type { Arrow, BoardMarks } from '../../ui/board/board-look.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { type Case, CaseSupply } from './case-supply.ts';
import { goalInWords, moveInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import { Faster } from './faster.ts';
import { ladderBars } from './ladder-bars.ts';
import type { DrillResult, Note, Syllabus, WayOn } from './syllabus.ts';

/** The first move of an attempt after which the Goal was out of reach. */
interface Correction {
  /** The position before that move, and how many moves led there. */
  readonly board: Board;
  readonly moves: number;
  readonly wrongTile: number;
  readonly better: Arrow;
}

/** The trainer: worked examples, and then case after case. Only the first try at a case counts. */
export class TrainerSyllabus implements Syllabus {
  /** An example's index. After the last come the cases. */
  readonly #step = signal(0);
  /** It stays until the next case. */
  readonly #correction = signal<Correction | undefined>(undefined);
  /** Undefined for an example, and once the first try has been recorded. */
  #unrecorded: Case | undefined;
  #source: Case['source'] = 'new';
  readonly #faster = signal<Faster | undefined>(undefined);

  constructor(
    private readonly name: TrainerDrill,
    private readonly supply: CaseSupply,
    private readonly run: DrillRun,
    private readonly players: Players,
    /** The player has come for pace, so there are no examples first, and Faster is the main way on. */
    private readonly leadsToFaster = false,
  ) {
    this.#begin(leadsToFaster ? EXAMPLES[name].length : this.#examplesDone);
  }

  title(): string {
    return text().course.names[this.name];
  }

  goal(): number {
    return this.supply.training.goal(this.run.drill.get().start);
  }

  counter(): unknown {
    return this.#faster.get()?.counter();
  }

  header(): unknown {
    const areDone = [...EXAMPLES[this.name].map((_, step) => step < this.#examplesDone), false];
    const skip = html`<button class="quiet skip" @click=${() => this.skip()}>
      ${text().trainer.skip}${icon(ArrowRight)}
    </button>`;
    return html`<div class="drill-header">
      ${ladderBars(areDone, this.#step.get(), (step) => this.#begin(step))}
      ${this.run.isMet.get() ? nothing : skip}
    </div>`;
  }

  marks(): BoardMarks {
    const { run } = this;
    const correction = this.#correction.get();
    if (correction?.board === run.board) return this.#marksOf(correction);
    const isIntact = areHome(run.board, run.drill.get().finished);
    if (!this.#example || !isIntact) return { hint: run.hint.get() };
    return { hint: arrowsOf(run.board, this.supply.training.way(run.board))[0] };
  }

  note(): Note {
    const { trainer } = text();
    const { run } = this;
    const hint = run.hint.get();
    const correction = this.#correction.get();
    const headline = this.#idea?.headline ?? goalInWords(run.drill.get());
    if (hint) return { headline, line: moveInWords(run.drill.get(), hint) };
    if (correction && (run.isShown.get() || correction.board === run.board)) return this.#wordsOf(correction);
    const usual = this.leadsToFaster ? text().pace.goalFirst : this.#meanLine();
    const line = this.#source === 'new' ? usual : trainer.sources[this.#source];
    return this.#faster.get()?.note() ?? this.#idea ?? { headline, line };
  }

  hint(): void {
    this.#record(null);
    this.run.putFinishedTilesBack();
    this.run.giveHint(this.supply.training.way(this.run.board)[0]);
  }

  skip(): void {
    this.#begin(Math.min(this.#step.get() + 1, EXAMPLES[this.name].length));
  }

  showMe(): void {
    const { run } = this;
    const correction = this.#correction.get();
    this.#record(null);
    if (correction && run.isMet.get() && !run.isShown.get()) run.goBackTo(correction.moves);
    else run.putFinishedTilesBack();
    void run.show((board) => this.supply.training.way(board));
  }

  conclude(): DrillResult {
    const { course, trainer, win } = text();
    const { run } = this;
    const next = { label: win.next, go: (): void => this.skip() };
    if (this.#idea) {
      this.players.advance(`${this.name}-examples`, this.#step.get() + 1);
      return { ...this.#idea, next };
    }
    if (run.isShown.get()) return { headline: course.shown, line: course.tryItYourself, also: next };

    const faster = this.#faster.get();
    if (faster) return faster.conclude(next);

    const goal = this.goal();
    const { moves } = run.session.game.get();
    const isFirstTry = this.#unrecorded !== undefined;
    const stars = Math.min(isFirstTry ? 3 : 2, starsFor(moves, goal, run.wasHinted)) as Stars;
    if (isFirstTry) this.players.advance(starsKey(this.name), stars);
    this.#record(Math.max(0, moves - goal));
    if (moves > goal) return this.#correct(moves, next);
    const again = { label: text().pace.faster, go: (): void => this.#playFaster() };
    return {
      headline: course.done,
      stars,
      line: isFirstTry ? this.#meanLine() : trainer.firstTryCounts,
      next: this.leadsToFaster ? again : next,
      also: this.leadsToFaster ? next : again,
    };
  }

  close(): void {
    this.#recordIfLost();
  }

  #playFaster(): void {
    this.#correction.set(undefined);
    this.#faster.set(new Faster(this.run, this.goal()));
  }

  /** Goes back to the first wrong move, and waits there for the player. */
  #correct(played: number, next: WayOn): DrillResult {
    const { run } = this;
    const { training } = this.supply;
    const { boards } = run;
    const moves = training.lastOnWay(boards);
    const board = boards[moves];
    const wrongTile = boards[moves + 1].tiles[gapCell(board)];
    const [better] = arrowsOf(board, training.way(board));
    const correction = { board, moves, wrongTile, better };
    // A view is being drawn, so its signals must not change just now.
    queueMicrotask(() => this.#correction.set(correction));
    const { headline, line } = this.#wordsOf(correction);
    return {
      headline,
      line: `${line} ${text().trainer.overGoal(played)}`,
      lookBack: { board, moves, marks: this.#marksOf(correction) },
      next: { label: text().practice.title, go: () => run.goBackTo(moves) },
      also: next,
    };
  }

  #wordsOf({ moves, wrongTile, better }: Correction): Note {
    const { trainer } = text();
    return {
      headline: trainer.shorterWay,
      line: trainer.wrongAndRight(formats().number(moves + 1), wrongTile, better.tile, better.direction),
    };
  }

  /** The two tiles that the words name show their numbers. */
  #marksOf({ wrongTile, better }: Correction): BoardMarks {
    const blank = blankTiles(this.run.drill.get()).filter(
      (tile) => tile !== wrongTile && tile !== better.tile,
    );
    return { hint: better, blank };
  }

  #meanLine(): string {
    const { trainer } = text();
    const mean = meanExtra(this.supply.tries);
    return mean ? trainer.mean(mean.count, formats().number(mean.extra, 1)) : trainer.intro;
  }

  /** A first try that can no longer meet the Goal is a miss, even if its moves are taken back or it is left. */
  #recordIfLost(): void {
    const extra = this.#unrecorded ? this.supply.training.leastExtra(this.run.boards) : 0;
    if (extra > 0) this.#record(extraOfUnfinished(extra));
  }

  #record(extra: number | null): void {
    if (this.#unrecorded) this.supply.record(this.#unrecorded, extra);
    this.#unrecorded = undefined;
  }

  get #example(): (typeof EXAMPLES)[TrainerDrill][number] | undefined {
    return EXAMPLES[this.name].at(this.#step.get());
  }

  get #idea(): Note | undefined {
    const idea = this.#example && text().trainer.ideas[this.#example[0]];
    return idea && { headline: idea.name, line: idea.how };
  }

  get #examplesDone(): number {
    const { length } = EXAMPLES[this.name];
    return this.supply.tries.length > 0
      ? length
      : Math.min(length, this.players.progress.get()[`${this.name}-examples`] ?? 0);
  }

  #begin(step: number): void {
    this.#recordIfLost();
    this.#step.set(step);
    this.#faster.set(undefined);
    this.#correction.set(undefined);
    const dealt = this.#example ? undefined : this.supply.next();
    const drill = this.supply.training.drillOn(dealt?.start ?? parseBoard(this.#example![1])!);
    this.run.start(drill, { beforeTakingBack: () => this.#recordIfLost() });
    this.#unrecorded = dealt;
    this.#source = dealt?.source ?? 'new';
  }
}
