import { signal } from '@lit-labs/signals';

/** The clock starts at the first move, so without this the start board would never be seen. */
const LEAD_IN_MS = 600;
/** How often the clock is redrawn between moves. */
const TICK_MS = 50;

/** Runs through timed moves. It holds a timer only while it plays. */
export class Playback {
  /** How many moves have been made. */
  readonly position = signal(0);
  readonly clockMs = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `timesMs` has the clock at each move. */
  constructor(private readonly timesMs: readonly number[]) {}

  get length(): number {
    return this.timesMs.length;
  }

  /** Plays on; from the end, plays again. */
  play(): void {
    if (this.playing.get() || this.length === 0) return;
    if (this.position.get() === this.length) this.seek(0);
    this.playing.set(true);
    this.#tickAfter(this.position.get() === 0 ? LEAD_IN_MS : 0, 0);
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
    while (position < this.length && this.timesMs[position] <= clockMs) position++;
    if (position === this.length) return this.seek(position);

    this.position.set(position);
    this.clockMs.set(clockMs);
    const speed = this.speed.get();
    this.#tickAfter(Math.min(TICK_MS, Math.ceil((this.timesMs[position] - clockMs) / speed)), speed);
  }
}
