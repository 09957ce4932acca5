import {
  type Board,
  cellDistance,
  type Direction,
  DIRECTIONS,
  GAP,
  gapCell,
  type Size,
} from '../puzzle/board.ts';
import { EDGE, movingCells } from './grid.ts';
import type { Search } from './search.ts';

const NODES_PER_SLICE = 100_000;

/** `cells[tile]` is where the tile lies. */
function cellsOf({ tiles }: Board): number[] {
  const cells = [...tiles];
  tiles.forEach((tile, cell) => (cells[tile] = cell));
  return cells;
}

/** How far the tiles of one board are from their cells on the other: no way between the two is shorter. */
function manhattanBetween(from: Board, to: Board): number {
  let sum = 0;
  from.tiles.forEach((tile, cell) => {
    if (tile !== GAP && tile !== to.tiles[cell]) sum += cellDistance(from, cell, to.tiles.indexOf(tile));
  });
  return sum;
}

export interface FoundWay {
  /** No way is shorter. This is over the limit when there is proven to be none within it. */
  readonly atLeast: number;
  /** A way of that length, if one turned up. */
  readonly moves?: Direction[];
}

/**
 * Finds the shortest way between two nearby positions, by IDA* on the Manhattan distance. The exact search cannot:
 * its tables serve one goal, with the gap in the corner. This needs no tables and works on every size.
 */
export class WayFinder {
  /** Moves tried so far, by all searches. Budgets count these, so results are the same on every machine. */
  nodes = 0;
  readonly #cellCount: number;
  readonly #moving: Int8Array;
  /** At `a * cellCount + b`: how far apart two cells are. */
  readonly #apart: Int8Array;

  constructor(size: Size) {
    const count = size.width * size.height;
    this.#cellCount = count;
    this.#moving = movingCells(size);
    this.#apart = Int8Array.from({ length: count * count }, (_, index) =>
      cellDistance(size, Math.floor(index / count), index % count),
    );
  }

  /** Seeks a shortest way of at most `limit` moves, and gives up after `budget` nodes. */
  *find(from: Board, to: Board, limit: number, budget: number): Search<FoundWay> {
    const least = manhattanBetween(from, to);
    if (least === 0) return { atLeast: 0, moves: [] };
    const lastNode = this.nodes + budget;
    let atLeast = least;
    // Every way between two positions has the parity of their Manhattan distance.
    for (; atLeast <= limit; atLeast += 2) {
      const walk = startWalk(from, to, least, atLeast);
      for (;;) {
        const outcome = this.#advance(walk, Math.min(NODES_PER_SLICE, lastNode - this.nodes));
        if (outcome === 'exhausted') break;
        if (outcome === 'arrived')
          return { atLeast, moves: Array.from(walk.tried.subarray(0, walk.depth), directionTaken) };
        if (this.nodes >= lastNode) return { atLeast };
        yield { activity: 'search' };
      }
    }
    yield { activity: 'search' };
    return { atLeast };
  }

  /** One slice of a depth-first search. Its stack is in `walk`, so that it can stop and go on. */
  #advance(walk: Walk, mostNodes: number): 'arrived' | 'exhausted' | 'paused' {
    const { goals, gaps, left, tried, bound } = walk;
    const moving = this.#moving;
    const apart = this.#apart;
    const count = this.#cellCount;
    let { depth } = walk;
    let nodes = 0;
    while (depth >= 0 && left[depth] > 0 && nodes < mostNodes) {
      const gap = gaps[depth];
      if (tried[depth] === DIRECTIONS.length) {
        if (--depth >= 0) goals[gap] = goals[gaps[depth]];
        continue;
      }
      const cell = moving[4 * gap + tried[depth]++];
      if (cell === EDGE || (depth > 0 && cell === gaps[depth - 1])) continue;
      nodes++;
      const goal = goals[cell];
      const distance = left[depth] + apart[gap * count + goal] - apart[cell * count + goal];
      if (depth + 1 + distance > bound) continue;
      goals[gap] = goal;
      gaps[++depth] = cell;
      left[depth] = distance;
      tried[depth] = 0;
    }
    walk.depth = depth;
    this.nodes += nodes;
    if (depth < 0) return 'exhausted';
    return left[depth] === 0 ? 'arrived' : 'paused';
  }
}

interface Walk {
  /** For each cell, where its tile has to go. */
  readonly goals: Uint8Array;
  /** For each depth: the gap's cell, the Manhattan distance left, and how many directions have been tried. */
  readonly gaps: Uint8Array;
  readonly left: Uint16Array;
  readonly tried: Uint8Array;
  readonly bound: number;
  depth: number;
}

function startWalk(from: Board, to: Board, distance: number, bound: number): Walk {
  const cells = cellsOf(to);
  const walk = {
    goals: Uint8Array.from(from.tiles, (tile) => cells[tile]),
    gaps: new Uint8Array(bound + 1),
    left: new Uint16Array(bound + 1),
    tried: new Uint8Array(bound + 1),
    bound,
    depth: 0,
  };
  walk.gaps[0] = gapCell(from);
  walk.left[0] = distance;
  return walk;
}

function directionTaken(tried: number): Direction {
  return DIRECTIONS[tried - 1];
}
