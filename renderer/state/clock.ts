/** The clock is read twice a second in play, so a gap this long means that the machine slept or froze. */
const LONGEST_GAP_MS = 5000;

/** Counts active play from a steady source of time, which the system clock cannot move. */
export class Clock {
  #elapsedMs = 0;
  #readAt: number | undefined;

  constructor(
    private readonly now: () => number,
    private readonly onGap: () => void,
  ) {}

  read(): number {
    if (this.#readAt === undefined) return this.#elapsedMs;
    const now = this.now();
    const gap = now - this.#readAt;
    this.#readAt = now;
    if (gap <= LONGEST_GAP_MS) this.#elapsedMs += gap;
    else this.onGap();
    return this.#elapsedMs;
  }

  start(): void {
    this.#readAt ??= this.now();
  }

  stop(): void {
    this.read();
    this.#readAt = undefined;
  }

  /** Stops the clock, and sets it. */
  reset(elapsedMs: number): void {
    this.#elapsedMs = elapsedMs;
    this.#readAt = undefined;
  }
}
