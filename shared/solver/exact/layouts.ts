import type { Size } from '../../puzzle/board.ts';
import { EDGE, movingCells } from '../grid.ts';
import type { Search } from '../search.ts';
import { hopNumber } from './orders.ts';

export const HOP_BITS = 6;
export const HOP_MASK = (1 << HOP_BITS) - 1;

/** Where a covered cell's entry keeps the hop of a tile that arrived in this direction. Sideways, it reads 0. */
export function hopShift(direction: number): number {
  return Math.min(direction, 2) * HOP_BITS;
}

/**
 * The layouts of a group of tiles. A layout is the cells that the group covers, as a mask, together with
 * the pocket of free cells that holds the gap. It does not tell which tile is where: the order does.
 */
export interface Layouts {
  readonly count: number;
  /** The slides out of a layout run from `firstSlide[layout]` up to `firstSlide[layout + 1]`. */
  readonly firstSlide: Int32Array;
  /** Each is `nextLayout << HOP_BITS | hop`. */
  readonly slides: Int32Array;
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Numbers the layouts on a board of one size, for groups of any number of tiles. */
export class LayoutIndex {
  /**
   * At `mask * 16 + cell`. For a free cell: the layout, when the gap is there. For a covered cell: the hops
   * of a tile that has just arrived. So one cache line answers everything about a move.
   */
  readonly cells: Uint16Array;
  readonly #width: number;
  readonly #cellCount: number;
  readonly #movingCells: Int8Array;
  readonly #byTileCount = new Map<number, Layouts>();

  constructor(size: Size) {
    this.#width = size.width;
    this.#cellCount = size.width * size.height;
    this.#movingCells = movingCells(size);
    this.cells = new Uint16Array(16 << this.#cellCount);
  }

  *layouts(tileCount: number): Search<Layouts> {
    const layouts = this.#byTileCount.get(tileCount) ?? (yield* this.#build(tileCount));
    this.#byTileCount.set(tileCount, layouts);
    return layouts;
  }

  *#build(tileCount: number): Search<Layouts> {
    const masks: number[] = [];
    const pockets: number[] = [];
    for (const [index, mask] of this.#masksOf(tileCount).entries()) {
      this.#describe(mask, masks, pockets);
      if (index % 1024 === 1023) yield { activity: 'tables' };
    }

    const firstSlide = new Int32Array(masks.length + 1);
    const slides = new Int32Array(masks.length * tileCount * 4);
    for (let layout = 0; layout < masks.length; layout++) {
      firstSlide[layout + 1] = this.#listSlides(masks[layout], pockets[layout], slides, firstSlide[layout]);
      if (layout % 2048 === 2047) yield { activity: 'tables' };
    }
    return { count: masks.length, firstSlide, slides: slides.slice(0, firstSlide[masks.length]) };
  }

  /** Masks with the same number of tiles in each row lie together, so a sideways slide leads to a near layout. */
  #masksOf(tileCount: number): Uint32Array {
    const keyed: number[] = [];
    const row = (1 << this.#width) - 1;
    for (let mask = 0; mask < 1 << this.#cellCount; mask++) {
      if (bitCount(mask) !== tileCount) continue;
      let rowCounts = 0;
      for (let rest = mask; rest !== 0; rest >>= this.#width)
        rowCounts = rowCounts * 8 + bitCount(rest & row);
      keyed.push((rowCounts << 16) | mask);
    }
    return Uint32Array.from(keyed)
      .toSorted()
      .map((key) => key & 0xffff);
  }

  /** Fills in `cells` for one mask, and appends a layout for each of its pockets. */
  #describe(mask: number, masks: number[], pockets: number[]): void {
    let described = 0;
    for (let cell = 0; cell < this.#cellCount; cell++) {
      if ((mask >> cell) & 1) this.cells[mask * 16 + cell] = this.#hopsToReach(mask, cell);
      else if (((described >> cell) & 1) === 0) {
        const pocket = this.#pocketAround(mask, cell);
        for (let rest = pocket; rest !== 0; rest &= rest - 1)
          this.cells[mask * 16 + lowestBit(rest)] = masks.length;
        described |= pocket;
        masks.push(mask);
        pockets.push(pocket);
      }
    }
  }

  #hopsToReach(mask: number, cell: number): number {
    const place = bitCount(mask & ((1 << cell) - 1));
    const placeBelow = bitCount(mask & ((1 << (cell + this.#width)) - 1)) - 1;
    const placeAbove = bitCount(mask & (((1 << cell) - 1) >> (this.#width - 1)));
    return hopNumber(placeBelow, place) | (hopNumber(placeAbove, place) << HOP_BITS);
  }

  #pocketAround(mask: number, start: number): number {
    let pocket = 0;
    for (let fresh = 1 << start; fresh !== 0; fresh &= ~(pocket | mask)) {
      const cell = lowestBit(fresh);
      pocket |= 1 << cell;
      for (let move = cell * 4; move < cell * 4 + 4; move++)
        if (this.#movingCells[move] !== EDGE) fresh |= 1 << this.#movingCells[move];
    }
    return pocket;
  }

  /** Writes every slide of a group's tile into the pocket, from `start` on, and returns where they end. */
  #listSlides(mask: number, pocket: number, slides: Int32Array, start: number): number {
    let end = start;
    for (let rest = pocket; rest !== 0; rest &= rest - 1) {
      const gap = lowestBit(rest);
      for (let direction = 0; direction < 4; direction++) {
        const from = this.#movingCells[gap * 4 + direction];
        if (from === EDGE || ((mask >> from) & 1) === 0) continue;
        const row = (mask ^ (1 << from) ^ (1 << gap)) * 16;
        const hop = (this.cells[row + gap] >> hopShift(direction)) & HOP_MASK;
        slides[end++] = (this.cells[row + from] << HOP_BITS) | hop;
      }
    }
    return end;
  }
}
