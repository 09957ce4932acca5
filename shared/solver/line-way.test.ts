import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Board, DIRECTIONS, slide, slideAll } from '../puzzle/board.ts';
import { deal } from '../puzzle/shuffle.ts';
import { seededRandom } from '../random.ts';
import { finish } from './search.ts';
import { Solver } from './solver.ts';
import { lineWay } from './line-way.ts';

const firstRowWay = (board: Board) => finish(lineWay(new Solver(), board, { top: 1, left: 0 }));
const rowIsHome = ({ tiles, width }: Board) => tiles.slice(0, width).every((tile, cell) => tile === cell + 1);

/** A plain breadth-first search that shares nothing with its subject. */
function fewestMoves(start: Board) {
  const seen = new Set<string>();
  const isNew = ({ tiles, width }: Board) =>
    seen.size < seen.add(tiles.map((tile) => Math.min(tile, width + 1)).join()).size;
  let moves = 0;
  for (let boards = [start]; !boards.some(rowIsHome); moves++)
    boards = boards.flatMap((board) => DIRECTIONS.flatMap((move) => slide(board, move) ?? [])).filter(isNew);
  return moves;
}

describe('lineWay', () => {
  it('takes the fewest moves on a small board', () => {
    const property = fc.property(
      fc.constantFrom(2, 3),
      fc.constantFrom(3, 4),
      fc.integer(),
      (width, height, seed) => {
        const board = deal({ width, height }, seededRandom(seed));
        expect(firstRowWay(board).length).toBe(fewestMoves(board));
      },
    );
    fc.assert(property, { numRuns: 10 });
  });

  it.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('brings a row of %i home, on a low board and a tall one', (width) => {
    for (const height of [3, 10]) {
      const board = deal({ width, height }, seededRandom(width));
      expect(rowIsHome(slideAll(board, firstRowWay(board))!)).toBe(true);
    }
  });
});
