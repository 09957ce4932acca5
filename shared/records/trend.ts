// Tells a real change from chance, by the Mann–Whitney test. All results are ranked together, and the later ones'
// ranks are compared with what shuffling would give them. Ranks need no bell curve, and one very long game moves them little.
import { mean, sum } from '../sums.ts';

/** Lower results are better. */
export interface Trend {
  readonly before: number;
  readonly now: number;
  readonly change: 'better' | 'same' | 'worse';
}

/**
 * A change must be so many standard deviations from chance. A page makes several claims, and together they may mislead
 * 5 in 100 players. So its main claim takes 2.5 of those, and each other one 0.3.
 */
export const BEYOND_CHANCE = { main: 2.24, other: 3 } as const;

/** The answer is negative where the later results are lower. */
function deviations(earlier: readonly number[], later: readonly number[]): number {
  const all = [...earlier, ...later];
  const sorted = all.toSorted((a, b) => a - b);
  // Equal results share the mean of their ranks.
  const rankFromMiddle = (result: number): number =>
    (sorted.indexOf(result) + sorted.lastIndexOf(result) - (all.length - 1)) / 2;
  const ranks = all.map(rankFromMiddle);
  const variance = (mean(ranks.map((rank) => rank ** 2)) * earlier.length * later.length) / (all.length - 1);
  return variance > 0 ? sum(ranks.slice(earlier.length)) / Math.sqrt(variance) : 0;
}

/** `usual` sums up each side. A change is claimed only where the two figures show it too. */
export function trendOf(
  earlier: readonly number[],
  later: readonly number[],
  needed: number = BEYOND_CHANCE.other,
  usual = mean,
): Trend {
  const before = usual(earlier);
  const now = usual(later);
  const found = deviations(earlier, later);
  if (found <= -needed && now < before) return { before, now, change: 'better' };
  if (found >= needed && now > before) return { before, now, change: 'worse' };
  return { before, now, change: 'same' };
}
