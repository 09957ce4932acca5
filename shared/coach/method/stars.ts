import { type Board, slide } from '../../puzzle/board.ts';
import { type Game, isSolvedByCoach } from '../../puzzle/game.ts';
import type { Search } from '../../solver/search.ts';
import { lessonStep } from './lesson.ts';

export type Stars = 0 | 1 | 2 | 3;

const MOVES_PER_SLICE = 50;

/** This counts the moves that the method takes from a solvable board, no further than `most`. */
export function* methodLength(start: Board, most = Infinity): Search<number> {
  let board = start;
  let moves = 0;
  for (let step = lessonStep(board); step && moves < most; step = lessonStep(board)) {
    board = slide(board, step.move)!;
    if (++moves % MOVES_PER_SLICE === 0) yield { activity: 'search' };
  }
  return moves;
}

/** Getting there earns one star, doing it without help two, and also meeting the Goal three. */
export function starsFor(moves: number, goal: number, isHelped: boolean): Stars {
  if (isHelped) return 1;
  return moves <= goal ? 3 : 2;
}

/** A game's Goal is the method's moves, and one that Solve finished has no stars. */
export function* rateWin(win: Game): Search<Stars> {
  if (isSolvedByCoach(win)) return 0;
  return starsFor(win.moves, win.helped ? 0 : yield* methodLength(win.start, win.moves), win.helped);
}
