import type { PlayedGame } from '../../solver/played/played-game.ts';
import { mean } from '../../sums.ts';

/** A pause is this many times the player's usual time between moves, and longer than it takes to react. */
const PAUSE_FACTOR = 5;
const SHORTEST_PAUSE_MS = 300;

export interface Pace {
  /** The mean time of a move, without the pauses. At least 1, so that a game without times is judged by its moves. */
  readonly moveMs: number;
  /** For each move, the pause before it, or 0. */
  readonly pausesMs: readonly number[];
}

export function paceOf({ timesMs }: PlayedGame): Pace {
  const waits = timesMs.slice(1).map((at, move) => at - timesMs[move]);
  // The tiles of one push move at the same instant.
  const timed = waits.filter((ms) => ms > 0).sort((a, b) => a - b);
  const shortestPause = Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * (timed[(timed.length - 1) >> 1] ?? 0));
  const steady = waits.slice(1).filter((ms) => ms < shortestPause);
  return {
    moveMs: Math.max(1, mean(steady)),
    pausesMs: waits.map((ms) => (ms < shortestPause ? 0 : ms)),
  };
}
