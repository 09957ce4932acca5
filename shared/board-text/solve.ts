import { type Board, type Direction, isSolved, MIN_SIDE, type Size, slide } from '../puzzle/board.ts';
import type { Reading } from './reading.ts';
import { type Move, writtenMove } from './scramble.ts';

const lengthOf = (moves: readonly Move[]): number => moves.reduce((sum, { count }) => sum + count, 0);

/** The board with its solve, which ends where it is first solved, or with the reason that there is none. */
export function solveOn(board: Board, written: readonly Move[]): Reading {
  const moves: Direction[] = [];
  let reached: Board | undefined = board;
  for (const move of written) {
    for (let step = 0; step < move.count; step++) {
      reached = slide(reached, move.direction);
      if (!reached)
        return { board, flaw: { kind: 'stuck-solution', position: move.position, move: writtenMove(move) } };
      moves.push(move.direction);
      if (isSolved(reached)) return { board, solve: { moves, leftOut: lengthOf(written) - moves.length } };
    }
  }
  return { board, flaw: { kind: 'short-solution', moves: moves.length } };
}

/** The smallest board that has room for the moves. */
export function spanOf(moves: readonly Move[]): Size {
  const side = (forth: Direction, back: Direction): number => {
    let [at, least, most] = [0, 0, 0];
    for (const { direction, count } of moves) {
      at += direction === forth ? count : direction === back ? -count : 0;
      [least, most] = [Math.min(least, at), Math.max(most, at)];
    }
    return Math.max(MIN_SIDE, most - least + 1);
  };
  return { width: side('L', 'R'), height: side('U', 'D') };
}

/** The span, if the moves are too many for a few tiles in the corner of a larger board. */
export function evidentSize(moves: readonly Move[]): Size | undefined {
  const span = spanOf(moves);
  return lengthOf(moves) >= 1.5 * span.width * span.height ? span : undefined;
}
