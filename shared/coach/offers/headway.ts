// This file tells a beginner who is stuck from one who is slow. It follows no one method, because people also solve by columns
// and fringes. It peels the finished rows and columns off the board, and counts the tiles that stand in order along
// the top and the left of what remains. A player is stuck when that count has set no record for many moves.
import { areHome, type Board } from '../../puzzle/board.ts';
import { tileRun } from '../method/index.ts';

const STUCK_AFTER_MOVES = 40;

/** Headway tells how a game has been going. */
export interface Headway {
  /** This is the most tiles that have stood in order. */
  readonly placed: number;
  readonly movesSince: number;
}

/** The last two of a line go in together, so either of them counts once it waits in either home. */
function placedIn(board: Board, line: readonly number[]): number {
  const singles = line.slice(0, -2);
  const firstAway = singles.findIndex((tile) => !areHome(board, [tile]));
  if (firstAway >= 0) return firstAway;
  const pair = line.slice(-2);
  const isParked = pair.some((tile) => pair.includes(board.tiles[tile - 1]));
  return singles.length + (isParked ? 1 : 0);
}

function placedOn(board: Board, top = 0, left = 0): number {
  const corner = top * board.width + left + 1;
  const row = tileRun(corner, board.width - left, 1);
  const column = tileRun(corner, board.height - top, board.width);
  // A line can be finished for good only while more than two are left.
  const takesRow = column.length > 2;
  const takesColumn = row.length > 2;
  // Among the eight tiles of a 3×3, a column often falls into place by chance.
  const is3x3 = row.length === 3 && column.length === 3;
  if (takesRow && areHome(board, row)) return placedOn(board, top + 1, left);
  if (takesColumn && !is3x3 && areHome(board, column)) return placedOn(board, top, left + 1);

  const inRow = takesRow ? placedIn(board, row) : 0;
  const inColumn = takesColumn ? placedIn(board, column) : 0;
  // People begin a fringe with its row, so until that is done a single tile under its first is there by chance.
  const isChance = inColumn === 2 && column.length > 3 && top === left;
  const peeled = board.tiles.length - row.length * column.length;
  return peeled + Math.max(inRow, isChance ? 1 : inColumn);
}

export function headwayFrom(board: Board): Headway {
  return { placed: placedOn(board), movesSince: 0 };
}

/** This takes account of one more move, which has led to `board`. */
export function headwayAfter(before: Headway, board: Board): Headway {
  const now = headwayFrom(board);
  return now.placed > before.placed ? now : { ...before, movesSince: before.movesSince + 1 };
}

export function isStuck({ movesSince }: Headway): boolean {
  return movesSince >= STUCK_AFTER_MOVES;
}
