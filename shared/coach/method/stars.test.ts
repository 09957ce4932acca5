import { expect, test } from 'vitest';
import { replay, toRecord } from '../../puzzle/game-record.ts';
import { withCoaching } from '../../puzzle/game.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { finish } from '../../solver/search.ts';
import { methodLength, rateWin } from './stars.ts';

test('the method takes 83 moves on a full shuffle whose Shortest is 53', () => {
  expect(finish(methodLength(parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15')))).toBe(83);
});

test.each([
  [2, 3],
  [4, 2],
  [186, 2],
])('where the method takes 2 moves, %i without help earn %i stars', (moves, stars) => {
  const log = `${'L0R0'.repeat(moves / 2 - 1)}L0L9`;
  expect(finish(rateWin(replay({ id: 'a', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log })))).toBe(stars);
});

test('a hint leaves one star, and Solve none, also once the game is stored', () => {
  const won = (log) => replay({ id: 'a', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log });
  const stars = (game) => finish(rateWin(replay(toRecord(game))));
  expect(stars(won('L0L9'))).toBe(3);
  expect(stars(withCoaching(won('h0L0L9'), 'h'))).toBe(1);
  expect(stars(withCoaching(won('h0L0L9'), 's'))).toBe(0);
  expect(stars({ ...won('h0L0L9'), coached: 's' })).toBe(1);
});
