import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import {
  cellDistance,
  DIRECTIONS,
  gapCell,
  gapPath,
  manhattan,
  OPPOSITE,
  pushMoves,
  slide,
  slideAll,
} from './board.ts';
import { formatBoard, parseBoard } from './notation.ts';
import { deal } from './shuffle.ts';

const side = fc.integer({ min: 2, max: 10 });
const boards = fc
  .tuple(side, side, fc.integer())
  .map(([width, height, seed]) => deal({ width, height }, seededRandom(seed)));

test.each([
  ['U', '1 2 3/4 8 5/7 0 6'],
  ['D', '1 0 3/4 2 5/7 8 6'],
  ['L', '1 2 3/4 5 0/7 8 6'],
  ['R', '1 2 3/0 4 5/7 8 6'],
])('%s names the way the tile moves', (direction, after) => {
  expect(formatBoard(slide(parseBoard('1 2 3/4 0 5/7 8 6'), direction))).toBe(after);
});

test('no tile wraps round an edge', () => {
  expect(slide(parseBoard('1 2 3/4 5 0/7 8 6'), 'L')).toBeUndefined();
  expect(slide(parseBoard('1 2 3/0 4 5/7 8 6'), 'R')).toBeUndefined();
  expect(slideAll(parseBoard('1 2/0 3'), 'DD')).toBeUndefined();
  expect(slideAll(parseBoard('1 2/0 3'), 'U')).toBeUndefined();
});

test('a push moves the whole run in line with the gap, and nothing else', () => {
  const board = parseBoard('1 2 3/4 5 0/7 8 6');
  expect(board.tiles.map((_, cell) => pushMoves(board, cell).join(''))).toEqual([
    '',
    '',
    'D',
    'RR',
    'R',
    '',
    '',
    '',
    'U',
  ]);
});

test('a move takes one tile a cell nearer home or further, and its opposite takes it back', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...DIRECTIONS), (board, direction) => {
      const next = slide(board, direction);
      fc.pre(next !== undefined);
      expect(Math.abs(manhattan(next) - manhattan(board))).toBe(1);
      expect(slide(next, OPPOSITE[direction])).toEqual(board);
    }),
  );
});

test('the gap reaches any cell by a shortest path', () => {
  fc.assert(
    fc.property(boards, fc.nat(), (board, place) => {
      const cell = place % board.tiles.length;
      const path = gapPath(board, cell);
      expect(gapCell(slideAll(board, path))).toBe(cell);
      expect(path).toHaveLength(cellDistance(board, gapCell(board), cell));
    }),
  );
});
