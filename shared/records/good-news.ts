import type { Finish } from '../ipc.ts';

/** Less than this share of the usual is no news. */
const NOTICEABLE = 0.05;

export type GoodNews =
  | { kind: 'streak'; days: number }
  | { kind: 'bestTime' | 'fewestMoves' }
  | { kind: 'fewerMoves'; moves: number }
  | { kind: 'faster'; seconds: number };

/** Gives the kindest true thing to say of a win beside the player's own record, if there is one. */
export function goodNewsOf({ score, bestIn, usual, streak = 0 }: Finish): GoodNews | undefined {
  if (streak > 0) return { kind: 'streak', days: streak };
  if (bestIn.length > 0) return { kind: bestIn.includes('time') ? 'bestTime' : 'fewestMoves' };
  if (!usual) return undefined;
  const moves = usual.moves - score.moves;
  const ms = usual.timeMs - (score.timeMs ?? Infinity);
  const byMoves = moves >= 1 ? moves / usual.moves : 0;
  const byTime = ms >= 1000 ? ms / usual.timeMs : 0;
  if (Math.max(byMoves, byTime) < NOTICEABLE) return undefined;
  return byMoves >= byTime
    ? { kind: 'fewerMoves', moves: Math.round(moves) }
    : { kind: 'faster', seconds: Math.round(ms / 1000) };
}
