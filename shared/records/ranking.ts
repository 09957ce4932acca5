import type { SizeKey } from '../puzzle/board.ts';
import type { Order, Places, Score } from './score.ts';

export const TABLE_LENGTH = 10;
const ORDERS: readonly Order[] = ['moves', 'time'];

/** A row with no time loses a tie on moves; one with no date is the older. */
function compare(order: Order, a: Score, b: Score): number {
  const byMoves = a.moves - b.moves;
  const byTime = (a.timeMs ?? Number.MAX_SAFE_INTEGER) - (b.timeMs ?? Number.MAX_SAFE_INTEGER);
  return (
    (order === 'moves' ? byMoves || byTime : byTime || byMoves) || (a.finishedAt ?? 0) - (b.finishedAt ?? 0)
  );
}

/** Of rows that tie in everything, the one given first stays ahead. */
function enter(table: Score[], score: Score, order: Order): void {
  if (order === 'time' && score.timeMs === null) return;
  let place = table.length;
  while (place > 0 && compare(order, score, table[place - 1]) < 0) place--;
  if (place === TABLE_LENGTH) return;
  table.splice(place, 0, score);
  table.splice(TABLE_LENGTH);
}

export function topTen(scores: readonly Score[], size: SizeKey, order: Order): Score[] {
  const table: Score[] = [];
  for (const score of scores) if (score.size === size) enter(table, score, order);
  return table;
}

/** The scores that stand in any top 10, in the order given. */
export function leaders<Row extends Score>(scores: readonly Row[]): Row[] {
  const tables = new Map<SizeKey, Record<Order, Score[]>>();
  for (const score of scores) {
    const pair = tables.get(score.size) ?? { moves: [], time: [] };
    tables.set(score.size, pair);
    for (const order of ORDERS) enter(pair[order], score, order);
  }
  const standing = new Set([...tables.values()].flatMap(({ moves, time }) => [...moves, ...time]));
  return scores.filter((score) => standing.has(score));
}

export function placesOf(scores: readonly Score[], { id, size }: Score): Places {
  const places: Places = {};
  for (const order of ORDERS) {
    const index = topTen(scores, size, order).findIndex((score) => score.id === id);
    if (index >= 0) places[order] = index + 1;
  }
  return places;
}
