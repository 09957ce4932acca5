import {
  type Board,
  cellDistance,
  type Direction,
  DIRECTIONS,
  gapCell,
  manhattan,
} from '../../puzzle/board.ts';
import { EDGE, movingCells, NO_DIRECTION } from '../grid.ts';
import type { Search } from '../search.ts';
import type { Tally } from './beam-search.ts';

/** A few milliseconds, which settle most boards within 25 moves of solved. */
const MOST_NODES = 400_000;

export interface Proof {
  /** No solution is shorter. */
  readonly atLeast: number;
  /** A solution of that length, if one turned up. */
  readonly moves?: Direction[];
}

/** A short IDA* with the Manhattan sum, for a board of any size. */
export function* tryToProve(board: Board, tally: Tally): Search<Proof> {
  const moving = movingCells(board);
  const tiles = Uint8Array.from(board.tiles);
  const cells = tiles.length;
  const away = new Uint8Array(cells * cells).map((_, at) =>
    cellDistance(board, Math.floor(at / cells), at % cells),
  );
  const moves: Direction[] = [];
  let nodes = 0;

  function reachesHome(gap: number, undo: number, estimate: number, movesLeft: number): boolean {
    if (estimate === 0) return true;
    for (let direction = 0; direction < 4 && nodes < MOST_NODES; direction++) {
      const from = moving[gap * 4 + direction];
      if (from === EDGE || direction === undo) continue;
      nodes++;
      const tile = tiles[from];
      const next = estimate + away[(tile - 1) * cells + gap] - away[(tile - 1) * cells + from];
      if (next >= movesLeft) continue;
      tiles[gap] = tile;
      if (reachesHome(from, direction ^ 1, next, movesLeft - 1)) {
        moves.unshift(DIRECTIONS[direction]);
        return true;
      }
      tiles[from] = tile;
    }
    return false;
  }

  const estimate = manhattan(board);
  for (let atLeast = estimate; ; atLeast += 2) {
    const found = reachesHome(gapCell(board), NO_DIRECTION, estimate, atLeast);
    if (found || nodes >= MOST_NODES) {
      tally.nodes += nodes;
      return { atLeast, moves: found ? moves : undefined };
    }
    yield { activity: 'search' };
  }
}
