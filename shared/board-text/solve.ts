import { type Board, type Direction, isSolved, MIN_SIDE, type Size, slide } from '../puzzle/board.ts';
import type { Reading } from './reading.ts';
import type { Move } from './scramble.ts';

/** The board with its solve, which ends where it is first solved, or with the reason that there is none. */
export function solveOn(board: Board, given: readonly Move[]): Reading {
  const moves: Direction[] = [];
  let reached: Board | undefined = board;
  for (const { direction, position, written } of given) {
    reached = slide(reached, direction);
    if (!reached) return { board, flaw: { kind: 'stuck-solution', position, move: written } };
    moves.push(direction);
    if (isSolved(reached)) return { board, solve: { moves, leftOut: given.length - moves.length } };
  }
  return { board, flaw: { kind: 'short-solution', moves: moves.length } };
}

/** The smallest board that has room for the moves. */
export function spanOf(moves: readonly Move[]): Size {
  const side = (forth: Direction, back: Direction): number => {
    let [at, least, most] = [0, 0, 0];
    for (const { direction } of moves) {
      at += direction === forth ? 1 : direction === back ? -1 : 0;
      [least, most] = [Math.min(least, at), Math.max(most, at)];
    }
    return Math.max(MIN_SIDE, most - least + 1);
  };
  return { width: side('L', 'R'), height: side('U', 'D') };
}

/** The span, if the moves are too many for a few tiles in the corner of a larger board. */
export function evidentSize(moves: readonly Move[]): Size | undefined {
  const span = spanOf(moves);
  return moves.length >= 1.5 * span.width * span.height ? span : undefined;
}
