import type { Board, Direction } from '../../puzzle/board.ts';
import { play } from '../grid.ts';
import { placeTiles } from '../few-tiles.ts';
import type { Search } from '../search.ts';

/**
 * Solves the top row of a board of three rows or more: one tile at a time, and the last two together.
 * It wastes moves but cannot fail, so it stands behind the beam search, which can.
 */
export function* plainRow(board: Board): Search<Direction[]> {
  const moves: Direction[] = [];
  for (let home = 0; home < board.width - 1; home++) {
    const upTo = home === board.width - 2 ? board.width : home + 1;
    moves.push(...(yield* placeTiles(play(board, moves), home, upTo)));
  }
  return moves;
}
