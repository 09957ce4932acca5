import type { Search } from '../search.ts';
import { transposeStripe, wordsFor } from './bit-matrix.ts';
import { HOP_BITS, HOP_MASK } from './layouts.ts';
import type { PatternTable } from './pattern-table.ts';

/** Bit sets at least as long as the table. Tables built in turn share them, to save memory. */
export interface Scratch {
  readonly seen: Int32Array;
  readonly frontier: Int32Array;
}

/** The builder keeps the orders of one layout together, which the finished table does not. */
interface Draft extends PatternTable {
  readonly wordsPerLayout: number;
}

const WORDS_PER_PAUSE = 16_384;

// The newly reached orders of the layout in hand, as a set and as a list. They are constants for speed.
const freshWords = new Int32Array(Math.ceil(5040 / 32));
const freshOrders = new Int32Array(5040);

export function* fillTable(table: PatternTable, scratch: Scratch): Search<void> {
  const wordsPerLayout = wordsFor(table.orderCount);
  yield* searchFromHome({ ...table, wordsPerLayout }, scratch);

  const { bits, wordsPerOrder } = table;
  scratch.seen.set(bits);
  for (let firstWord = 0; firstWord < wordsPerLayout; firstWord++) {
    transposeStripe(scratch.seen, wordsPerLayout, bits, wordsPerOrder, firstWord);
    yield { activity: 'tables', fraction: 1 };
  }
}

/** A breadth-first search that takes all the orders of a layout together. */
function* searchFromHome(table: Draft, scratch: Scratch): Search<void> {
  const { layouts, homeLayout, wordsPerLayout } = table;
  const layoutsPerPause = Math.ceil(WORDS_PER_PAUSE / (wordsPerLayout + 8));
  const reachedAt = new Int16Array(layouts.count).fill(-1);
  scratch.seen.fill(0);
  scratch.frontier[homeLayout * wordsPerLayout] = 1;
  reachedAt[homeLayout] = 0;

  const advance = (first: number, distance: number): void => {
    for (let layout = first; layout < Math.min(first + layoutsPerPause, layouts.count); layout++) {
      if (reachedAt[layout] !== distance) continue;
      const count = settle(table, scratch, layout, distance);
      if (count > 0) spread(table, scratch.frontier, layout, count, reachedAt);
    }
  };
  // A layout occurs at even distances or at odd ones, never both. So one set holds this level and the next.
  for (let distance = 0; reachedAt.includes(distance); distance++) {
    for (let first = 0; first < layouts.count; first += layoutsPerPause) {
      advance(first, distance);
      yield { activity: 'tables', fraction: guessFraction(distance) };
    }
  }
}

/** Most of the work lies between these two distances. */
function guessFraction(distance: number): number {
  return Math.min(Math.max((distance - 10) / (34 - 10), 0), 1);
}

/** Takes a layout's orders off the frontier, and records the fresh ones. Returns how many those are. */
function settle(table: Draft, { seen, frontier }: Scratch, layout: number, distance: number): number {
  const { bits, wordsPerLayout } = table;
  let count = 0;
  for (let word = 0, at = layout * wordsPerLayout; word < wordsPerLayout; word++, at++) {
    const fresh = frontier[at] & ~seen[at];
    frontier[at] = 0;
    freshWords[word] = fresh;
    if (fresh === 0) continue;
    seen[at] |= fresh;
    if (distance & 2) bits[at] |= fresh;
    for (let rest = fresh; rest !== 0; rest &= rest - 1)
      freshOrders[count++] = (word << 5) | (31 - Math.clz32(rest & -rest));
  }
  return count;
}

/** Puts on the frontier everything that is one slide away from the fresh orders of a layout. */
function spread(
  table: Draft,
  frontier: Int32Array,
  layout: number,
  count: number,
  reachedAt: Int16Array,
): void {
  const { layouts, hops, wordsPerLayout } = table;
  for (let slide = layouts.firstSlide[layout]; slide < layouts.firstSlide[layout + 1]; slide++) {
    const next = layouts.slides[slide] >> HOP_BITS;
    const hop = layouts.slides[slide] & HOP_MASK;
    reachedAt[next] = reachedAt[layout] + 1;
    if (hop === 0 && count * 2 > wordsPerLayout)
      addUnchanged(frontier, next * wordsPerLayout, wordsPerLayout);
    else addHopped(frontier, next * wordsPerLayout, hops.orderAfter, hop * hops.orderCount, count);
  }
}

/** Most slides keep the order, and so go 32 at a time. */
function addUnchanged(frontier: Int32Array, start: number, wordCount: number): void {
  for (let word = 0; word < wordCount; word++) frontier[(start + word) | 0] |= freshWords[word];
}

function addHopped(
  frontier: Int32Array,
  start: number,
  orderAfter: Uint16Array,
  hopStart: number,
  count: number,
): void {
  for (let index = 0; index < count; index++) {
    const order = orderAfter[(hopStart + freshOrders[index]) | 0];
    frontier[(start + (order >> 5)) | 0] |= 1 << order;
  }
}
