import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from '../../../shared/ipc.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { timedMoves } from '../../../shared/puzzle/game-record.ts';
import { drawnBoard } from '../../support/play.ts';
import { sendKeys, wander } from './keys.ts';
import type { Open } from './subjects.ts';

/** A speed solver's pace, and out of step with the 60 frames a second. */
export const KEYS_PER_SECOND = 13;
/** The Event Timing API reports nothing quicker. */
const QUICKEST_REPORTED_MS = 16;

/** Collects the durations of one type of performance entry while `work` runs. */
async function observe(
  { page }: Open,
  type: string,
  name: string | null,
  work: () => Promise<void>,
): Promise<number[]> {
  const durations = await page.evaluateHandle(
    (wanted) => {
      const seen: number[] = [];
      new PerformanceObserver((list) => {
        for (const entry of list.getEntries())
          if (!wanted.name || entry.name === wanted.name) seen.push(entry.duration);
      }).observe(wanted);
      return seen;
    },
    { type, name, durationThreshold: QUICKEST_REPORTED_MS },
  );
  await work();
  await sleep(500);
  return durations.jsonValue();
}

/** For each key, the time until the frame with its effect is presented, in Chromium's steps of 8 ms. */
export async function keyLatencies(open: Open, moves: readonly Direction[]): Promise<number[]> {
  const slow = await observe(open, 'event', 'keydown', () => sendKeys(open, moves, KEYS_PER_SECOND));
  return [...slow, ...Array<number>(moves.length - slow.length).fill(QUICKEST_REPORTED_MS)];
}

export function longTasks(open: Open, work: () => Promise<void>): Promise<number[]> {
  return observe(open, 'longtask', null, work);
}

/** How many places of the stored log differ from the keys sent. */
export async function movesLost(open: Open, count: number, perSecond: number): Promise<number> {
  const sent = wander(await drawnBoard(open.page), count);
  await sendKeys(open, sent, perSecond);
  await open.page.keyboard.press('Escape');
  const { savedGame } = await open.page.evaluate(() =>
    (window as unknown as { fifteen: Bridge }).fifteen.start(),
  );
  const stored = savedGame ? timedMoves(savedGame.record) : [];
  return (
    sent.filter((move, index) => stored[index]?.direction !== move).length +
    Math.max(0, stored.length - count)
  );
}
