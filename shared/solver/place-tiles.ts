import { type Board, type Direction, DIRECTIONS, gapCell } from '../puzzle/board.ts';
import { EDGE, movingCells } from './grid.ts';
import type { Search } from './search.ts';

/** Enough for the gap and a whole row of a 4×4, or the gap and two tiles of a 10×10. */
const STATE_BITS = 21;
const STATES_PER_SLICE = 30_000;

function bitsPerCell({ tiles }: Board): number {
  return Math.ceil(Math.log2(tiles.length));
}

/** How many tiles `placeTiles` can take together on this board: two at least. */
export function mostPlacedAtOnce(board: Board): number {
  return Math.floor(STATE_BITS / bitsPerCell(board)) - 1;
}

/**
 * The fewest moves that fill the top row up to cell `upTo` without touching its first `placed` tiles.
 * Breadth-first over where the gap and those tiles are: a state has one cell number for each, the gap's lowest.
 */
export function* placeTiles(board: Board, placed: number, upTo: number): Search<Direction[]> {
  const bits = bitsPerCell(board);
  const mask = (1 << bits) - 1;
  const moving = movingCells(board).map((cell) => (cell < placed ? EDGE : cell));
  const homes = Array.from({ length: upTo - placed }, (_, index) => placed + index);
  const encode = (cells: number[]): number => cells.reduce((state, cell) => (state << bits) | cell, 0);
  const start = encode([...homes.map((home) => board.tiles.indexOf(home + 1)), gapCell(board)]);
  const goal = encode(homes);
  const allBits = bits * (homes.length + 1);

  const after = (state: number, direction: number): number => {
    const gap = state & mask;
    const cell = moving[4 * gap + direction];
    if (cell < 0) return cell;
    const swap = gap ^ cell;
    for (let shift = bits; shift < allBits; shift += bits)
      if (((state >> shift) & mask) === cell) return state ^ swap ^ (swap << shift);
    return state ^ swap;
  };

  /** One more than the direction that first led to each state. */
  const reachedBy = new Uint8Array(1 << allBits);
  const queue = new Int32Array(board.tiles.length ** (homes.length + 1)).fill(start, 0, 1);
  reachedBy[start] = 1;
  let head = 0;
  for (let tail = 1; queue[head] >> bits !== goal; head++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = after(queue[head], direction);
      if (next < 0 || reachedBy[next]) continue;
      reachedBy[next] = direction + 1;
      queue[tail++] = next;
    }
    if (head + 1 === tail) throw new RangeError('These tiles cannot be placed');
    if (head % STATES_PER_SLICE === 0) yield { activity: 'search' };
  }

  const way: Direction[] = [];
  for (let state = queue[head]; state !== start; state = after(state, (reachedBy[state] - 1) ^ 1))
    way.push(DIRECTIONS[reachedBy[state] - 1]);
  return way.reverse();
}
