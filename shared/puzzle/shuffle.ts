import type { Random } from '../random.ts';
import { type Board, isSolved, type Size, solvedBoard } from './board.ts';
import { isSolvable } from './validity.ts';

/** Uniform over the solvable boards but the solved one: a shuffle that misses is thrown away, not mended. */
export function deal(size: Size, random: Random): Board {
  const tiles = [...solvedBoard(size).tiles];
  const board = { width: size.width, height: size.height, tiles };
  do {
    for (let cell = tiles.length - 1; cell > 0; cell--) {
      const other = random(cell + 1);
      [tiles[cell], tiles[other]] = [tiles[other], tiles[cell]];
    }
  } while (!isSolvable(board) || isSolved(board));
  return board;
}
