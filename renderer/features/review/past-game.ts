import { replay, type TimedMove, timedMoves } from '../../../shared/puzzle/game-record.ts';
import type { WatchedGame } from '../../state/navigation.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Playback } from '../../state/playback.ts';

/** The pace of a pasted solution that has none of its own. */
const STEADY_MOVE_MS = 300;

/** A stored game, read for watching. */
export interface PastGame {
  readonly line: LineOfPlay;
  readonly timedMoves: readonly TimedMove[];
  readonly won: boolean;
  /** False when the times are only a pace to watch it at. */
  readonly hasClock: boolean;
}

/** For the live game, or one that main has loaded or Open Board has read: all are legal. */
export function readPastGame(record: WatchedGame): PastGame {
  const { start, won, timeMs } = replay(record)!;
  const timed = timedMoves(record);
  const isPaced = record.pasted !== undefined && timeMs === 0;
  const moveMs = record.pasted?.moveMs ?? STEADY_MOVE_MS;
  const moves = timed.map(({ direction }) => direction);
  return {
    line: new LineOfPlay(start, moves),
    timedMoves: isPaced ? timed.map((move, at) => ({ ...move, atMs: Math.round(at * moveMs) })) : timed,
    won,
    hasClock: !isPaced || record.pasted?.moveMs !== undefined,
  };
}

export function playbackOf({ timedMoves }: PastGame): Playback {
  return new Playback(timedMoves.map(({ atMs }) => atMs));
}
