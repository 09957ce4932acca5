// This file tells a player's stops from the unevenness of their hand. The slower half of the waits shows how uneven it is. They
// are taken in from the shortest up, and the first that lies far outside the spread of those before it is a stop. So
// the stops never widen the spread themselves. It is measured on square roots, which tame a hand's long tail.
import type { PlayedGame } from '../../solver/played/played-game.ts';
import { mean } from '../../sums.ts';

/** A shorter wait is only the time that it takes to react. */
const SHORTEST_STOP_MS = 300;
/** An uneven hand passes so many deviations less than once in a thousand moves. */
const DEVIATIONS = 5.1;
/** These bound a stop in median waits, for the most even hand and for the most uneven. */
const LEAST_FACTOR = 2;
const MOST_FACTOR = 5;
/** This share of the waits is always the hand's own. */
const STEADY_SHARE = 0.8;

export interface Pace {
  /** This is the mean time of a move without the stops. It is at least 1, so that a game without times is judged by its moves. */
  readonly moveMs: number;
  /** This has the stop before each move, or 0. */
  readonly pausesMs: readonly number[];
}

/** This gives the time from which one of these waits between moves is a stop. */
export function shortestStopMs(waitsMs: readonly number[]): number {
  // The tiles of one push move at the same instant.
  const waits = waitsMs.filter((ms) => ms > 0).sort((a, b) => a - b);
  const middle = waits.length >> 1;
  const median = waits[(waits.length - 1) >> 1] ?? 0;
  let limitMs = 0;
  let roots = 0;
  let squares = 0;
  for (const [taken, ms] of waits.slice(middle).entries()) {
    const isStop = ms >= bounded(limitMs, median);
    if (isStop && middle + taken + 1 > STEADY_SHARE * waits.length) break;
    roots += Math.sqrt(ms);
    squares += ms;
    const meanRoot = roots / (taken + 1);
    const deviation = Math.sqrt(Math.max(0, squares / (taken + 1) - meanRoot ** 2));
    limitMs = (meanRoot + DEVIATIONS * deviation) ** 2;
  }
  return bounded(limitMs, median);
}

function bounded(limitMs: number, medianMs: number): number {
  return Math.max(SHORTEST_STOP_MS, LEAST_FACTOR * medianMs, Math.min(limitMs, MOST_FACTOR * medianMs));
}

export function paceOf({ timesMs }: Pick<PlayedGame, 'timesMs'>): Pace {
  const waits = timesMs.slice(1).map((at, move) => at - timesMs[move]);
  const stopMs = shortestStopMs(waits);
  const steady = waits.slice(1).filter((ms) => ms < stopMs);
  return {
    moveMs: Math.max(1, mean(steady)),
    pausesMs: waits.map((ms) => (ms < stopMs ? 0 : ms)),
  };
}
