import { type Board, columnOf, isSolved, rowOf } from '../puzzle/board.ts';
import { boardFault } from '../puzzle/validity.ts';
import { failure, type Result, success } from '../result.ts';
import { gapFirstTwin, mend } from './mend.ts';
import type { Reading, TextFault } from './reading.ts';

/** Whether a board can be played, and if not, why. It serves the editor as well as the reader. */
export function checkBoard(board: Board): Result<Reading, TextFault> {
  const { width, height, tiles } = board;
  const place = (tile: number): { row: number; column: number } => {
    const cell = tiles.lastIndexOf(tile);
    return { row: rowOf(board, cell) + 1, column: columnOf(board, cell) + 1 };
  };
  const fault = boardFault(board);
  switch (fault?.kind) {
    case undefined:
      return isSolved(board) ? failure({ kind: 'solved', board }) : success({ board });
    case 'bad-size':
      return failure(fault);
    case 'wrong-count':
      return failure({ kind: 'wrong-count', size: { width, height }, found: fault.found });
    case 'tile-out-of-range':
    case 'doubled-tile':
      return failure({ ...fault, ...place(fault.tile) });
    case 'unsolvable':
      return failure({ kind: 'unsolvable', board, ...mend(board), offer: gapFirstTwin(board) });
  }
}
