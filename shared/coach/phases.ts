import { homeCell } from '../puzzle/board.ts';
import { type PlayedGame, withoutLoops } from './played-game.ts';

/** The part of a game that finished some rows or columns. The phases of a game cover it with no overlap. */
export interface Phase {
  readonly kind: 'rows' | 'columns';
  /** Numbered from 1. They differ only in the last phase, which finishes two lines together. */
  readonly first: number;
  readonly last: number;
  /** How many rows and columns the phases before it finished. */
  readonly top: number;
  readonly left: number;
  /** It leads from the position after `from` moves to the one after `to`. */
  readonly from: number;
  readonly to: number;
  readonly moves: number;
  readonly timeMs: number;
}

/**
 * Peels the board as the player did: the next phase is the top row or the left column of what is left,
 * whichever was home for good sooner. So rows, columns and fringes each read as they were played.
 */
export function phasesOf(game: PlayedGame): Phase[] {
  const { width, height } = game.boards[0];
  const end = game.moves.length;
  const settled = settledAt(game);
  const phases: Phase[] = [];
  let [from, top, left] = [0, 0, 0];
  const add = (kind: Phase['kind'], first: number, last: number, to: number): void => {
    const timeMs = game.timesMs[to] - game.timesMs[from];
    phases.push({ kind, first, last, top, left, from, to, moves: to - from, timeMs });
    from = to;
    if (kind === 'rows') top = last;
    else left = last;
  };
  const doneAt = (cell: number, step: number, count: number): number =>
    Math.max(from, ...Array.from({ length: count }, (_, index) => settled[cell + index * step]));

  const onlyTwoRows = (): boolean => height - top === 2 && (top > 0 || width === 2);
  const onlyTwoColumns = (): boolean => width - left === 2 && left > 0;
  while (!onlyTwoRows() && !onlyTwoColumns()) {
    const [rows, columns] = [height - top, width - left];
    const corner = top * width + left;
    const rowDone = rows > 2 ? doneAt(corner, 1, columns) : Infinity;
    const columnDone = columns > 2 ? doneAt(corner, width, rows) : Infinity;
    if (rowDone <= columnDone) add('rows', top + 1, top + 1, rowDone);
    else add('columns', left + 1, left + 1, columnDone);
  }
  if (onlyTwoRows()) add('rows', top + 1, height, end);
  else add('columns', left + 1, width, end);
  return phases;
}

/** For each cell, the position from which its own tile stays there. A slip that is taken back does not count. */
function settledAt(game: PlayedGame): number[] {
  const path = withoutLoops(game);
  return game.boards[0].tiles.map((_, cell) => {
    const lastAway = path.findLastIndex((position) => {
      const board = game.boards[position];
      return homeCell(board, board.tiles[cell]) !== cell;
    });
    return path[lastAway + 1];
  });
}
