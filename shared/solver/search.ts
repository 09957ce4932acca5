import type { Direction } from '../puzzle/board.ts';

export interface Solution {
  readonly moves: Direction[];
  /** Proven: no solution has fewer moves. */
  readonly shortest: boolean;
  /** Nodes generated. */
  readonly nodes: number;
}

export interface Progress {
  readonly activity: 'tables' | 'search';
  /** How much of this stage is done, from 0 to 1, when that can be known. */
  readonly fraction?: number;
}

/** Work that pauses every few milliseconds. To cancel it, stop calling `next`. */
export type Search<T> = Generator<Progress, T, void>;

/** Runs a search to its end without a pause. */
export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** The same search as one part of a longer one, which has its own idea of progress. */
export function* reporting<T>(search: Search<T>, restate: (progress: Progress) => Progress): Search<T> {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    yield restate(step.value);
  }
}
