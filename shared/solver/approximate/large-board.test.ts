import { describe, expect, test } from 'vitest';
import { isSolved, manhattan, MAX_SIDE, MIN_SIDE, solvedBoard } from '../../puzzle/board.ts';
import { deal } from '../../puzzle/shuffle.ts';
import { seededRandom } from '../../random.ts';
import { isExactSize, play } from '../grid.ts';
import { WayFinder } from '../way-between.ts';
import { finish } from '../search.ts';
import { Solver } from '../solver.ts';
import { beamSearch } from './beam-search.ts';
import { solveLargeBoard } from './large-board.ts';
import { plainRow } from './plain-row.ts';
import { wholeBoardScoring } from './scoring.ts';

const solver = new Solver();
const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
const LARGE_SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height }))).filter(
  (size) => !isExactSize(size),
);

function* solveExactly(board) {
  return (yield* solver.solve(board)).moves;
}

/** A solved board with a smaller puzzle in its bottom right corner. */
function withCorner(size, corner) {
  const cellOf = (cell) =>
    (size.height - corner.height + Math.floor(cell / corner.width) + 1) * size.width -
    corner.width +
    (cell % corner.width);
  const tiles = [...solvedBoard(size).tiles];
  corner.tiles.forEach((tile, cell) => (tiles[cellOf(cell)] = tile === 0 ? 0 : cellOf(tile - 1) + 1));
  return { ...size, tiles };
}

describe('every size above 4×4 is solved', () => {
  test.each([
    ['by beams', 30_000],
    ['when the beams are too narrow to get anywhere', 1],
  ])('%s', (_, effort) => {
    const random = seededRandom(effort);
    const sizes = effort === 1 ? LARGE_SIZES.filter((_, index) => index % 9 === 1) : LARGE_SIZES;
    const unsolved = sizes
      .map((size) => deal(size, random))
      .filter((board) => !isSolved(play(board, finish(solveLargeBoard(board, solveExactly, effort)).moves)));
    expect(unsolved).toEqual([]);
  });
});

test.each([
  [5, 1.45],
  [10, 1.65],
])(
  'a dealt board of side %i takes under %f times its Manhattan sum, and is called approximate',
  (side, ratio) => {
    const board = deal({ width: side, height: side }, seededRandom(1));
    const { moves, shortest } = finish(solver.solve(board));
    expect(isSolved(play(board, moves))).toBe(true);
    expect(moves.length).toBeLessThan(ratio * manhattan(board));
    expect(shortest).toBe(false);
  },
);

test('a short scramble of a large board gets a proven answer', () => {
  const board = play(solvedBoard({ width: 10, height: 10 }), Array.from('RRRRDDDDDRRULLDRRRDDLUU'));
  const { moves, shortest } = finish(solver.solve(board));
  expect(isSolved(play(board, moves))).toBe(true);
  expect({ shortest, length: moves.length }).toEqual({ shortest: true, length: 23 });
});

test('what is left in a 4×4 corner takes no more moves than on a 4×4 board', () => {
  const corner = deal({ width: 4, height: 4 }, seededRandom(2));
  const board = withCorner({ width: 9, height: 6 }, corner);
  const { moves } = finish(solver.solve(board));
  expect(isSolved(play(board, moves))).toBe(true);
  expect(moves.length).toBeLessThanOrEqual(finish(solver.solve(corner)).moves.length);
});

test('a proof never claims more than the true distance, and its solutions are shortest', () => {
  const random = seededRandom(3);
  const proofs = Array.from({ length: 30 }, () => {
    const board = deal({ width: 3, height: 4 }, random);
    const { atLeast, moves } = finish(
      new WayFinder(board).find(board, solvedBoard(board), Infinity, 400_000),
    );
    const distance = finish(solver.solve(board)).moves.length;
    expect(atLeast).toBeLessThanOrEqual(distance);
    if (moves) expect([moves.length, isSolved(play(board, moves))]).toEqual([distance, true]);
    return moves !== undefined;
  });
  expect(new Set(proofs)).toEqual(new Set([true, false]));
});

test('a beam wide enough for every board finds a shortest solution, and gives up at its depth limit', () => {
  const board = deal({ width: 2, height: 4 }, seededRandom(4));
  const distance = finish(solver.solve(board)).moves.length;
  const search = (depth) =>
    finish(
      beamSearch(board, wholeBoardScoring(board), { width: 20_000, depth, narrowBelow: 0 }, { nodes: 0 }),
    );
  expect(search(distance)).toHaveLength(distance);
  expect(search(distance - 1)).toBeUndefined();
});

test.each([2, 3, 5])('the plain method solves the top row of any board %i wide', (width) => {
  const random = seededRandom(width);
  for (let count = 0; count < 100; count++) {
    const board = deal({ width, height: 3 + random(3) }, random);
    const { tiles } = play(board, finish(plainRow(board)));
    expect(tiles.slice(0, width)).toEqual(solvedBoard(board).tiles.slice(0, width));
  }
});
