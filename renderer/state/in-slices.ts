import type { Search } from '../../shared/solver/search.ts';

const SLICE_MS = 12;

/** Runs a search that is quicker than starting the worker. If it takes longer than a frame, the window draws in between. */
export async function inSlices<Answer>(search: Search<Answer>): Promise<Answer> {
  for (let pausedAt = performance.now(); ;) {
    const step = search.next();
    if (step.done) return step.value;
    if (performance.now() - pausedAt < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
}
