import { type Board, cellDistance, type Direction, DIRECTIONS, gapCell } from '../../puzzle/board.ts';
import { mirrored } from '../grid.ts';
import type { Search } from '../search.ts';
import { descend, type Descent, rootNode } from './batch.ts';
import { orderNumber } from './orders.ts';
import { distanceHome } from './pattern-table.ts';
import { startState } from './repeats.ts';
import type { Tables } from './tables.ts';

const NO_NODES: Int32Array = new Int32Array(0);

/** A board as the tables see it. */
export interface Root {
  readonly tables: Tables;
  readonly gap: number;
  readonly groupStates: readonly number[];
  /** For each view, a number of moves that no solution goes below. */
  readonly bounds: readonly number[];
}

export function rootOf(board: Board, tables: Tables): Root {
  const groupStates: number[] = [];
  const bounds = [board, board.width === board.height ? mirrored(board) : board].map((view) => {
    let bound = 0;
    for (const [group, members] of tables.groups.entries()) {
      const tiles = view.tiles.filter((tile) => members.includes(tile));
      let mask = 0;
      let parity = 0;
      for (const tile of tiles) {
        const cell = view.tiles.indexOf(tile);
        mask |= 1 << cell;
        parity ^= cellDistance(view, cell, tile - 1) & 1;
      }
      const order = orderNumber(tiles);
      const layout = tables.cells[mask * 16 + gapCell(view)];
      const distance = distanceHome(tables.patterns[group], layout, order, parity);
      groupStates.push((distance << 30) | (order << 16) | mask);
      bound += distance;
    }
    return bound;
  });
  return { tables, gap: gapCell(board), groupStates, bounds };
}

function movesOf(opening: number): Direction[] {
  const moves: Direction[] = [];
  for (let rest = opening; rest > 1; rest >>= 2) moves.unshift(DIRECTIONS[rest & 3]);
  return moves;
}

/** Depth-first searches to a given length, one at a time. */
export class Prober {
  /** Nodes generated so far. */
  nodes = 0;
  /** Those of the last probe, and the probe that they can start. */
  #leaders: { nodes: Int32Array; root?: Root; length?: number } = { nodes: NO_NODES };

  /**
   * The first moves, up to 14, of a solution of exactly `length` moves; undefined when there is none.
   * `length` is at least 1 and at most the true distance, with the same parity.
   * `notFirst` is a move that is known to start no such solution.
   */
  *probe(root: Root, length: number, notFirst?: Direction): Search<Direction[] | undefined> {
    const { tables, gap, groupStates, bounds } = root;
    if (Math.max(...bounds) > length) return undefined;

    // The paths that got furthest with two moves fewer are the likeliest to get home now.
    if (this.#leaders.root === root && this.#leaders.length === length) {
      const { opening } = yield* this.#exhaust(tables, this.#leaders.nodes);
      if (opening !== 0) return movesOf(opening);
    }

    const lives = bounds.map((bound) => (length - bound) / 2 + 1);
    const start = rootNode(startState(tables.repeatFilter, gap, notFirst), length, lives, groupStates);
    const { opening, leaders } = yield* this.#exhaust(tables, start);
    this.#leaders = { nodes: leaders, root, length: length + 2 };
    return opening === 0 ? undefined : movesOf(opening);
  }

  /** Searches below these nodes until it finds a solution or runs out. */
  *#exhaust(tables: Tables, waiting: Int32Array): Search<Descent> {
    let descent: Descent = { waiting, leaders: NO_NODES, nodes: 0, opening: 0 };
    while (descent.waiting.length > 0 && descent.opening === 0) {
      descent = descend(tables, descent);
      this.nodes += descent.nodes;
      yield { activity: 'search' };
    }
    return descent;
  }
}
