import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from 0 to `bound - 1`, each equally likely. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with related outputs; a jump separates them.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}
