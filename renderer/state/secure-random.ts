import type { Random } from '../../shared/random.ts';

const RANGE = 2 ** 32;

/** A seeded generator has too few states to reach every board, so real deals draw from the system. */
export const secureRandom: Random = (bound) => {
  const fairLimit = RANGE - (RANGE % bound);
  for (;;) {
    const [value] = crypto.getRandomValues(new Uint32Array(1));
    if (value < fairLimit) return value % bound;
  }
};
