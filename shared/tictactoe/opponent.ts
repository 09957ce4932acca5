import type { Random } from '../random.ts';
import { freeSquares, type Grid, outcomeOf, turnOf } from './rules.ts';

export type Level = 'beatable' | 'perfect';

/** Moves seen ahead. Two are enough to take a win and to block one, but not to see a fork coming. */
const FORESIGHT: Readonly<Record<Level, number>> = { beatable: 2, perfect: 9 };

/** What playing `square` is worth to its player: above 0 a win, below 0 a loss, and the sooner the larger. */
function worth(grid: Grid, square: number, foresight: number, known: Map<string, number>): number {
  const next = grid.with(square, turnOf(grid));
  const key = next.join();
  let value = known.get(key);
  if (value === undefined) {
    const outcome = outcomeOf(next);
    if (outcome || foresight === 1) value = outcome && outcome.result !== 'draw' ? foresight : 0;
    else value = -Math.max(...freeSquares(next).map((reply) => worth(next, reply, foresight - 1, known)));
    known.set(key, value);
  }
  return value;
}

/** The squares that are equally best, as far as `level` sees, in a round that is not over. */
export function bestSquares(grid: Grid, level: Level): number[] {
  const known = new Map<string, number>();
  const free = freeSquares(grid);
  const values = free.map((square) => worth(grid, square, FORESIGHT[level], known));
  const best = Math.max(...values);
  return free.filter((_, index) => values[index] === best);
}

export function chooseSquare(grid: Grid, level: Level, random: Random): number {
  const squares = bestSquares(grid, level);
  return squares[random(squares.length)];
}
