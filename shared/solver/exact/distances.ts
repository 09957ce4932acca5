import { type Board, type Direction, isSolved, OPPOSITE } from '../../puzzle/board.ts';
import { play } from '../grid.ts';
import { reporting, type Search } from '../search.ts';
import { Prober, rootOf } from './prober.ts';
import { shortestSolution } from './shortest.ts';
import type { TableShelf } from './table-shelf.ts';

/** Neighbouring boards cost about the same, so the last one's nodes forecast those of this many more. */
const FORECAST_BOARDS = 20;

/**
 * The distance to solved of the start and after each move. A move changes it by exactly 1, so walking back
 * from the end asks one question of each board: is it nearer than the one after it?
 */
export function* gameDistances(
  start: Board,
  moves: readonly Direction[],
  shelf: TableShelf,
): Search<number[]> {
  const prober = new Prober();
  let board = play(start, moves);
  // How a shortest solution of `board` begins, as far as is known.
  let opening = yield* shortestSolution(board, shelf, prober);
  let distance = opening.length;
  const distances = [distance];
  const known = new Map([[board.tiles.join(), distance]]);
  let lastNodes = 0;

  function* nearerOpening(played: Direction): Search<Direction[] | undefined> {
    if (isSolved(board)) return [];
    if (distance < 2 || known.get(board.tiles.join()) === distance + 1) return undefined;
    if (known.has(board.tiles.join())) return [];
    const nodesBefore = prober.nodes;
    const boardsAhead = Math.min(FORECAST_BOARDS, moves.length - distances.length);
    const tables = yield* shelf.tablesFor(nodesBefore + lastNodes * boardsAhead);
    const nearer = yield* prober.probe(rootOf(board, tables), distance - 1, played);
    lastNodes = prober.nodes - nodesBefore;
    return nearer;
  }

  for (const move of moves.toReversed()) {
    board = play(board, [OPPOSITE[move]]);
    const fraction = distances.length / (moves.length + 1);
    yield { activity: 'search', fraction };
    const nearer =
      opening[0] === OPPOSITE[move]
        ? opening.slice(1)
        : yield* reporting(nearerOpening(move), (step) =>
            step.activity === 'tables' ? step : { ...step, fraction },
          );
    opening = nearer ?? [move, ...opening];
    distance += nearer ? -1 : 1;
    distances.push(distance);
    known.set(board.tiles.join(), distance);
  }
  return distances.toReversed();
}
