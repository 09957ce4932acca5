import { signal } from '@lit-labs/signals';
import type { Direction } from '../../shared/puzzle/board.ts';

/** The clock starts at the first move, so without this the start board would never be seen. */
const LEAD_IN_MS = 600;
/** How often the clock is redrawn between moves. */
const TICK_MS = 50;

/** Runs through timed moves, for a replay, for Solve and for a drill that is shown. It holds a timer only while it plays. */
export class Playback {
  /** How many moves have been made. */
  readonly position = signal(0);
  readonly clockMs = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `timesMs` has the clock at each move. `onMove` hears of each move that is played, and may pause. */
  constructor(
    private readonly timesMs: readonly number[],
    private readonly onMove?: (index: number) => void,
  ) {}

  /** Begins to hand `moves` to `slide` at an even pace. */
  static steady(moves: readonly Direction[], slide: (move: Direction) => void, moveMs: number): Playback {
    const timesMs = moves.map((_, index) => index * moveMs);
    const playback = new Playback(timesMs, (index) => slide(moves[index]));
    playback.play(moveMs);
    return playback;
  }

  get length(): number {
    return this.timesMs.length;
  }

  /** Plays on; from the end, plays again. */
  play(leadInMs = LEAD_IN_MS): void {
    if (this.playing.get() || this.length === 0) return;
    if (this.position.get() === this.length) this.seek(0);
    this.playing.set(true);
    this.#tickAfter(this.position.get() === 0 ? leadInMs : 0, 0);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.set(false);
  }

  toggle(): void {
    if (this.playing.get()) this.pause();
    else this.play();
  }

  /** Pauses at a position, or at the nearest end. */
  seek(position: number): void {
    this.pause();
    const reached = Math.max(0, Math.min(this.length, position));
    this.position.set(reached);
    this.clockMs.set(this.timesMs[reached - 1] ?? 0);
  }

  /** The clock goes by the time that really passed, so late timers do not slow the game down. */
  #tickAfter(delayMs: number, speed: number): void {
    const since = performance.now();
    this.#timer = setTimeout(() => this.#advance((performance.now() - since) * speed), delayMs);
  }

  #advance(byMs: number): void {
    const clockMs = this.clockMs.get() + byMs;
    let position = this.position.get();
    while (position < this.length && this.timesMs[position] <= clockMs) {
      position++;
      this.position.set(position);
      this.onMove?.(position - 1);
      if (!this.playing.get()) return;
    }
    if (position === this.length) return this.seek(position);

    this.clockMs.set(clockMs);
    const speed = this.speed.get();
    this.#tickAfter(Math.min(TICK_MS, Math.ceil((this.timesMs[position] - clockMs) / speed)), speed);
  }
}
