import { type Board, slide } from '../puzzle/board.ts';
import { type Game, isSolvedByCoach } from '../puzzle/game.ts';
import type { Par } from '../records/score.ts';
import type { Search } from '../solver/search.ts';
import { lessonStep } from './lesson.ts';

export type Stars = 0 | 1 | 2 | 3;

const MOVES_PER_SLICE = 50;

/** The moves that the method takes from a solvable board. */
export function* methodLength(start: Board): Search<number> {
  let [board, moves] = [start, 0];
  for (let step = lessonStep(board); step; step = lessonStep(board)) {
    board = slide(board, step.move)!;
    if (++moves % MOVES_PER_SLICE === 0) yield { stage: 'search' };
  }
  return moves;
}

/** Two stars for no more moves than the method, and three for at most halfway from the fewest to that. */
export function starsFor(moves: number, method: number, fewest: number): Stars {
  if (2 * moves <= method + fewest) return 3;
  return moves <= method ? 2 : 1;
}

/** The stars that a win is sure of before anything is worked out. With help it gets no more. */
export function leastStars(win: Game): Stars {
  return isSolvedByCoach(win) ? 0 : 1;
}

export function* rateWin(win: Game, par: Par): Search<Stars> {
  return win.helped
    ? leastStars(win)
    : starsFor(win.moves, yield* methodLength(win.start), Math.min(par.moves, win.moves));
}
