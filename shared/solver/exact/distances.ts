import { type Board, type Direction, isSolved, OPPOSITE } from '../../puzzle/board.ts';
import { play } from '../grid.ts';
import { reporting, type Search } from '../search.ts';
import { Prober, rootOf } from './prober.ts';
import { shortestSolution } from './shortest.ts';
import type { TableShelf } from './table-shelf.ts';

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

  function* nearerOpening(played: Direction): Search<Direction[] | undefined> {
    if (isSolved(board)) return [];
    if (distance < 2 || known.get(board.tiles.join()) === distance + 1) return undefined;
    if (known.has(board.tiles.join())) return [];
    const tables = yield* shelf.tablesFor(prober.nodes);
    return yield* prober.probe(rootOf(board, tables), distance - 1, played);
  }

  for (const move of moves.toReversed()) {
    board = play(board, [OPPOSITE[move]]);
    const fraction = distances.length / (moves.length + 1);
    yield { stage: 'search', fraction };
    const nearer =
      opening[0] === OPPOSITE[move]
        ? opening.slice(1)
        : yield* reporting(nearerOpening(move), (step) =>
            step.stage === 'tables' ? step : { ...step, fraction },
          );
    opening = nearer ?? [move, ...opening];
    distance += nearer ? -1 : 1;
    distances.push(distance);
    known.set(board.tiles.join(), distance);
  }
  return distances.toReversed();
}
