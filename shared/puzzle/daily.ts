import { seededRandom } from '../random.ts';
import type { Board } from './board.ts';
import { deal } from './shuffle.ts';

/** Spreads every bit of a 32-bit number over all the others, one to one (MurmurHash3's finaliser). */
function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export const DAILY_SIDES = [3, 4] as const;
export type DailySide = (typeof DAILY_SIDES)[number];

/** The board of a local date, `2026-12-25`. Every version of the app must deal the same one: the tests pin it. */
export function dailyBoard(day: string, side: DailySide = 4): Board {
  const date = Number(day.replaceAll('-', ''));
  return deal({ width: side, height: side }, seededRandom(mix(side === 4 ? date : -date)));
}
