import { type Board, columnOf, isSolved, rowOf } from '../puzzle/board.ts';
import { boardFault } from '../puzzle/validity.ts';
import { failure, success } from '../result.ts';
import { gapFirstTwin, mend } from './mend.ts';
import type { ReadResult } from './reading.ts';

/** Whether a board can be played, and if not, why. It serves the editor as well as the reader. */
export function checkBoard(board: Board): ReadResult {
  const fault = boardFault(board);
  switch (fault?.kind) {
    case undefined:
      return isSolved(board) ? failure({ kind: 'solved', board }) : success({ board });
    case 'bad-size':
      return failure(fault);
    case 'wrong-count':
      return failure({ kind: 'wrong-count', size: board, found: fault.found });
    case 'tile-out-of-range':
    case 'doubled-tile': {
      const cell = board.tiles.lastIndexOf(fault.tile);
      return failure({ ...fault, row: rowOf(board, cell) + 1, column: columnOf(board, cell) + 1 });
    }
    case 'unsolvable':
      return failure({ kind: 'unsolvable', board, ...mend(board), offer: gapFirstTwin(board) });
  }
}
