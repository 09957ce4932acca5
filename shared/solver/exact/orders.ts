import type { Search } from '../search.ts';

/** A tile that moves up or down passes at most this many others in reading order. */
const MOST_PASSED = 3;
const MOST_TILES = 7;

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/**
 * Numbers the orders of distinct tiles from 0, which is ascending. Appending a highest tile keeps the
 * number, so one table of hops serves every smaller group too.
 */
export function orderNumber(tiles: readonly number[]): number {
  let order = 0;
  for (let place = tiles.length - 1; place > 0; place--) {
    let higherBefore = 0;
    for (let before = 0; before < place; before++) if (tiles[before] > tiles[place]) higherBefore++;
    order = (order + higherBefore) * place;
  }
  return order;
}

function tilesInOrder(order: number, tileCount: number): number[] {
  const unplaced = Array.from({ length: tileCount }, (_, tile) => tile);
  const tiles = [...unplaced];
  for (let place = tileCount - 1; place >= 0; place--) {
    const higherBefore = Math.floor(order / factorial(place)) % (place + 1);
    [tiles[place]] = unplaced.splice(place - higherBefore, 1);
  }
  return tiles;
}

/** A hop takes one tile from one place in the reading order to another. Hop 0 changes nothing. */
export function hopNumber(from: number, to: number): number {
  return from === to ? 0 : from * MOST_TILES + to;
}

export interface Hops {
  readonly orderCount: number;
  /** At `hop * orderCount + order`: the order after that hop. */
  readonly orderAfter: Uint16Array;
}

export function* buildHops(tileCount: number): Search<Hops> {
  const orderCount = factorial(tileCount);
  const orderAfter = new Uint16Array(MOST_TILES * tileCount * orderCount);
  for (let order = 0; order < orderCount; order++) {
    orderAfter[order] = order;
    for (let from = 0; from < tileCount - 1; from++) {
      const tiles = tilesInOrder(order, tileCount);
      for (let to = from + 1; to < tileCount && to <= from + MOST_PASSED; to++) {
        [tiles[to - 1], tiles[to]] = [tiles[to], tiles[to - 1]];
        const hopped = orderNumber(tiles);
        orderAfter[hopNumber(from, to) * orderCount + order] = hopped;
        orderAfter[hopNumber(to, from) * orderCount + hopped] = order;
      }
    }
    if (order % 256 === 255) yield { activity: 'tables' };
  }
  return { orderCount, orderAfter };
}
