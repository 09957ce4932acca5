import { type Board, cellDistance, type Direction, DIRECTIONS, gapCell } from '../../puzzle/board.ts';
import { mirrored } from '../grid.ts';
import type { Search } from '../search.ts';
import {
  applyMoves,
  BATCH_SIZE,
  BUDGET,
  FILTER_STATE,
  GROUPS,
  keepWithinBudget,
  listMoves,
  NODE_WORDS,
  NOT_FOUND,
  OPENING,
  writeNodes,
} from './batch.ts';
import { orderNumber } from './orders.ts';
import { distanceHome } from './pattern-table.ts';
import type { Tables } from './tables.ts';

/** No board up to 4×4 needs more. */
const MOST_MOVES = 80;
const BATCHES_PER_PAUSE = 1024;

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
  const bounds = (tables.viewCount === 2 ? [board, mirrored(board)] : [board]).map((view) => {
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
  /** Deepest on top. Each depth holds the children of one batch at most. */
  readonly #stack = new Int32Array((MOST_MOVES + 2) * BATCH_SIZE * 3 * NODE_WORDS);
  #top = 0;

  /**
   * The first moves, up to 14, of a solution of exactly `length` moves; undefined when there is none.
   * `length` is at least 1 and at most the true distance, with the same parity.
   */
  *probe({ tables, gap, groupStates, bounds }: Root, length: number): Search<Direction[] | undefined> {
    if (Math.max(...bounds) > length) return undefined;
    const lives = bounds.map((bound) => (length - bound) / 2 + 1);
    this.#stack[FILTER_STATE] = (gap << 4) | gap;
    this.#stack[OPENING] = 1;
    this.#stack[BUDGET] = lives.reduce((budget, count, view) => budget | (count << (8 + view * 8)), length);
    this.#stack.set(groupStates, GROUPS);
    this.#top = NODE_WORDS;

    while (this.#top > 0) {
      const opening = this.#runBatches(tables);
      yield { stage: 'search' };
      if (opening !== NOT_FOUND) return movesOf(opening);
    }
    return undefined;
  }

  /** Replaces the top batch of nodes with their children, again and again, until it is time to pause. */
  #runBatches(tables: Tables): number {
    const stack = this.#stack;
    for (let batch = 0; batch < BATCHES_PER_PAUSE && this.#top > 0; batch++) {
      const end = this.#top;
      const start = Math.max(0, end - BATCH_SIZE * NODE_WORDS);
      let count = listMoves(tables, stack, start, end);
      this.nodes += count;
      for (let view = 0; view < tables.viewCount; view++) {
        applyMoves(tables, stack, view, count);
        count = keepWithinBudget(tables, view, count);
      }
      const opening = writeNodes(tables, stack, end, count);
      if (opening !== NOT_FOUND) return opening;
      stack.copyWithin(start, end, end + count * NODE_WORDS);
      this.#top = start + count * NODE_WORDS;
    }
    return NOT_FOUND;
  }
}
