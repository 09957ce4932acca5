import type { Stars } from '../coach/method/index.ts';

export const DAY_MS = 86_400_000;

/** Gives the date of a moment where the player is, as `2026-12-25`. */
export function localDay(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** Counts on the calendar alone, where no day is longer for daylight saving or a journey. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** This sums up a player's wins of one day's puzzles. */
export interface DailyWin {
  readonly day: string;
  readonly stars: Stars;
  /** One of them was dealt on its own day. */
  readonly keepsStreak: boolean;
}

/** A streak lives until the end of the day after its last win. Wins after `today`, by a clock that was ahead, wait. */
export function streaks(wins: readonly DailyWin[], today: string): { current: number; longest: number } {
  const lengths = new Map<string, number>();
  for (const day of wins
    .filter(({ keepsStreak }) => keepsStreak)
    .map(({ day }) => day)
    .toSorted())
    lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
