import { setTimeout as sleep } from 'node:timers/promises';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { timedMoves } from '../../../shared/puzzle/game-record.ts';
import { drawnBoard } from '../../support/play.ts';
import { storedGame } from '../../support/profile.ts';
import { sendKeys, wander } from './keys.ts';
import type { Open } from './subjects.ts';

/** A speed solver's pace, and out of step with the 60 frames a second. */
export const KEYS_PER_SECOND = 13;
/** Fingers keep no beat, and some keys must come while a tile still slides. */
const UNEVENNESS = 0.5;
const LAST_FRAME_MS = 500;

interface TraceEvent {
  readonly name?: string;
  readonly args?: { readonly data?: { readonly type?: string; readonly duration?: number } };
}

/**
 * For each key, the time until the frame with its effect is presented. It comes from Chromium's trace, as the page's
 * own Event Timing rounds to 8 ms and leaves out all under 16.
 */
export async function keyLatencies(open: Open, moves: readonly Direction[]): Promise<number[]> {
  const tracer = await open.page.context().newCDPSession(open.page);
  const events: TraceEvent[] = [];
  tracer.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await tracer.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await sendKeys(open, moves, KEYS_PER_SECOND, UNEVENNESS);
  await sleep(LAST_FRAME_MS);
  const complete = new Promise((resolve) => tracer.once('Tracing.tracingComplete', resolve));
  await tracer.send('Tracing.end');
  await complete;

  const latencies = events.flatMap(({ name, args }) =>
    name === 'EventTiming' && args?.data?.type === 'keydown' ? (args.data.duration ?? []) : [],
  );
  if (latencies.length !== moves.length)
    throw new Error(`The trace has ${latencies.length} of ${moves.length} keys`);
  return latencies;
}

/** The durations of the window's tasks over 50 ms while `work` runs. */
export async function longTasks({ page }: Open, work: () => Promise<void>): Promise<number[]> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: 'longtask' });
    return seen;
  });
  await work();
  await sleep(LAST_FRAME_MS);
  return durations.jsonValue();
}

/** How many places of the stored log differ from the keys sent. */
export async function movesLost(open: Open, count: number, perSecond: number): Promise<number> {
  const sent = wander(await drawnBoard(open.page), count);
  await sendKeys(open, sent, perSecond);
  await open.page.keyboard.press('Escape');
  const savedGame = await storedGame(open.page);
  const stored = savedGame ? timedMoves(savedGame.record) : [];
  return (
    sent.filter((move, index) => stored[index]?.direction !== move).length +
    Math.max(0, stored.length - count)
  );
}
