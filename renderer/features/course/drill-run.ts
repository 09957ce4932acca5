import { computed, Signal, signal } from '@lit-labs/signals';
import type { Plan } from '../../../shared/coach/hints/index.ts';
import { type Drill, isMet, methodWay, slipOf } from '../../../shared/coach/method/index.ts';
import type { Exercise } from '../../../shared/coach/course/index.ts';
import { areHome, type Board, type Direction } from '../../../shared/puzzle/board.ts';
import { type Game, startGame } from '../../../shared/puzzle/game.ts';
import { arrowsOf } from '../../between-features/lesson-words.ts';
import { Navigation } from '../../state/navigation.ts';
import { Playback } from '../../state/playback.ts';
import { Session } from '../../state/session.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';

/** At this pace a person can follow a way that they have never seen. */
const SHOWN_MOVE_MS = 450;

interface DrillRules {
  /** An exercise of the method says when it is done, which may be short of its goal. */
  readonly isDone?: Exercise['isDone'];
  /** Called while the moves that Undo, Restart or Go back take away are still there. */
  readonly beforeTakingBack?: () => void;
  /** A drill of pace is not interrupted for a slip. */
  readonly isTimed?: boolean;
}

/** One drill in play, on a board of its own: the game in progress is never touched. */
export class DrillRun {
  readonly session: Session;
  readonly drill: Signal.State<Drill>;
  /** The coach has made a move of this attempt. */
  readonly isShown = signal(false);
  readonly isShowing = signal(false);
  /** Every state since the start, so that the learner can go back to any. */
  readonly #trail = signal<readonly Game[]>([]);
  readonly #isDone = signal<Exercise['isDone'] | undefined>(undefined);
  /** The latest hint, and after how many moves it was given. */
  readonly #hinted = signal<{ board: Board; moves: number; direction: Direction } | undefined>(undefined);
  #beforeTakingBack: DrillRules['beforeTakingBack'];
  #playback: Playback | undefined;
  readonly #isTimed = signal(false);
  /** This is when each move of the trail was made. */
  #movedAt: number[] = [];
  /** Hint was pressed since this drill was set, or since the attempt that last ended was restarted. */
  wasHinted = false;

  readonly isMet: Signal.Computed<boolean> = computed(
    () => this.#isDone.get()?.(this.session.game.get().board) ?? this.isAtGoal,
  );
  readonly hint = computed(() => {
    const hinted = this.#hinted.get();
    return hinted?.board === this.board ? arrowsOf(hinted.board, [hinted.direction])[0] : undefined;
  });
  /** A hint leads on from wherever the learner is, so a slip from before it is not mentioned again. */
  readonly slip = computed(() => {
    if (this.#isTimed.get() || this.isMet.get() || this.isShowing.get() || this.hint.get()) return undefined;
    const slip = slipOf(this.drill.get(), this.boards, this.#isDone.get() !== undefined);
    const hinted = this.#hinted.get();
    const isAnswered =
      slip && hinted && this.boards[hinted.moves] === hinted.board && slip.backTo < hinted.moves;
    return isAnswered ? undefined : slip;
  });

  constructor(
    navigation: Navigation,
    dialogs: Dialogs,
    private readonly solver: SolverClient,
  ) {
    const start = { width: 2, height: 2, tiles: [1, 2, 0, 3] };
    const isOutOfSight = computed(() => navigation.top.get()?.page !== 'drill' || dialogs.isOpen.get());
    this.drill = signal({ start, wanted: [3], finished: [] });
    // The session's clock would pause the drill, so the moves are timed here.
    this.session = new Session(
      { game: gameOn(start), kind: { name: 'given', by: 'text' } },
      computed(() => isOutOfSight.get() || this.isMet.get()),
      () => 0,
    );
    this.#trail.set([this.session.game.get()]);
    this.session.listen(({ kind }) => {
      if (kind !== 'moved') return;
      this.#movedAt.push(performance.now());
      this.#trail.set([...this.#trail.get(), this.session.game.get()]);
    });
    effect(() => {
      if (!this.session.isPlayable.get()) this.stopShowing();
    });
  }

  start(drill: Drill, { isDone, beforeTakingBack, isTimed = false }: DrillRules = {}): void {
    this.#isTimed.set(isTimed);
    this.#beforeTakingBack = undefined;
    this.wasHinted = false;
    this.drill.set(drill);
    this.#isDone.set(isDone);
    this.#trail.set([gameOn(drill.start)]);
    this.restart();
    this.#beforeTakingBack = beforeTakingBack;
  }

  restart(): void {
    if (this.isMet.get()) this.wasHinted = false;
    this.#hinted.set(undefined);
    this.isShown.set(false);
    this.goBackTo(0);
  }

  /** The moves that are taken back do not count. */
  goBackTo(moves: number): void {
    this.stopShowing();
    this.#beforeTakingBack?.();
    this.#trail.set(this.#trail.get().slice(0, Math.max(0, moves) + 1));
    this.#movedAt = this.#movedAt.slice(0, Math.max(0, moves));
    this.session.game.set(this.#trail.get().at(-1)!);
  }

  undo(): void {
    this.goBackTo(this.session.game.get().moves - 1);
  }

  /** Takes back the moves since every finished tile was last home. */
  putFinishedTilesBack(): void {
    const { finished } = this.drill.get();
    if (!areHome(this.board, finished))
      this.goBackTo(this.boards.findLastIndex((board) => areHome(board, finished)));
  }

  /** Marks one move, until the board changes. */
  giveHint(direction: Direction): void {
    const { board, moves } = this.session.game.get();
    this.stopShowing();
    this.wasHinted = true;
    this.#hinted.set({ board, moves, direction });
  }

  get board(): Board {
    return this.session.game.get().board;
  }

  /** The start, and the position after each move. */
  get boards(): Board[] {
    return this.#trail.get().map(({ board }) => board);
  }

  /** Gives the clock at each of those positions. It starts at the first move. */
  get timesMs(): number[] {
    return [0, ...this.#movedAt.map((at) => Math.round(at - this.#movedAt[0]))];
  }

  get elapsedMs(): number {
    const isRunning = this.#movedAt.length > 0 && !this.isMet.get();
    return isRunning ? performance.now() - this.#movedAt[0] : this.timesMs.at(-1)!;
  }

  get isAtGoal(): boolean {
    return isMet(this.drill.get(), this.session.game.get().board);
  }

  methodWay(from: Board): Direction[] {
    return methodWay(this.drill.get(), from, this.#isDone.get());
  }

  /** Searches for a short way from a board that has the finished tiles home. */
  async planFrom(start: Board, previous?: Plan): Promise<Plan> {
    const drill = this.drill.get();
    if (drill.wanted.length === start.tiles.length - 1)
      return this.solver.run('planHints', [start, previous]);
    return { start, moves: await this.solver.run('shortestWay', [drill, start]), shortest: false };
  }

  /** Plays to the goal from where the learner is, or from the start once they are there, until they make a move themselves. */
  async show(wayFrom: (board: Board) => readonly Direction[] | Promise<readonly Direction[]>): Promise<void> {
    if (this.isShowing.get()) return this.stopShowing();
    if (this.isMet.get()) this.restart();
    const { board } = this.session.game.get();
    this.isShowing.set(true);
    const moves = await wayFrom(board);
    if (!this.isShowing.get() || this.#playback) return;

    let expected = board;
    const slide = (move: Direction): void => {
      if (this.session.game.get().board !== expected || this.isMet.get()) return this.stopShowing();
      this.isShown.set(true);
      this.session.slide(move);
      expected = this.session.game.get().board;
    };
    this.#playback = Playback.steady(moves, slide, SHOWN_MOVE_MS);
  }

  stopShowing(): void {
    this.#playback?.pause();
    this.#playback = undefined;
    this.isShowing.set(false);
  }
}

function gameOn(start: Board): Game {
  return startGame({ id: 'drill', origin: 'custom', start });
}
