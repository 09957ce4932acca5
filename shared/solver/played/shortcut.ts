import { type Board, type Direction, sameBoard, slide } from '../../puzzle/board.ts';
import type { PlayedGame } from './played-game.ts';

/** A span is the moves from the position after `from` moves to the one after `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A shortcut is a shortest way between the two ends of a span. */
export interface Shortcut extends Span {
  readonly way: readonly Direction[];
}

export function movesLost({ from, to, way }: Shortcut): number {
  return to - from - way.length;
}

/** Two slips with this many good moves between them are two things to learn, not one. */
const GOOD_RUN = 4;

/** This is the costliest piece of a shortcut, once the moves that it shares with the game are cut out. */
export function costliestPiece(game: PlayedGame, shortcut: Shortcut): Shortcut {
  const trimmed = trim(game, shortcut);
  const { from, to, way } = trimmed;
  let board: Board = game.boards[from];
  for (let step = 0; step + GOOD_RUN <= way.length; board = slide(board, way[step++])!) {
    const run = way.slice(step, step + GOOD_RUN);
    for (let at = from + step; at + way.length - step <= to; at += 2) {
      if (run.some((move, index) => move !== game.moves[at + index])) continue;
      if (!sameBoard(board, game.boards[at])) continue;
      const before = costliestPiece(game, { from, to: at, way: way.slice(0, step) });
      const after = costliestPiece(game, { from: at + GOOD_RUN, to, way: way.slice(step + GOOD_RUN) });
      return movesLost(before) >= movesLost(after) ? before : after;
    }
  }
  return trimmed;
}

function trim({ moves }: PlayedGame, { from, to, way }: Shortcut): Shortcut {
  let head = 0;
  let tail = 0;
  while (head < way.length && way[head] === moves[from + head]) head++;
  while (head + tail < way.length && way.at(-1 - tail) === moves[to - 1 - tail]) tail++;
  return { from: from + head, to: to - tail, way: way.slice(head, way.length - tail) };
}
