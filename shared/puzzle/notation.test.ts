import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { formatBoard, formatMoves, parseBoard } from './notation.ts';
import { deal } from './shuffle.ts';

test('a board is written row by row', () => {
  expect(formatBoard({ width: 3, height: 2, tiles: [1, 2, 3, 4, 0, 5] })).toBe('1 2 3/4 0 5');
});

test('every deal reads back', () => {
  const side = fc.integer({ min: 2, max: 10 });
  fc.assert(
    fc.property(side, side, fc.integer(), (width, height, seed) => {
      const board = deal({ width, height }, seededRandom(seed));
      expect(parseBoard(formatBoard(board))).toEqual(board);
    }),
  );
});

test.each([
  '',
  '/',
  '1 2 3/4 5 6/8 7 0',
  '1 2/0 3 ',
  '01 2/0 3',
  '1 2/ 3',
  '1 2/-0 3',
  '1 2/0 x',
  '1 2/3/4 0 5',
  '1 2 0 3',
])('%j is no stored board', (text) => {
  expect(parseBoard(text)).toBeUndefined();
});

test.each([
  ['', ''],
  ['U', 'U'],
  ['RRDDDL', 'R2D3L'],
  ['RLRR', 'RLR2'],
])('the moves %j are written %j', (moves, text) => {
  expect(formatMoves(Array.from(moves))).toBe(text);
});
