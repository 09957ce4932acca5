import fc from 'fast-check';
import { expect, test } from 'vitest';
import { topTen } from './ranking.ts';

const size = fc.constantFrom('3x3', '4x4');
const small = fc.integer({ min: 1, max: 6 });
const game = fc.record({
  size,
  moves: small,
  timeMs: small,
  finishedAt: small,
});

test('each order is the first ten of a stable sort', () => {
  fc.assert(
    fc.property(fc.array(game, { maxLength: 60, size: 'max' }), (scores) => {
      const sorted = (first, second) =>
        scores
          .filter((score) => score.size === '4x4')
          .sort((a, b) => a[first] - b[first] || a[second] - b[second])
          .slice(0, 10);
      expect(topTen(scores, '4x4', 'moves')).toEqual(sorted('moves', 'timeMs'));
      expect(topTen(scores, '4x4', 'time')).toEqual(sorted('timeMs', 'moves'));
    }),
  );
});
