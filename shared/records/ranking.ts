import type { SizeKey } from '../puzzle/board.ts';
import { type Order, ORDERS, type Places, type Score } from './score.ts';

export const TABLE_LENGTH = 10;

/** A row with no time loses a tie on moves. Of rows that tie in everything, the one given first stays ahead. */
export function topTen(scores: readonly Score[], size: SizeKey, order: Order): Score[] {
  const time = ({ timeMs }: Score): number => timeMs ?? Number.MAX_SAFE_INTEGER;
  return scores
    .filter((score) => score.size === size && (order === 'moves' || score.timeMs !== null))
    .sort((a, b) => (order === 'time' ? time(a) - time(b) : 0) || a.moves - b.moves || time(a) - time(b))
    .slice(0, TABLE_LENGTH);
}

export function placesOf(scores: readonly Score[], { id, size }: Score): Places {
  const places: Places = {};
  for (const order of ORDERS) {
    const index = topTen(scores, size, order).findIndex((score) => score.id === id);
    if (index >= 0) places[order] = index + 1;
  }
  return places;
}

/** This is the place that a win announces, and the order that Best Scores then shows. Fewest moves wins a tie. */
export function bestPlace({ moves, time }: Places): { order: Order; place: number } | undefined {
  if (time && time < (moves ?? Infinity)) return { order: 'time', place: time };
  return moves ? { order: 'moves', place: moves } : undefined;
}
