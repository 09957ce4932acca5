// Exact searches that follow only the gap and a few tiles, and treat all other tiles as alike. That leaves
// so few positions that a breadth-first search can visit each of them, on a board of any size.
import { type Board, type Direction, DIRECTIONS, GAP, type Size, solvedBoard } from '../puzzle/board.ts';
import { EDGE, movingCells } from './grid.ts';
import type { Search } from './search.ts';

/** These bits hold the gap and a whole row of a 4×4, or the gap and two tiles of a 10×10. */
const STATE_BITS = 21;
const STATES_PER_SLICE = 30_000;
/** In `#reachedBy`, this marks a state that the search began with. */
const START = DIRECTIONS.length + 1;

function bitsPerCell({ width, height }: Size): number {
  return Math.ceil(Math.log2(width * height));
}

/** A state is one number. It packs the cell of the gap into its lowest bits, and then the cell of each tile. */
class FewTileSearch {
  readonly #bits: number;
  readonly #moving: Int8Array;
  /** For each state, this holds one more than the direction that first led to it, or 0. */
  readonly #reachedBy: Uint8Array;
  readonly #followed: readonly number[];
  readonly #mostStates: number;

  /** The gap never enters the first `closedCells` cells. */
  constructor(size: Size, tiles: readonly number[], closedCells = 0) {
    this.#bits = bitsPerCell(size);
    this.#moving = movingCells(size).map((cell) => (cell < closedCells ? EDGE : cell));
    this.#followed = [GAP, ...tiles];
    this.#reachedBy = new Uint8Array(1 << (this.#bits * this.#followed.length));
    this.#mostStates = (size.width * size.height) ** this.#followed.length;
  }

  stateOf({ tiles }: Board): number {
    return this.#followed.reduceRight((state, tile) => (state << this.#bits) | tiles.indexOf(tile), 0);
  }

  /** Visits states, nearest first, until the tiles lie as in `end`, wherever the gap is. It returns that state. */
  *spread(starts: readonly number[], end = -1): Search<number | undefined> {
    const reachedBy = this.#reachedBy;
    const bits = this.#bits;
    const queue = new Int32Array(this.#mostStates);
    queue.set(starts);
    for (const state of starts) reachedBy[state] = START;
    for (let head = 0, tail = starts.length; head < tail; head++) {
      const state = queue[head];
      if (state >> bits === end >> bits) return state;
      for (let direction = 0; direction < DIRECTIONS.length; direction++) {
        const next = this.#after(state, direction);
        if (next === EDGE || reachedBy[next]) continue;
        reachedBy[next] = direction + 1;
        queue[tail++] = next;
      }
      if (head % STATES_PER_SLICE === 0) yield { activity: 'search' };
    }
    return undefined;
  }

  /** A shortest way from a start to a state that the search has reached. */
  wayTo(end: number): Direction[] {
    const way: Direction[] = [];
    let state = end;
    while (this.#reachedBy[state] !== START) {
      const direction = this.#reachedBy[state] - 1;
      if (direction < 0) throw new RangeError('The search did not reach this position');
      way.push(DIRECTIONS[direction]);
      state = this.#after(state, direction ^ 1);
    }
    return way.reverse();
  }

  #after(state: number, direction: number): number {
    const bits = this.#bits;
    const mask = (1 << bits) - 1;
    const gap = state & mask;
    const cell = this.#moving[4 * gap + direction];
    if (cell === EDGE) return EDGE;
    const swap = gap ^ cell;
    const allBits = bits * this.#followed.length;
    for (let shift = bits; shift < allBits; shift += bits)
      if (((state >> shift) & mask) === cell) return state ^ swap ^ (swap << shift);
    return state ^ swap;
  }
}

/** How many tiles `placeTiles` can take together on this board: two at least. */
export function mostPlacedAtOnce(board: Board): number {
  return Math.floor(STATE_BITS / bitsPerCell(board)) - 1;
}

/** The fewest moves that fill the top row up to cell `upTo` without touching its first `placed` tiles. */
export function* placeTiles(board: Board, placed: number, upTo: number): Search<Direction[]> {
  const solved = solvedBoard(board);
  const search = new FewTileSearch(board, solved.tiles.slice(placed, upTo), placed);
  const end = yield* search.spread([search.stateOf(board)], search.stateOf(solved));
  if (end === undefined) throw new RangeError('These tiles cannot be placed');
  return search.wayTo(end);
}

/** The fewest moves that bring some tiles of a board home. */
export type Measure = (board: Board) => number;

/** Measures every board of a small size for its first `count` tiles, by searching backwards from their homes. */
export function* distancesHome(size: Size, count: number): Search<Measure> {
  const solved = solvedBoard(size);
  const otherCells = solved.tiles.length - count;
  // On a solvable board the last two tiles follow from the others.
  const followed = otherCells === 1 ? count - 2 : count;
  const search = new FewTileSearch(size, solved.tiles.slice(0, followed));
  // The gap may end in any of the other cells.
  yield* search.spread(Array.from({ length: otherCells }, (_, back) => search.stateOf(solved) - back));
  return (board) => search.wayTo(search.stateOf(board)).length;
}
