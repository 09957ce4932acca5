import type { Random } from '../random.ts';
import { freeSquares, type Grid, outcomeOf, turnOf } from './rules.ts';

export type Level = 'beatable' | 'perfect';

/** Moves seen ahead. Two are enough to take a win and to block one, but not to see a fork coming. */
const FORESIGHT: Readonly<Record<Level, number>> = { beatable: 2, perfect: 9 };

/** A grid as a number in base 3: far quicker to look up than its text. */
function keyOf(grid: Grid): number {
  return grid.reduce((key, mark) => key * 3 + (mark === 'X' ? 1 : mark === 'O' ? 2 : 0), 0);
}

/** What a grid is worth to the player who just moved: above 0 a win, below 0 a loss, and the sooner the larger. */
function worth(grid: Grid, foresight: number, known: Map<number, number>): number {
  const key = keyOf(grid);
  let value = known.get(key);
  if (value === undefined) {
    const outcome = outcomeOf(grid);
    if (outcome || foresight === 1) value = outcome && outcome.result !== 'draw' ? foresight : 0;
    else value = -Math.max(...worthOfMoves(grid, foresight - 1, known));
    known.set(key, value);
  }
  return value;
}

function worthOfMoves(grid: Grid, foresight: number, known: Map<number, number>): number[] {
  const mark = turnOf(grid);
  return freeSquares(grid).map((square) => worth(grid.with(square, mark), foresight, known));
}

/** The squares that are equally best, as far as `level` sees, in a round that is not over. */
export function bestSquares(grid: Grid, level: Level): number[] {
  const values = worthOfMoves(grid, FORESIGHT[level], new Map());
  const best = Math.max(...values);
  return freeSquares(grid).filter((_, index) => values[index] === best);
}

export function chooseSquare(grid: Grid, level: Level, random: Random): number {
  const squares = bestSquares(grid, level);
  return squares[random(squares.length)];
}
