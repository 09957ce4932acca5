import { expect, test } from 'vitest';
import { formatBoard } from '../puzzle/notation.ts';
import { challengeOf } from './challenge.ts';
import { advanceGhost, winners } from './race.ts';

const { board, ghost } = challengeOf(
  { id: 'a', origin: 'custom', start: '1 2 3/0 5 6/4 7 8', log: 'U0L400L600' },
  '',
);
const START = { board, made: 0 };

test.each([
  [0, 1, '1 2 3/4 5 6/0 7 8'],
  [399, 1, '1 2 3/4 5 6/0 7 8'],
  [400, 2, '1 2 3/4 5 6/7 0 8'],
  [9000, 3, '1 2 3/4 5 6/7 8 0'],
])('at %i ms the ghost has made %i moves', (clockMs, made, drawn) => {
  const place = advanceGhost(ghost, START, clockMs);
  expect([place.made, formatBoard(place.board)]).toEqual([made, drawn]);
  expect(advanceGhost(ghost, advanceGhost(ghost, START, clockMs / 2), clockMs)).toEqual(place);
});

test('moves and time each have their winner, and times that look the same tie', () => {
  const sent = { moves: 50, timeMs: 12_340 };
  expect(winners({ moves: 48, timeMs: 12_350 }, sent)).toEqual({ moves: 'you', time: 'sender' });
  expect(winners({ moves: 52, timeMs: 12_339 }, sent)).toEqual({ moves: 'sender', time: 'you' });
  expect(winners({ moves: 50, timeMs: 12_349 }, sent)).toEqual({ moves: 'tie', time: 'tie' });
});
