import type { Tables } from './tables.ts';

// The inner loops of the shortest search. A plain depth-first search spends its time waiting for one table
// look-up after another and recovering from mispredicted branches. Here a batch of nodes passes through a few
// short loops that hardly branch, so the processor overlaps the look-ups. The shorter the loop, the more it overlaps.
//
// The loops use only arrays and numbers that are private constants of this file. V8 compiles those into the
// code, which then runs much faster. So a search copies its work in and out at each pause.
// `| 0` and `Math.imul` spare the checks for overflow, and a shift uses only the low five bits of its count.

const BATCH_SIZE = 64;
const BATCHES_PER_PAUSE = 256;
/** No board up to 4×4 needs more. */
const LONGEST_SOLUTION = 80;
/** A leader is a node that is still within budget with only this many moves left. */
const LEADER_MOVES_LEFT = 30;
const MOST_LEADERS = 4096;

// A node is NODE_WORDS numbers:
/** Its state in the repeat filter, which includes the gap. */
const FILTER_STATE = 0;
/** A leading 1, then its first moves, two bits each, for as long as they fit. */
const OPENING = 1;
/** One byte for the moves left, then one for each view's lives: a move away from home costs a life. */
const BUDGET = 2;
/** Three groups for each of the two views, each `distance % 4 << 30 | order << 16 | mask`. */
const GROUPS = 3;
const MIRRORED_GROUPS = 6;
const NODE_WORDS = 9;

/** Deepest on top. Each depth holds the children of one batch at most. */
const stack = new Int32Array(
  (LONGEST_SOLUTION + 2) * BATCH_SIZE * 3 * NODE_WORDS + MOST_LEADERS * NODE_WORDS,
);
const leaders = new Int32Array(MOST_LEADERS * NODE_WORDS);
let leadersEnd = 0;

// Copies of the smaller tables.
const cells = new Uint16Array(16 << 16);
const orderAfter = new Uint16Array(49 * 5040);
const repeatFilter = new Int32Array(1 << 16);
const viewMoves = new Int32Array(128);
/** Tells which tables those are, without keeping the large ones alive. */
let copiedFilter: Int32Array | undefined;

// The moves under trial, each `parent << 6 | gap * 4 + direction`, and what is known of each.
const moves = new Int32Array(BATCH_SIZE * 4);
const budgets = new Int32Array(BATCH_SIZE * 4);
const changedGroups = new Int32Array(BATCH_SIZE * 4 * 2);
const changedStates = new Int32Array(BATCH_SIZE * 4 * 2);
/** The trials still within budget. The two arrays after it run beside it. */
const survivors = new Int32Array(BATCH_SIZE * 4);
/** `group << 16 | hopShift << 8 | to << 4 | from` */
const slides = new Int32Array(BATCH_SIZE * 4);
/** Where to look in a table, and then what was found there. */
const lookUps = new Int32Array(BATCH_SIZE * 4);

/** Lists the moves that the repeat filter allows from the nodes between `start` and `end`. Returns how many. */
function listMoves(start: number, end: number): number {
  let count = 0;
  for (let node = start; node < end; node += NODE_WORDS) {
    const state = stack[node + FILTER_STATE];
    const move = (node << 6) | ((state & 15) << 2);
    const row = (state >> 4) << 2;
    moves[count] = move;
    count += ~repeatFilter[row] >>> 31;
    moves[count] = move | 1;
    count += ~repeatFilter[row | 1] >>> 31;
    moves[count] = move | 2;
    count += ~repeatFilter[row | 2] >>> 31;
    moves[count] = move | 3;
    count += ~repeatFilter[row | 3] >>> 31;
  }
  for (let trial = 0; trial < count; trial++) {
    survivors[trial] = trial;
    budgets[trial] = stack[(moves[trial] >> 6) + BUDGET] - 1;
  }
  return count;
}

/** Finds the group of each moving tile in one view, and moves the tile in that group's mask. */
function slideMasks(view: number, count: number): void {
  for (let index = 0; index < count; index++) {
    const trial = survivors[index];
    const move = viewMoves[(view << 6) | (moves[trial] & 63)];
    const from = move & 15;
    const groups = (moves[trial] >> 6) + GROUPS + Math.imul(view, 3);
    const group = ((stack[(groups + 1) | 0] >> from) & 1) | (((stack[(groups + 2) | 0] >> from) & 1) << 1);
    const state = stack[(groups + group) | 0] ^ (move >>> 16);
    changedGroups[(trial << 1) | view] = group;
    changedStates[(trial << 1) | view] = state;
    slides[index] = (group << 16) | (move & 0xffff);
    lookUps[index] = ((state & 0xffff) << 4) | from;
  }
}

function lookUpLayouts(count: number): void {
  for (let index = 0; index < count; index++) lookUps[index] = cells[lookUps[index]];
}

/** Brings each group's order up to date, supposes that it went away from home, and finds the address of its bit. */
function hopOrders(view: number, count: number, { layoutBits, patternBits, hops }: Tables): void {
  const { orderCount } = hops;
  for (let index = 0; index < count; index++) {
    const slot = (survivors[index] << 1) | view;
    const slide = slides[index];
    const state = changedStates[slot];
    const mask = state & 0xffff;
    const hop = (cells[(mask << 4) | ((slide >> 4) & 15)] >> (slide >> 8)) & 63;
    const order = orderAfter[(Math.imul(hop, orderCount) + ((state >> 16) & 0x3fff)) | 0];
    lookUps[index] = Math.imul(slide >> 16, patternBits) + Math.imul(lookUps[index], layoutBits) + order;
    changedStates[slot] = (((state >> 30) + 1) << 30) | (order << 16) | mask;
  }
}

function lookUpBits(count: number, { bits }: Tables): void {
  for (let index = 0; index < count; index++) lookUps[index] = bits[lookUps[index] >> 5] >> lookUps[index];
}

/** Reads which way each move really led, and keeps those with a life left in this view. Returns how many. */
function keepWithinBudget(view: number, count: number): number {
  const livesShift = 8 + view * 8;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const trial = survivors[index];
    const state = changedStates[(trial << 1) | view];
    const nearer = (lookUps[index] ^ (state >> 31)) & 1;
    const budget = (budgets[trial] - ((nearer ^ 1) << livesShift)) | 0;
    changedStates[(trial << 1) | view] = state ^ (nearer << 31);
    budgets[trial] = budget;
    survivors[kept] = trial;
    kept += (((budget >> livesShift) & 255) + 255) >> 8;
  }
  return kept;
}

/** Writes a node for each survivor, from `start` on. Returns the opening of a solved one, or 0. */
function writeNodes(start: number, count: number): number {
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
    stack[node + GROUPS] = stack[parent + GROUPS];
    stack[node + GROUPS + 1] = stack[parent + GROUPS + 1];
    stack[node + GROUPS + 2] = stack[parent + GROUPS + 2];
    stack[node + MIRRORED_GROUPS] = stack[parent + MIRRORED_GROUPS];
    stack[node + MIRRORED_GROUPS + 1] = stack[parent + MIRRORED_GROUPS + 1];
    stack[node + MIRRORED_GROUPS + 2] = stack[parent + MIRRORED_GROUPS + 2];
    stack[node + GROUPS + changedGroups[trial << 1]] = changedStates[trial << 1];
    stack[node + MIRRORED_GROUPS + changedGroups[(trial << 1) | 1]] = changedStates[(trial << 1) | 1];
    if ((budgets[trial] & 255) === LEADER_MOVES_LEFT && leadersEnd < leaders.length) keepLeader(node);
  }
  return 0;
}

/** Keeps a copy for the next longer search, in which it has two more moves, and so one more life in each view. */
function keepLeader(node: number): void {
  for (let word = 0; word < NODE_WORDS; word++) leaders[leadersEnd + word] = stack[node + word];
  leaders[leadersEnd + BUDGET] += packBudget(2, [1, 1]);
  leadersEnd += NODE_WORDS;
}

function packBudget(movesLeft: number, lives: readonly number[]): number {
  return movesLeft | (lives[0] << 8) | (lives[1] << 16);
}

function copyTables(tables: Tables): void {
  if (copiedFilter === tables.repeatFilter) return;
  copiedFilter = tables.repeatFilter;
  cells.set(tables.cells);
  orderAfter.set(tables.hops.orderAfter);
  repeatFilter.set(tables.repeatFilter);
  viewMoves.set(tables.viewMoves);
}

export function rootNode(
  filterState: number,
  movesLeft: number,
  lives: readonly number[],
  groups: readonly number[],
): Int32Array {
  return Int32Array.of(filterState, 1, packBudget(movesLeft, lives), ...groups);
}

/** A depth-first search between two pauses. */
export interface Descent {
  /** The nodes still to expand. */
  readonly waiting: Int32Array;
  readonly leaders: Int32Array;
  /** Nodes generated since the last pause. */
  readonly nodes: number;
  /** That of a solution, or 0 while none is found. */
  readonly opening: number;
}

/** Replaces the top batch of nodes with their children, again and again, until it is time to pause. */
export function descend(tables: Tables, before: Descent): Descent {
  copyTables(tables);
  stack.set(before.waiting);
  leaders.set(before.leaders);
  leadersEnd = before.leaders.length;
  let top = before.waiting.length;
  let nodes = 0;
  let opening = 0;
  for (let batch = 0; batch < BATCHES_PER_PAUSE && top > 0 && opening === 0; batch++) {
    const start = Math.max(0, top - BATCH_SIZE * NODE_WORDS);
    let count = listMoves(start, top);
    nodes += count;
    for (let view = 0; view < 2; view++) {
      slideMasks(view, count);
      lookUpLayouts(count);
      hopOrders(view, count, tables);
      lookUpBits(count, tables);
      count = keepWithinBudget(view, count);
    }
    opening = writeNodes(top, count);
    stack.copyWithin(start, top, top + count * NODE_WORDS);
    top = start + count * NODE_WORDS;
  }
  return {
    waiting: stack.slice(0, top),
    leaders: leadersEnd === before.leaders.length ? before.leaders : leaders.slice(0, leadersEnd),
    nodes,
    opening,
  };
}
