import { type Board, GAP, type Size, solvedBoard } from '../puzzle/board.ts';
import { EDGE, movingCells } from './grid.ts';
import type { Search } from './search.ts';

/** The fewest moves from a board to some goal. */
export type Measure = (board: Board) => number;

const STATES_PER_SLICE = 20_000;

/**
 * The fewest moves that bring the first `count` tiles home, from every board of a small size. It searches
 * backwards from the goal, over where the gap and those tiles are: a state has a digit for each, the gap's lowest.
 */
export function* goalDistances(size: Size, count: number): Search<Measure> {
  const { tiles } = solvedBoard(size);
  const [cells, moving] = [tiles.length, movingCells(size)];
  const isWhole = count === cells - 1;
  // On a solvable board the last two tiles follow from the others.
  const followed = [GAP, ...tiles.slice(0, isWhole ? count - 2 : count)];
  const places = followed.map((_, index) => cells ** index);
  const stateOf = (board: Board): number =>
    followed.reduce((state, tile, index) => state + places[index] * board.tiles.indexOf(tile), 0);

  /** One more than the distance, so that 0 is a state not yet reached. */
  const table = new Uint8Array(cells ** followed.length);
  const solved = stateOf({ ...size, tiles });
  let level = Array.from({ length: cells - count }, (_, back) => solved - back);
  for (const state of level) table[state] = 1;
  for (let seen = 0; level.length > 0;) {
    const deeper: number[] = [];
    for (const state of level) {
      const gap = state % cells;
      for (let direction = 0; direction < 4; direction++) {
        const cell = moving[4 * gap + direction];
        if (cell === EDGE) continue;
        let next = state + cell - gap;
        for (let index = 1; index < places.length; index++)
          if (((state / places[index]) | 0) % cells === cell) next += places[index] * (gap - cell);
        if (table[next] > 0) continue;
        table[next] = table[state] + 1;
        deeper.push(next);
      }
      if (++seen % STATES_PER_SLICE === 0) yield { activity: 'tables' };
    }
    level = deeper;
  }
  return (board) => table[stateOf(board)] - 1;
}
