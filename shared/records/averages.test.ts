import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollingAverage } from './averages.ts';

test('10, 12, 11, 30, 9 average 11', () => {
  expect(rollingAverage([10, 12, 11, 30, 9], 5)).toEqual({ current: 11, best: 11 });
});

test('one game given up is dropped, two spoil the average, and four games have none', () => {
  expect(rollingAverage([10, 12, 11, Infinity, 9, Infinity], 5)).toEqual({ current: 'dnf', best: 11 });
  expect(rollingAverage([1, 2, 3, 4], 5)).toEqual({ current: null, best: null });
});

test.each([
  [5, 1],
  [12, 1],
  [100, 5],
])('of %i agrees with sorting each run and dropping %i at each end', (length, dropped) => {
  const result = fc.oneof({ weight: 20, arbitrary: fc.integer({ min: 1, max: 30 }) }, fc.constant(Infinity));
  fc.assert(
    fc.property(fc.array(result, { minLength: length, maxLength: length + 150, size: 'max' }), (results) => {
      const means = results.slice(length - 1).map((_, from) => {
        const kept = results
          .slice(from, from + length)
          .sort((a, b) => a - b)
          .slice(dropped, -dropped);
        return kept.reduce((a, b) => a + b) / kept.length;
      });
      const [current, best] = [means.at(-1), Math.min(...means)].map((mean) =>
        mean === Infinity ? 'dnf' : mean,
      );
      expect(rollingAverage(results, length)).toEqual({ current, best });
    }),
  );
});
