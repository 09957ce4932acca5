import {
  type Board,
  type Direction,
  GAP,
  gapCell,
  homeCell,
  isSolved,
  isValidSize,
  MAX_SIDE,
  MIN_SIDE,
  movingCell,
  OPPOSITE,
  type Size,
  solvedBoard,
} from '../puzzle/board.ts';
import { failure, success } from '../result.ts';
import type { Reading, ReadResult, TextFault } from './reading.ts';

/** A letter with its count. Anything else that stands among moves has the count 0. */
export interface Move {
  readonly direction: Direction;
  readonly count: number;
  readonly written: string;
}

export type Moves = readonly Move[];

type Played = { board: Board; made: Direction[]; stuckAt?: number };

const MAX_REPEAT = MAX_SIDE - 1;
const MOVE = /([UDLR]|[udlr](?![a-z]{0,9}[a-ce-km-qstv-z]))(\d*)|\S{1,20}/gu;

export function parseMoves(text: string): Move[] {
  return Array.from(text.matchAll(MOVE), ([written, letter, digits]) => ({
    direction: (letter?.toUpperCase() ?? 'U') as Direction,
    count: letter ? Number(digits || 1) : 0,
    written: letter ? written.toUpperCase() : written.toWellFormed(),
  }));
}

function spellingFault(moves: Moves): TextFault | undefined {
  const at = moves.findIndex(({ count }) => count === 0 || count > MAX_REPEAT);
  if (at < 0) return undefined;
  if (moves[at].count > 0) return { kind: 'huge-repeat', position: at + 1, limit: MAX_REPEAT };
  return { kind: 'not-a-move', position: at + 1, move: moves[at].written.slice(0, 20) };
}

export const slidesIn = (moves: Moves): number => moves.reduce((sum, { count }) => sum + count, 0);

/** Plays up to the first move that is not possible. It slides in place, as a text can hold 450,000 moves. */
function play(start: Board, moves: Moves, isOpposite: boolean, stopsWhenSolved = false): Played {
  const tiles = [...start.tiles];
  const board: Board = { width: start.width, height: start.height, tiles };
  const made: Direction[] = [];
  let gap = gapCell(start);
  for (const [at, move] of moves.entries()) {
    const direction = isOpposite ? OPPOSITE[move.direction] : move.direction;
    for (let slid = 0; slid < move.count; slid++) {
      const from = movingCell(board, gap, direction);
      if (from === undefined) return { board, made, stuckAt: at };
      tiles[gap] = tiles[from];
      tiles[from] = GAP;
      gap = from;
      if (!stopsWhenSolved) continue;
      made.push(direction);
      if (gap === homeCell(board, GAP) && isSolved(board)) return { board, made };
    }
  }
  return { board, made };
}

/** A long list starts from the same solved board thousands of times. */
const goals: Board[] = [];
const goalOf = (size: Size): Board => (goals[size.width * MAX_SIDE + size.height] ??= solvedBoard(size));

/** The board that a scramble makes, or that a solution solves. */
export function boardOf(moves: Moves, size: Size, isSolution = false): ReadResult {
  const fault = isValidSize(size) ? spellingFault(moves) : { kind: 'bad-size' as const, ...size };
  if (fault) return failure(fault);
  const fromGoal = isSolution ? moves.toReversed() : moves;
  const { board, stuckAt } = play(goalOf(size), fromGoal, isSolution);
  if (stuckAt === undefined) return success({ board });

  const byGap = play(goalOf(size), fromGoal, !isSolution);
  const offer = byGap.stuckAt === undefined && !isSolved(byGap.board) ? byGap.board : undefined;
  const { direction, written: move } = fromGoal[stuckAt];
  const position = isSolution ? moves.length - stuckAt : stuckAt + 1;
  const kind = isSolution ? 'illegal-solution' : 'illegal-move';
  return failure({ kind, position, move, direction, size, offer });
}

/** The board with its solve, which ends where it is first solved, or with the reason that there is none. */
export function solveOn(board: Board, moves: Moves): Reading {
  const flaw = spellingFault(moves);
  if (flaw) return { board, flaw };
  const { board: reached, made, stuckAt } = play(board, moves, false, true);
  if (isSolved(reached)) return { board, solve: { moves: made, leftOut: slidesIn(moves) - made.length } };
  // Many solvers write the way that the gap moves. At most one of the two ways fits a board to its end.
  const byGap = play(board, moves, true, true);
  if (isSolved(byGap.board) && byGap.made.length === slidesIn(moves))
    return { board, solve: { moves: byGap.made, leftOut: 0 } };
  if (stuckAt === undefined) return { board, flaw: { kind: 'short-solution', made: made.length } };
  return { board, flaw: { kind: 'stuck-solution', position: stuckAt + 1, move: moves[stuckAt].written } };
}

/** The smallest board that has room for the moves. */
export function spanOf(moves: Moves): Size {
  const side = (forth: Direction, back: Direction): number => {
    let at = 0;
    let least = 0;
    let most = 0;
    for (const { direction, count } of moves) {
      at += direction === forth ? count : direction === back ? -count : 0;
      least = Math.min(least, at);
      most = Math.max(most, at);
    }
    return Math.max(MIN_SIDE, most - least + 1);
  };
  return { width: side('L', 'R'), height: side('U', 'D') };
}

/** The span, if the moves are too many for a few tiles in the corner of a larger board. */
export function evidentSize(moves: Moves): Size | undefined {
  const span = spanOf(moves);
  return slidesIn(moves) >= 1.5 * span.width * span.height ? span : undefined;
}
