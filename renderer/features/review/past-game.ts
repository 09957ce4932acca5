import { type GameRecord, replay, type TimedMove, timedMoves } from '../../../shared/puzzle/game-record.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Playback } from './playback.ts';

/** A stored game, read for watching. */
export interface PastGame {
  readonly line: LineOfPlay;
  readonly timedMoves: readonly TimedMove[];
  readonly won: boolean;
  readonly helped: boolean;
}

/** For the live game, or one that main has loaded: both are legal. */
export function readPastGame(record: GameRecord): PastGame {
  const { start, won, helped } = replay(record)!;
  const timed = timedMoves(record);
  return {
    line: new LineOfPlay(
      start,
      timed.map(({ direction }) => direction),
    ),
    timedMoves: timed,
    won,
    helped,
  };
}

export function playbackOf({ timedMoves }: PastGame): Playback {
  return new Playback(timedMoves.map(({ atMs }) => atMs));
}
