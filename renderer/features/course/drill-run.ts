import { computed, Signal, signal } from '@lit-labs/signals';
import { type Drill, type DrillFigures, isMet, methodWay, slipOf } from '../../../shared/coach/drill.ts';
import { lessonStep } from '../../../shared/coach/lesson.ts';
import { areHome, type Board } from '../../../shared/puzzle/board.ts';
import { type Game, startGame } from '../../../shared/puzzle/game.ts';
import { Navigation } from '../../state/navigation.ts';
import { Session } from '../../state/session.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';

/** Slow enough to follow a way that one has never seen. */
const SHOWN_MOVE_MS = 450;

/** One drill in play, on a board of its own: the game in progress is never touched. */
export class DrillRun {
  readonly session: Session;
  readonly drill: Signal.State<Drill>;
  /** Undefined until the worker has them. */
  readonly figures = signal<DrillFigures | undefined>(undefined);
  /** The coach has made a move of this attempt. */
  readonly isAided = signal(false);
  readonly isShowing = signal(false);
  /** Every state since the start, so that the learner can go back to any. */
  readonly #trail = signal<readonly Game[]>([]);
  #timer: number | undefined;

  readonly isMet: Signal.Computed<boolean> = computed(() =>
    isMet(this.drill.get(), this.session.game.get().board),
  );
  readonly slip = computed(() =>
    this.isMet.get()
      ? undefined
      : slipOf(
          this.drill.get(),
          this.#trail.get().map(({ board }) => board),
        ),
  );

  constructor(
    navigation: Navigation,
    dialogs: Dialogs,
    private readonly solver: SolverClient,
  ) {
    const start = { width: 2, height: 2, tiles: [1, 2, 0, 3] };
    const isOutOfSight = computed(() => navigation.top.get()?.page !== 'drill' || dialogs.isOpen.get());
    this.drill = signal({ start, goal: [3], finished: [] });
    // A drill has no clock.
    this.session = new Session(
      { game: gameOn(start), kind: { name: 'given', by: 'text' } },
      computed(() => isOutOfSight.get() || this.isMet.get()),
      () => 0,
    );
    this.#trail.set([this.session.game.get()]);
    this.session.listen(({ kind }) => {
      if (kind === 'moved') this.#trail.set([...this.#trail.get(), this.session.game.get()]);
    });
    effect(() => {
      if (!this.session.isPlayable.get()) this.stopShowing();
    });
  }

  start(drill: Drill): void {
    if (drill !== this.drill.get()) {
      this.figures.set(undefined);
      void this.solver
        .run('drillFigures', [drill])
        .then((figures) => drill === this.drill.get() && this.figures.set(figures));
    }
    this.stopShowing();
    this.isAided.set(false);
    this.drill.set(drill);
    this.#trail.set([gameOn(drill.start)]);
    this.session.game.set(this.#trail.get()[0]);
  }

  /** The moves that are taken back do not count. */
  goBackTo(moves: number): void {
    this.stopShowing();
    this.#trail.set(this.#trail.get().slice(0, Math.max(0, moves) + 1));
    this.session.game.set(this.#trail.get().at(-1)!);
  }

  undo(): void {
    this.goBackTo(this.session.game.get().moves - 1);
  }

  /** Makes the method's next move. */
  step(): void {
    if (this.isMet.get()) return;
    this.isAided.set(true);
    this.session.slide(lessonStep(this.session.game.get().board)!.move);
  }

  /** Plays to the goal from where the learner is, until they make a move themselves. */
  async show(way: 'method' | 'shortest'): Promise<void> {
    const [drill, { board }] = [this.drill.get(), this.session.game.get()];
    if (this.isShowing.get() || this.isMet.get()) return this.stopShowing();
    this.isShowing.set(true);
    const isSearched = way === 'shortest' && areHome(board, drill.finished);
    const moves = isSearched ? await this.solver.run('shortestWay', [drill, board]) : methodWay(drill, board);
    if (!this.isShowing.get() || this.#timer !== undefined) return;

    let expected = board;
    this.#timer = setInterval(() => {
      if (this.session.game.get().board !== expected) return this.stopShowing();
      this.isAided.set(true);
      this.session.slide(moves.shift()!);
      expected = this.session.game.get().board;
    }, SHOWN_MOVE_MS);
  }

  stopShowing(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.isShowing.set(false);
  }
}

function gameOn(start: Board): Game {
  return startGame({ id: 'drill', origin: 'custom', start });
}
