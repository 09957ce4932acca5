import { type GameRecord, replay, type TimedMove } from '../../../shared/puzzle/game-record.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Playback } from './playback.ts';

/** A stored game, read for watching. */
export interface PastGame {
  readonly line: LineOfPlay;
  readonly timedMoves: readonly TimedMove[];
  readonly won: boolean;
  readonly helped: boolean;
}

/** Undefined when the record breaks the rules. */
export function readPastGame(record: GameRecord): PastGame | undefined {
  const timedMoves: TimedMove[] = [];
  const game = replay(record, ({ lastMove, timeMs }) => {
    if (lastMove) timedMoves.push({ direction: lastMove, atMs: timeMs });
  });
  const moves = timedMoves.map(({ direction }) => direction);
  return game && { line: new LineOfPlay(game.start, moves), timedMoves, won: game.won, helped: game.helped };
}

export function playbackOf({ timedMoves }: PastGame): Playback {
  return new Playback(timedMoves.map(({ atMs }) => atMs));
}
