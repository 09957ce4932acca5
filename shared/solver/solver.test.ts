import { describe, expect, test } from 'vitest';
import { solvedBoard, swapCells } from '../puzzle/board.ts';
import { parseBoard } from '../puzzle/notation.ts';
import { finish } from './search.ts';
import { isExactSize } from './grid.ts';
import { Solver } from './solver.ts';

const FOUR = solvedBoard({ width: 4, height: 4 });
const PAR_53 = parseBoard('14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15');

function pausesForTables(search) {
  return [...search].filter(({ activity }) => activity === 'tables').length;
}

describe('bad input is refused at the call', () => {
  test.each([
    ['unsolvable', swapCells(FOUR, 13, 14)],
    ['unsolvable', swapCells(solvedBoard({ width: 7, height: 5 }), 0, 1)],
    ['wrong-count', { ...FOUR, tiles: [1, 2, 3, 0] }],
    ['doubled-tile', { ...FOUR, tiles: FOUR.tiles.with(0, 2) }],
    ['tile-out-of-range', { ...FOUR, tiles: FOUR.tiles.with(0, NaN) }],
    ['bad-size', solvedBoard({ width: 11, height: 2 })],
  ])('%s', (kind, board) => {
    expect(() => new Solver().solve(board)).toThrow(kind);
    expect(() => new Solver().distances(board, [])).toThrow(kind);
  });

  test('distances of an illegal game, or above 4×4', () => {
    expect(() => new Solver().distances(FOUR, ['R', 'L', 'L'])).toThrow('outside the board');
    expect(() => new Solver().distances(solvedBoard({ width: 5, height: 2 }), [])).toThrow('5x2');
    expect([isExactSize(FOUR), isExactSize({ width: 2, height: 5 })]).toEqual([true, false]);
  });
});

test('a solved board of any size needs no moves and no tables', () => {
  for (const board of [FOUR, solvedBoard({ width: 10, height: 10 })])
    expect(new Solver().solve(board).next()).toEqual({
      done: true,
      value: { moves: [], shortest: true, nodes: 0 },
    });
});

test('a dropped search leaves its table work to the next', () => {
  const whole = pausesForTables(new Solver().prepare('starter'));
  const solver = new Solver();
  const dropped = solver.solve(PAR_53);
  for (let pause = 0; pause < 40; pause++) dropped.next();
  dropped.return(undefined);
  expect(pausesForTables(solver.prepare('starter'))).toBe(whole - 40);
  expect(finish(solver.solve(PAR_53)).moves).toHaveLength(53);
});

test('searches that take turns, on any sizes, give the answers that they give alone', () => {
  const boards = [
    PAR_53,
    parseBoard('8 6 7/2 5 4/3 0 1'),
    parseBoard('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2'),
    parseBoard('0 7 2 1/4 3 6 5'),
  ];
  const solver = new Solver();
  finish(solver.prepare('small'));
  const alone = boards.map((board) => finish(solver.solve(board)));
  const searches = boards.map((board) => solver.solve(board));
  const together = [];
  while (Object.keys(together).length < boards.length) {
    searches.forEach((search, index) => {
      const step = search.next();
      if (step.done) together[index] ??= step.value;
    });
  }
  expect(together).toEqual(alone);
  expect(alone.map(({ moves }) => moves.length)).toEqual([53, 31, 57, 36]);
});
