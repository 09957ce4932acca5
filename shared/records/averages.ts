/** `dnf` (did not finish) when more games were given up than the average drops; null with too few games. */
export type Average = number | 'dnf' | null;

export interface RollingAverage {
  readonly current: Average;
  readonly best: Average;
}

/** An average of so many games. */
export type AverageOf = RollingAverage & { readonly length: number };

const AVERAGE_LENGTHS = [5, 12, 100] as const;

/**
 * csTimer's average of `length` games in a row: the mean without the best and the worst 5 %, rounded up.
 * A game that was given up is Infinity.
 */
export function rollingAverage(results: ArrayLike<number>, length: number): RollingAverage {
  if (results.length < length) return { current: null, best: null };
  const dropped = Math.ceil(length / 20);
  const run = new Float64Array(length);
  function keptSum(from: number): number {
    for (let place = 0; place < length; place++) run[place] = results[from + place];
    run.sort();
    let sum = 0;
    for (let place = dropped; place < length - dropped; place++) sum += run[place];
    return sum;
  }

  let best = keptSum(0);
  // A run's sum falls by no more than its new result gains on the one that left, so most runs need no sorting.
  let atLeast = best;
  for (let from = 1; from + length <= results.length; from++) {
    const gain = results[from - 1] - results[from + length - 1];
    if (gain > 0) atLeast = gain === Infinity ? 0 : atLeast - gain;
    if (atLeast < best) best = Math.min(best, (atLeast = keptSum(from)));
  }
  const average = (sum: number): Average => (sum === Infinity ? 'dnf' : sum / (length - 2 * dropped));
  return { current: average(keptSum(results.length - length)), best: average(best) };
}

/** Of 5, 12 and 100. */
export function averagesOf(results: Float64Array): AverageOf[] {
  return AVERAGE_LENGTHS.map((length) => ({ length, ...rollingAverage(results, length) }));
}

const rounded = <Ms extends Average>(ms: Ms): Ms | number =>
  typeof ms === 'number' ? Math.round(ms / 10) * 10 : ms;

/** csTimer cuts each single to hundredths, and then rounds the mean and the averages. The mean is of finished games. */
export function timeAveragesOf(timesMs: Float64Array): { mean: number | null; averages: AverageOf[] } {
  const cut = new Float64Array(timesMs.length);
  let [finished, total] = [0, 0];
  for (let game = 0; game < cut.length; game++) {
    cut[game] = Math.floor(timesMs[game] / 10) * 10;
    if (cut[game] === Infinity) continue;
    finished++;
    total += cut[game];
  }
  return {
    mean: finished > 0 ? rounded(total / finished) : null,
    averages: averagesOf(cut).map(({ length, current, best }) => ({
      length,
      current: rounded(current),
      best: rounded(best),
    })),
  };
}
