import { type Board, type Direction, rowsOf } from './board.ts';
import { boardFault } from './validity.ts';

/** slidysim's form: `1 2 3/4 5 0/7 8 6`. */
export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** Reads exactly what `formatBoard` writes, and only a playable board. It serves stored data, not typed text. */
export function parseBoard(text: string): Board | undefined {
  const rows = text.split('/').map((row) => row.split(' ').map(Number));
  const board = { width: rows[0].length, height: rows.length, tiles: rows.flat() };
  return !boardFault(board) && formatBoard(board) === text ? board : undefined;
}

/** slidysim's form, with a count for a run: `R2D3L`. */
export function formatMoves(moves: readonly Direction[]): string {
  return moves.join('').replace(/(.)\1+/g, (run, letter: string) => `${letter}${run.length}`);
}
