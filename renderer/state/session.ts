import { computed, signal, type Signal } from '@lit-labs/signals';
import { type Kind, placeOf, rulesOf } from '../../shared/kinds.ts';
import { type Direction, GAP, pushMoves, sizeKey } from '../../shared/puzzle/board.ts';
import { act, type Action, type Coaching, type Game, withCoaching } from '../../shared/puzzle/game.ts';
import { toRecord } from '../../shared/puzzle/game-record.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import { effect } from '../ui/effect.ts';
import { Clock } from './clock.ts';

/** A game as it is put on screen. */
export interface Dealt {
  readonly game: Game;
  readonly kind: Kind;
  readonly clockMs?: number;
  /** What the clock showed at this board's first move. */
  readonly leadMs?: number;
}

export type PlayEvent =
  /** `resumes`: it is not new, but the player's own from before. */
  | { kind: 'started'; resumes: boolean }
  /** By the player's choice, short of a win; or a blindfold is taken off. The game is still on screen. */
  | { kind: 'ended' }
  /** The player goes to another place, and this game will wait. It is still on screen. */
  | { kind: 'setAside' }
  | { kind: 'moved' }
  | { kind: 'helped'; before: Game }
  | { kind: 'won' }
  | { kind: 'refused'; tile: number }
  | { kind: 'refused'; direction: Direction };

/** The live game. A move is committed at once; drawing, sound and saving follow as listeners. */
export class Session {
  readonly game: Signal.State<Game>;
  readonly kind: Signal.State<Kind>;
  /** The main menu is showing. */
  readonly paused = signal(false);
  readonly #hasEnded = signal(false);
  /** It runs on through the boards of a speed attempt. */
  readonly #clock: Clock;
  readonly #listeners = new Set<(event: PlayEvent) => void>();
  #leadMs = 0;
  #advice: { move: Direction; coaching: Coaching } | undefined;

  // Narrowed, so that a move makes no new rules.
  readonly #isHelped = computed(() => this.game.get().helped);
  readonly rules = computed(() => rulesOf(this.kind.get(), this.#isHelped.get()));
  readonly place = computed(() => placeOf(this.kind.get(), sizeKey(this.game.get().start)));
  /** Under a blindfold, the player alone says when that is. */
  readonly isOver = computed(
    () => this.#hasEnded.get() || (this.game.get().won && this.rules.get().clock !== 'blind'),
  );
  readonly isUnfinished = computed(() => !this.game.get().won && !this.isOver.get());
  readonly isUnderWay = computed(
    () => !this.isOver.get() && (this.game.get().moves > 0 || this.rules.get().clock !== 'fromFirstMove'),
  );
  readonly isBlind = computed(
    () => this.rules.get().clock === 'blind' && this.game.get().moves > 0 && !this.isOver.get(),
  );
  readonly isInView = computed(() => !this.paused.get() && !this.covered.get());
  readonly isPlayable = computed(
    () => this.isInView.get() && (this.isUnfinished.get() || this.isBlind.get()),
  );
  readonly isRunning = computed(() => this.isUnderWay.get() && this.isInView.get());
  /** Nobody may study the board while the clock waits. */
  readonly isConcealed = computed(() => this.paused.get() || (this.isUnderWay.get() && this.covered.get()));

  constructor(
    first: Dealt,
    private readonly covered: Signal.Computed<boolean>,
    now: () => number,
  ) {
    this.game = signal(first.game);
    this.kind = signal(first.kind);
    // Deferred, because a view may be reading the clock as it draws.
    this.#clock = new Clock(now, () => queueMicrotask(() => this.pauseIfUnderWay()));
    this.start(first, true);
    effect(() => this.#syncClock());
  }

  /** Returns the way to stop listening. */
  listen(listener: (event: PlayEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  clockMs(): number {
    const { won, timeMs } = this.game.get();
    return won && this.rules.get().clock !== 'blind' ? this.#leadMs + timeMs : this.#clock.read();
  }

  saved(): SavedGame {
    const record = toRecord(this.game.get());
    return { record, kind: this.kind.get(), clockMs: Math.round(this.clockMs()), leadMs: this.#leadMs };
  }

  /** Only `Dealer` starts a game. One that is resumed waits in a pause. */
  start({ game, kind, clockMs = 0, leadMs = 0 }: Dealt, resumes: boolean): void {
    this.#clock.reset(Math.max(clockMs, leadMs + game.timeMs));
    this.#leadMs = leadMs;
    this.#advice = undefined;
    this.game.set(game);
    this.kind.set(kind);
    this.#hasEnded.set(false);
    this.paused.set(resumes && this.isUnderWay.get());
    this.#syncClock();
    this.#emit({ kind: 'started', resumes });
  }

  /** Ends the game as it stands. */
  end(): void {
    if (this.isOver.get()) return;
    this.#hasEnded.set(true);
    this.#syncClock();
    this.#emit({ kind: 'ended' });
  }

  /** A board that was solved under a blindfold cannot wait, so it ends. */
  setAside(): void {
    if (this.isUnfinished.get()) this.#emit({ kind: 'setAside' });
    else this.end();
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
    const game = act(before, 'h', this.clockMs() - this.#leadMs);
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
    if (this.game.get().won) return this.isPlayable.get() && this.#moveOnBlindly(action);
    const clockMs = this.clockMs();
    const game = this.isPlayable.get() && act(this.game.get(), action, clockMs - this.#leadMs);
    if (!game) return false;
    if (game.moves === 1) this.#leadMs = Math.round(clockMs);
    const advice = this.#advice;
    this.#advice = undefined;
    this.game.set(advice && advice.move === game.lastMove ? withCoaching(game, advice.coaching) : game);
    this.#syncClock();
    this.#emit({ kind: 'moved' });
    if (game.won) this.#emit({ kind: 'won' });
    return true;
  }

  /** Tiles that stood still would give away that the board is solved. The win's record stays as it is. */
  #moveOnBlindly(action: Action): boolean {
    const { log, timeMs } = this.game.get();
    const game = act({ ...this.game.get(), won: false }, action, timeMs);
    if (!game) return false;
    this.game.set({ ...game, log, won: true });
    this.#emit({ kind: 'moved' });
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
