import { type Board, cellDistance, GAP, isSolved, manhattan, swapCells } from '../puzzle/board.ts';

export interface Mend {
  /** The two tiles, the lower first. */
  readonly swap: readonly [number, number];
  readonly mended: Board;
}

/**
 * Swapping any two tiles mends an unsolvable board. The most natural pair are neighbours, and of those the
 * two that the swap brings nearest home. A swap that solves the board leaves nothing to play, so it comes last.
 */
export function mend(board: Board): Mend {
  const { tiles } = board;
  const options = tiles.flatMap((a, cell) =>
    [cell + 1, cell + board.width]
      .filter((other) => other < tiles.length && cellDistance(board, cell, other) === 1)
      .filter((other) => a !== GAP && tiles[other] !== GAP)
      .map((other): Mend => {
        const b = tiles[other];
        return { swap: a < b ? [a, b] : [b, a], mended: swapCells(board, cell, other) };
      }),
  );
  const cost = ({ mended }: Mend): number => (isSolved(mended) ? Infinity : manhattan(mended));
  // Ties go to the last pair, which leaves the top rows as they were typed.
  return options.reduce((best, option) => (cost(option) <= cost(best) ? option : best));
}
