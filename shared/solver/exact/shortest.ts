import { type Board, type Direction, isSolved } from '../../puzzle/board.ts';
import { play } from '../grid.ts';
import type { Search } from '../search.ts';
import { type Prober, rootOf } from './prober.ts';
import type { TableShelf } from './table-shelf.ts';

/** Allowing two more moves multiplies the nodes by about this much. */
const GROWTH = 5;

/** IDA*: tries each length in turn, from the tables' lower bound up, so the first solution is a shortest one. */
export function* shortestSolution(board: Board, shelf: TableShelf, prober: Prober): Search<Direction[]> {
  if (isSolved(board)) return [];
  const nodesBefore = prober.nodes;
  let root = rootOf(board, yield* shelf.tablesFor(0));
  for (let length = Math.max(...root.bounds); ; length += 2) {
    const tables = yield* shelf.tablesFor((prober.nodes - nodesBefore) * GROWTH);
    if (tables !== root.tables) root = rootOf(board, tables);
    const moves = yield* prober.probe(root, length);
    if (!moves) continue;

    // Nodes remember only their opening, which keeps them small. Finding the rest again costs little.
    while (moves.length < length) {
      const rest = yield* prober.probe(rootOf(play(board, moves), tables), length - moves.length);
      if (!rest) throw new Error('The search lost a solution that it had found');
      moves.push(...rest);
    }
    return moves;
  }
}
