/** `dnf` (did not finish) when more games were given up than the average drops; null with too few games. */
export type Average = number | 'dnf' | null;

export interface RollingAverage {
  readonly current: Average;
  readonly best: Average;
}

export const AVERAGE_LENGTHS = [5, 12, 100] as const;

const finite = (result: number): number => (result === Infinity ? 0 : result);

function firstAtLeast(sorted: Float64Array, end: number, value: number): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * csTimer's average of `length` games in a row: the mean without the best and the worst 5 %, rounded up.
 * A game that was given up is Infinity.
 */
export function rollingAverage(results: readonly number[], length: number): RollingAverage {
  if (results.length < length) return { current: null, best: null };
  const dropped = Math.ceil(length / 20);
  const sorted = Float64Array.from(results.slice(0, length)).sort();
  // Whole numbers, so a running total is exact; it leaves out the games given up.
  let total = sorted.reduce((sum, result) => sum + finite(result), 0);
  let best = Infinity;
  for (let next = length; ; next++) {
    let sum = total;
    for (let place = 0; place < dropped; place++)
      sum -= finite(sorted[place]) + finite(sorted[length - 1 - place]);
    const current = sorted[length - 1 - dropped] === Infinity ? Infinity : sum / (length - 2 * dropped);
    best = Math.min(best, current);
    if (next === results.length)
      return { current: current === Infinity ? 'dnf' : current, best: best === Infinity ? 'dnf' : best };

    // The window stays sorted: the oldest result's slot slides to where the next one belongs.
    const result = results[next];
    total += finite(result) - finite(results[next - length]);
    let slot = firstAtLeast(sorted, length, results[next - length]);
    for (; slot > 0 && sorted[slot - 1] > result; slot--) sorted[slot] = sorted[slot - 1];
    for (; slot < length - 1 && sorted[slot + 1] < result; slot++) sorted[slot] = sorted[slot + 1];
    sorted[slot] = result;
  }
}

const cut = (ms: number): number => Math.floor(ms / 10) * 10;
const rounded = (ms: Average): Average => (typeof ms === 'number' ? Math.round(ms / 10) * 10 : ms);

/** For times, csTimer cuts each single to hundredths and then rounds the average. */
export function rollingTime(timesMs: readonly number[], length: number): RollingAverage {
  const { current, best } = rollingAverage(timesMs.map(cut), length);
  return { current: rounded(current), best: rounded(best) };
}

export function meanTime(timesMs: readonly number[]): number | null {
  return timesMs.length > 0
    ? Math.round(timesMs.reduce((sum, ms) => sum + cut(ms), 0) / timesMs.length / 10) * 10
    : null;
}
