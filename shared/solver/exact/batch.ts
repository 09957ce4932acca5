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

// The moves under trial. These arrays run side by side, and close ranks when a move goes over budget.
/** `parent << 10 | its group in the mirrored view << 8 | its group << 6 | gap * 4 + direction` */
const trials = new Int32Array(BATCH_SIZE * 4);
const budgets = new Int32Array(BATCH_SIZE * 4);
/** The moving tile's group after the move: in the view at hand, and in the plain view once that is done. */
const changedGroups = new Int32Array(BATCH_SIZE * 4);
const plainGroups = new Int32Array(BATCH_SIZE * 4);
/** The move in the view at hand, below its group's number; then its hop. */
const slides = new Int32Array(BATCH_SIZE * 4);
/** Where to look in the pattern tables, and then what was found there. */
const lookUps = new Int32Array(BATCH_SIZE * 4);

/** Lists the moves that the repeat filter allows from the nodes between `start` and `end`. Returns how many. */
function listMoves(start: number, end: number): number {
  let count = 0;
  for (let node = start; node < end; node = (node + NODE_WORDS) | 0) {
    const state = stack[node + FILTER_STATE];
    const trial = (node << 10) | ((state & 15) << 2);
    const row = (state >> 4) << 2;
    trials[count] = trial;
    count = (count + (~repeatFilter[row] >>> 31)) | 0;
    trials[count] = trial | 1;
    count = (count + (~repeatFilter[row | 1] >>> 31)) | 0;
    trials[count] = trial | 2;
    count = (count + (~repeatFilter[row | 2] >>> 31)) | 0;
    trials[count] = trial | 3;
    count = (count + (~repeatFilter[row | 3] >>> 31)) | 0;
  }
  for (let index = 0; index < count; index++)
    budgets[index] = stack[((trials[index] >> 10) + BUDGET) | 0] - 1;
  return count;
}

/** Finds the group of each moving tile in one view, and moves the tile in that group's mask. */
function slideMasks(view: number, count: number): void {
  const firstGroup = (GROUPS + view * 3) | 0;
  const groupShift = 6 + view * 2;
  for (let index = 0; index < count; index++) {
    const trial = trials[index];
    const move = viewMoves[(view << 6) | (trial & 63)];
    const groups = ((trial >> 10) + firstGroup) | 0;
    const group = ((stack[(groups + 1) | 0] >> move) & 1) | (((stack[(groups + 2) | 0] >> move) & 1) << 1);
    changedGroups[index] = stack[(groups + group) | 0] ^ (move >>> 16);
    trials[index] = trial | (group << groupShift);
    slides[index] = (group << 16) | (move & 0xffff);
  }
}

function lookUpLayoutsAndHops(count: number, { patternBits }: Tables): void {
  for (let index = 0; index < count; index++) {
    const slide = slides[index];
    const row = (changedGroups[index] & 0xffff) << 4;
    lookUps[index] = (Math.imul(slide >> 16, patternBits) + cells[row | (slide & 15)]) | 0;
    slides[index] = (cells[row | ((slide >> 5) & 15)] >> (slide >> 9)) & 63;
  }
}

/** Brings each group's order up to date, supposes that it went away from home, and finds the address of its bit. */
function hopOrders(count: number, { orderBits, hops: { orderCount } }: Tables): void {
  for (let index = 0; index < count; index++) {
    const state = changedGroups[index];
    const order = orderAfter[(Math.imul(slides[index], orderCount) + ((state >> 16) & 0x3fff)) | 0];
    lookUps[index] = (lookUps[index] + Math.imul(order, orderBits)) | 0;
    changedGroups[index] = (((state >> 30) + 1) << 30) | (order << 16) | (state & 0xffff);
  }
}

function findAddresses(view: number, count: number, tables: Tables): void {
  slideMasks(view, count);
  lookUpLayoutsAndHops(count, tables);
  hopOrders(count, tables);
}

function lookUpBits(count: number, { bits }: Tables): void {
  for (let index = 0; index < count; index++) {
    const address = lookUps[index];
    lookUps[index] = bits[address >> 5] >> address;
  }
}

// The next two read which way each move really led, and keep the trials with a life left in their view.
// They return how many. They are two, so that each shifts by a constant.

function keepInPlainView(count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const state = changedGroups[index];
    const nearer = (lookUps[index] ^ (state >> 31)) & 1;
    const budget = (budgets[index] - ((nearer ^ 1) << 8)) | 0;
    plainGroups[kept] = state ^ (nearer << 31);
    budgets[kept] = budget;
    trials[kept] = trials[index];
    kept = (kept + ((((budget >> 8) & 255) + 255) >> 8)) | 0;
  }
  return kept;
}

function keepInMirroredView(count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const state = changedGroups[index];
    const nearer = (lookUps[index] ^ (state >> 31)) & 1;
    const budget = (budgets[index] - ((nearer ^ 1) << 16)) | 0;
    changedGroups[kept] = state ^ (nearer << 31);
    plainGroups[kept] = plainGroups[index];
    budgets[kept] = budget;
    trials[kept] = trials[index];
    kept = (kept + (((budget >> 16) + 255) >> 8)) | 0;
  }
  return kept;
}

/** Writes a node for each trial, from `start` on. Returns the opening of a solved one, or 0. */
function writeNodes(start: number, count: number): number {
  for (let index = 0, node = start; index < count; index++, node = (node + NODE_WORDS) | 0) {
    const trial = trials[index];
    const budget = budgets[index];
    const parent = trial >> 10;
    const direction = trial & 3;
    const before = stack[parent + OPENING];
    const opening = before < 1 << 28 ? (before << 2) | direction : before;
    if ((budget & 255) === 0) return opening;

    stack[node + FILTER_STATE] = repeatFilter[((stack[parent + FILTER_STATE] >> 4) << 2) | direction];
    stack[node + OPENING] = opening;
    stack[node + BUDGET] = budget;
    stack[node + GROUPS] = stack[parent + GROUPS];
    stack[node + GROUPS + 1] = stack[parent + GROUPS + 1];
    stack[node + GROUPS + 2] = stack[parent + GROUPS + 2];
    stack[node + MIRRORED_GROUPS] = stack[parent + MIRRORED_GROUPS];
    stack[node + MIRRORED_GROUPS + 1] = stack[parent + MIRRORED_GROUPS + 1];
    stack[node + MIRRORED_GROUPS + 2] = stack[parent + MIRRORED_GROUPS + 2];
    stack[node + GROUPS + ((trial >> 6) & 3)] = plainGroups[index];
    stack[node + MIRRORED_GROUPS + ((trial >> 8) & 3)] = changedGroups[index];
    if ((budget & 255) === LEADER_MOVES_LEFT && leadersEnd < leaders.length) keepLeader(node);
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
    findAddresses(0, count, tables);
    lookUpBits(count, tables);
    count = keepInPlainView(count);
    findAddresses(1, count, tables);
    lookUpBits(count, tables);
    count = keepInMirroredView(count);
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
