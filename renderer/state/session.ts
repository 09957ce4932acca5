import { computed, signal, type Signal } from '@lit-labs/signals';
import { type Direction, GAP, pushMoves } from '../../shared/puzzle/board.ts';
import { act, type Action, type Coaching, type Game, withCoaching } from '../../shared/puzzle/game.ts';
import { type SavedGame, toRecord } from '../../shared/puzzle/game-record.ts';
import { effect } from '../ui/effect.ts';
import { Clock } from './clock.ts';

export type PlayEvent =
  /** `left` is the game that this one put an end to, if it did. */
  | { kind: 'started'; left: Game | undefined }
  | { kind: 'moved' }
  | { kind: 'helped'; before: Game }
  | { kind: 'won' }
  | { kind: 'refused'; tile: number }
  | { kind: 'refused'; direction: Direction };

/** The live game. A move is committed at once; drawing, sound and saving follow as listeners. */
export class Session {
  readonly game: Signal.State<Game>;
  /** The main menu is showing. */
  readonly paused = signal(false);
  readonly #clock: Clock;
  readonly #listeners = new Set<(event: PlayEvent) => void>();

  #advice: { move: Direction; coaching: Coaching } | undefined;

  readonly isUnderWay = computed(() => this.game.get().moves > 0 && !this.game.get().won);
  readonly isPlayable = computed(() => !this.paused.get() && !this.covered.get() && !this.game.get().won);
  readonly isRunning = computed(() => this.isUnderWay.get() && this.isPlayable.get());
  /** Nobody may study the board while the clock waits. */
  readonly isConcealed = computed(() => this.paused.get() || (this.isUnderWay.get() && this.covered.get()));

  constructor(
    game: Game,
    clockMs: number,
    private readonly covered: Signal.Computed<boolean>,
    now: () => number,
  ) {
    this.game = signal(game);
    // Deferred, because a view may be reading the clock as it draws.
    this.#clock = new Clock(now, () => queueMicrotask(() => this.pauseIfUnderWay()));
    this.#clock.reset(Math.max(clockMs, game.timeMs));
    this.pauseIfUnderWay();
    effect(() => this.#syncClock());
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: PlayEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  clockMs(): number {
    const { won, timeMs } = this.game.get();
    return won ? timeMs : this.#clock.read();
  }

  saved(): SavedGame {
    return { record: toRecord(this.game.get()), clockMs: Math.round(this.clockMs()) };
  }

  /** A game that is already under way, as from a backup, starts paused. */
  start(game: Game, clockMs = 0, last: 'ends' | 'waits' = 'ends'): void {
    const left = last === 'ends' ? this.game.get() : undefined;
    this.#clock.reset(Math.max(clockMs, game.timeMs));
    this.#advice = undefined;
    this.game.set(game);
    this.paused.set(this.isUnderWay.get());
    this.#emit({ kind: 'started', left });
  }

  slide(direction: Direction): void {
    if (this.isPlayable.get() && !this.#move(direction)) this.#emit({ kind: 'refused', direction });
  }

  /** Pushes the tile in `cell`, and those in its way, toward the gap. */
  push(cell: number): void {
    const { board } = this.game.get();
    const tile = board.tiles[cell];
    if (!this.isPlayable.get() || tile === GAP) return;
    const moves = pushMoves(board, cell);
    if (moves.length === 0) this.#emit({ kind: 'refused', tile });
    for (const direction of moves) this.#move(direction);
  }

  undo(): void {
    this.#move('z');
  }

  redo(): void {
    this.#move('y');
  }

  /** Records that the coach helped, which makes the game practice. */
  markHelped(): void {
    const before = this.game.get();
    const game = act(before, 'h', this.clockMs());
    if (!game) return;
    this.game.set({ ...game, coached: '.' });
    this.#emit({ kind: 'helped', before });
  }

  /** The coach has named the next move. If it is made, it is put down to the coach. */
  advise(move: Direction, coaching: Coaching): void {
    this.#advice = { move, coaching };
  }

  pauseIfUnderWay(): void {
    if (this.isUnderWay.get()) this.paused.set(true);
  }

  #move(action: Action): boolean {
    const game = this.isPlayable.get() && act(this.game.get(), action, this.clockMs());
    if (!game) return false;
    const advice = this.#advice;
    this.#advice = undefined;
    this.game.set(advice && advice.move === game.lastMove ? withCoaching(game, advice.coaching) : game);
    this.#syncClock();
    this.#emit({ kind: 'moved' });
    if (game.won) this.#emit({ kind: 'won' });
    return true;
  }

  #syncClock(): void {
    if (this.isRunning.get()) this.#clock.start();
    else this.#clock.stop();
  }

  #emit(event: PlayEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
