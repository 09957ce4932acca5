import { HOP_MASK } from './layouts.ts';
import type { Tables } from './tables.ts';

// The inner loops of the shortest search. A plain depth-first search spends its time waiting for one table
// look-up after another and recovering from mispredicted branches. Here a batch of nodes passes through a few
// short loops that hardly branch, so the processor overlaps the look-ups.

export const BATCH_SIZE = 32;

// A node is NODE_WORDS numbers on the stack:
/** Its state in the repeat filter, which includes the gap. */
export const FILTER_STATE = 0;
/** A leading 1, then its first moves, two bits each, for as long as they fit. */
export const OPENING = 1;
/** One byte for the moves left, then one for each view's lives: a move away from home costs a life. */
export const BUDGET = 2;
/** Three groups for each view, each `distance % 4 << 30 | order << 16 | mask`. */
export const GROUPS = 3;
export const NODE_WORDS = 9;

export const NOT_FOUND = 0;

// The moves under trial. No search pauses within a batch, so all of them can share these.
const MOST_MOVES = BATCH_SIZE * 4;
/** `parent << 6 | gap * 4 + direction` */
const moves = new Int32Array(MOST_MOVES);
const budgets = new Int32Array(MOST_MOVES);
/** For each view: which group the move changes, and what that group becomes. */
const changedGroups = new Int32Array(MOST_MOVES * 2);
const changedStates = new Int32Array(MOST_MOVES * 2);
/** The moves still within budget, and the bit that each must look up next. */
const survivors = new Int32Array(MOST_MOVES);
const addresses = new Int32Array(MOST_MOVES);

/** Lists the moves that the repeat filter allows from the nodes between `start` and `end`. Returns how many. */
export function listMoves({ repeatFilter }: Tables, stack: Int32Array, start: number, end: number): number {
  let count = 0;
  for (let node = start; node < end; node += NODE_WORDS) {
    const state = stack[node + FILTER_STATE];
    const budget = stack[node + BUDGET] - 1;
    const move = (node << 6) | ((state & 15) << 2);
    const row = (state >> 4) << 2;
    for (let direction = 0; direction < 4; direction++) {
      moves[count] = move | direction;
      budgets[count] = budget;
      survivors[count] = count;
      count += ~repeatFilter[row + direction] >>> 31;
    }
  }
  return count;
}

/** Works out what each surviving move does to its group in one view, supposing that it leads away from home. */
export function applyMoves(tables: Tables, stack: Int32Array, view: number, count: number): void {
  const { cells, spans, viewMoves } = tables;
  const { orderAfter, orderCount } = tables.hops;
  for (let index = 0; index < count; index++) {
    const trial = survivors[index];
    const move = viewMoves[(view << 6) | (moves[trial] & 63)];
    const from = move & 15;
    const to = (move >> 4) & 15;
    const groups = (moves[trial] >> 6) + GROUPS + view * 3;
    const group = ((stack[groups + 1] >> from) & 1) | (((stack[groups + 2] >> from) & 1) << 1);
    const state = stack[groups + group];

    const mask = (state & 0xffff) ^ (1 << from) ^ (1 << to);
    const hop = (cells[(mask << 4) | to] >> (move >> 8)) & HOP_MASK;
    const order = orderAfter[Math.imul(hop, orderCount) + ((state >> 16) & 0x3fff)];
    addresses[index] =
      spans[group << 1] + Math.imul(cells[(mask << 4) | from], spans[(group << 1) | 1]) + order;
    changedGroups[(trial << 1) | view] = group;
    changedStates[(trial << 1) | view] = (((state >> 30) + 1) << 30) | (order << 16) | mask;
  }
}

/** Looks up which way each move really leads, and keeps those with a life left in this view. Returns how many. */
export function keepWithinBudget({ bits }: Tables, view: number, count: number): number {
  const livesShift = 8 + view * 8;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const trial = survivors[index];
    const state = changedStates[(trial << 1) | view];
    const nearer = ((bits[addresses[index] >> 5] >> addresses[index]) ^ (state >> 31)) & 1;
    const budget = budgets[trial] - ((nearer ^ 1) << livesShift);
    changedStates[(trial << 1) | view] = state ^ (nearer << 31);
    budgets[trial] = budget;
    survivors[kept] = trial;
    kept += (((budget >> livesShift) & 255) + 255) >> 8;
  }
  return kept;
}

/** Writes a node for each survivor, from `start` on. Returns the opening of a solved one, or NOT_FOUND. */
export function writeNodes(tables: Tables, stack: Int32Array, start: number, count: number): number {
  const { repeatFilter, viewCount } = tables;
  for (let index = 0, node = start; index < count; index++, node += NODE_WORDS) {
    const trial = survivors[index];
    const parent = moves[trial] >> 6;
    const direction = moves[trial] & 3;
    const before = stack[parent + OPENING];
    const opening = before < 1 << 28 ? (before << 2) | direction : before;
    if ((budgets[trial] & 255) === 0) return opening;

    stack[node + FILTER_STATE] = repeatFilter[((stack[parent + FILTER_STATE] >> 4) << 2) | direction];
    stack[node + OPENING] = opening;
    stack[node + BUDGET] = budgets[trial];
    for (let view = 0, word = GROUPS; view < viewCount; view++, word += 3) {
      stack[node + word] = stack[parent + word];
      stack[node + word + 1] = stack[parent + word + 1];
      stack[node + word + 2] = stack[parent + word + 2];
      stack[node + word + changedGroups[(trial << 1) | view]] = changedStates[(trial << 1) | view];
    }
  }
  return NOT_FOUND;
}
