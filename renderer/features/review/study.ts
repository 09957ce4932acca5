import { signal } from '@lit-labs/signals';
import type { Review } from '../../../shared/coach/review.ts';
import { isExactSize } from '../../../shared/solver/solver.ts';
import { SolverClient } from '../../state/solver/client.ts';
import type { PastGame } from './past-game.ts';

/** From this many moves, exact distances take long enough for an estimate to be worth showing first. */
const LONG_GAME = 200;

/** The worker's review of one game, as it arrives. */
export class Study {
  readonly review = signal<Review | undefined>(undefined);
  readonly state = signal<'working' | 'done' | 'failed'>('working');
  /** From 0 to 1, when that can be known. */
  readonly fraction = signal<number | undefined>(undefined);
  readonly #cancelled = new AbortController();

  /** `onFirst` gets the first review to arrive, be it the estimate or the exact one. */
  constructor(
    private readonly solver: SolverClient,
    private readonly game: PastGame,
    private readonly onFirst: (review: Review) => void,
  ) {}

  async run(): Promise<void> {
    const { line, timedMoves } = this.game;
    this.state.set('working');
    try {
      if (isExactSize(line.start) && timedMoves.length >= LONG_GAME) await this.#ask('quickReview');
      await this.#ask('reviewGame');
      this.state.set('done');
    } catch {
      this.state.set('failed');
    }
  }

  cancel(): void {
    this.#cancelled.abort();
  }

  async #ask(job: 'quickReview' | 'reviewGame'): Promise<void> {
    this.fraction.set(undefined);
    const review = await this.solver.run(job, [this.game.line.start, this.game.timedMoves], {
      signal: this.#cancelled.signal,
      // The tables' own fraction would make the bar fill and start again.
      onProgress: ({ stage, fraction }) => {
        if (stage === 'search' && fraction !== undefined) this.fraction.set(fraction);
      },
    });
    if (!this.review.get()) this.onFirst(review);
    this.review.set(review);
  }
}
