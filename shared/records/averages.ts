/** It is `dnf` (did not finish) if more games were given up than the average drops, and null with too few games. */
export type Average = number | 'dnf' | null;

export interface RollingAverage {
  readonly current: Average;
  readonly best: Average;
}

/** This is an average of so many games. */
export type AverageOf = RollingAverage & { readonly length: number };

const AVERAGE_LENGTHS = [5, 12, 100] as const;

/** csTimer's average leaves out the best and the worst 5 %, rounded up. */
const droppedOf = (length: number): number => Math.ceil(length / 20);

function keptSum(results: ArrayLike<number>, from: number, run: Float64Array): number {
  const { length } = run;
  for (let place = 0; place < length; place++) run[place] = results[from + place];
  run.sort();
  let sum = 0;
  for (let place = droppedOf(length); place < length - droppedOf(length); place++) sum += run[place];
  return sum;
}

/** Gives the index at which the run of `length` games with the best average begins. */
export function bestRunOf(results: ArrayLike<number>, length: number): number {
  const run = new Float64Array(length);
  let best = keptSum(results, 0, run);
  let bestFrom = 0;
  // A run's sum falls by no more than its new result gains on the one that left, so most runs need no sorting.
  let atLeast = best;
  for (let from = 1; from + length <= results.length; from++) {
    const gain = results[from - 1] - results[from + length - 1];
    if (gain > 0) atLeast = gain === Infinity ? 0 : atLeast - gain;
    if (atLeast < best) atLeast = keptSum(results, from, run);
    if (atLeast < best) {
      best = atLeast;
      bestFrom = from;
    }
  }
  return bestFrom;
}

/** Gives csTimer's average of `length` games in a row. A game that was given up is Infinity. */
export function rollingAverage(results: ArrayLike<number>, length: number): RollingAverage {
  if (results.length < length) return { current: null, best: null };
  const averageFrom = (from: number): Average => {
    const sum = keptSum(results, from, new Float64Array(length));
    return sum === Infinity ? 'dnf' : sum / (length - 2 * droppedOf(length));
  };
  return { current: averageFrom(results.length - length), best: averageFrom(bestRunOf(results, length)) };
}

/** These are the averages of 5, 12 and 100. */
export function averagesOf(results: Float64Array): AverageOf[] {
  return AVERAGE_LENGTHS.map((length) => ({ length, ...rollingAverage(results, length) }));
}

const rounded = <Ms extends Average>(ms: Ms): Ms | number =>
  typeof ms === 'number' ? Math.round(ms / 10) * 10 : ms;

/** csTimer cuts each single to hundredths, and then rounds the mean and the averages. The mean is of finished games. */
export function timeAveragesOf(timesMs: Float64Array): { mean: number | null; averages: AverageOf[] } {
  const cut = new Float64Array(timesMs.length);
  let finished = 0;
  let total = 0;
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
