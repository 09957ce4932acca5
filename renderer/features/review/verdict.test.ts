import { expect, it } from 'vitest';
import { verdictOf } from './verdict.ts';

it.each([
  [53, true, 'A perfect game!'],
  [83, true, '30 moves over par'],
  [53, false, 'No shorter solution found'],
  [83, false, 'At least 30 moves over par'],
])('judges %i moves against a par of 53, proven: %s', (played, shortest, headline) => {
  const verdict = verdictOf(played, { moves: 53, shortest });
  expect(verdict.headline).toBe(headline);
  expect(verdict.detail.includes('may exist')).toBe(!shortest);
});
