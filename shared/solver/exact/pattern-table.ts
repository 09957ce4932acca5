import { HOP_BITS, HOP_MASK, type Layouts } from './layouts.ts';
import type { Hops } from './orders.ts';

/**
 * For every layout and order of one group of tiles: how many moves of those tiles bring them home.
 * A slide changes that distance by exactly 1, so only its bit of value 2 is kept. That tells up from down.
 */
export interface PatternTable {
  readonly layouts: Layouts;
  readonly hops: Hops;
  /** At home, the group has this layout and order 0. */
  readonly homeLayout: number;
  readonly orderCount: number;
  readonly wordsPerOrder: number;
  /** A row for each order. Most slides keep the order, so the next look-up is near the last. */
  readonly bits: Int32Array;
}

function storedBit({ bits, wordsPerOrder }: PatternTable, layout: number, order: number): number {
  return (bits[order * wordsPerOrder + (layout >> 5)] >> layout) & 1;
}

/** The whole distance of an entry, found by walking down to home. `parity` is 1 when it is odd. */
export function distanceHome(table: PatternTable, layout: number, order: number, parity: number): number {
  const { layouts, hops, homeLayout } = table;
  const lowBits = storedBit(table, layout, order) * 2 + parity;
  let steps = 0;
  for (let slide = layouts.firstSlide[layout]; layout !== homeLayout || order !== 0;) {
    const nextLayout = layouts.slides[slide] >> HOP_BITS;
    const nextOrder = hops.orderAfter[(layouts.slides[slide] & HOP_MASK) * hops.orderCount + order];
    if (storedBit(table, nextLayout, nextOrder) === (((lowBits - steps - 1) >> 1) & 1)) {
      layout = nextLayout;
      order = nextOrder;
      slide = layouts.firstSlide[layout];
      steps++;
    } else slide++;
  }
  return steps;
}
