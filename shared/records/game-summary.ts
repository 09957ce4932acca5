import type { Stars } from '../coach/stars.ts';
import { sizeKey } from '../puzzle/board.ts';
import { type GameRecord, replay } from '../puzzle/game-record.ts';
import { isRanked, type Origin } from '../puzzle/game.ts';
import type { Score } from './score.ts';

/**
 * `ranked` and `practice` are wins. `abandoned` began ranked and was given up after its first move; `assisted`
 * began ranked and was won with a hint. Those two count as the worst in averages, so a bad start cannot be dodged.
 */
export const OUTCOMES = ['ranked', 'practice', 'assisted', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A game of the history, without its board and log. */
export interface GameSummary extends Score {
  readonly outcome: Outcome;
  readonly origin: Origin;
  readonly timeMs: number;
  readonly day?: string;
}

/** A player's first win of one of a day's puzzles. */
export interface DailyResult extends GameSummary {
  readonly stars: Stars;
}

type Verdict = Pick<GameSummary, 'size' | 'outcome' | 'moves' | 'timeMs'>;

/** What the log proves. Undefined for an illegal game, and for an unfinished one that was never ranked. */
export function judge(record: GameRecord): Verdict | undefined {
  const game = replay(record);
  if (!game) return undefined;
  const beganRanked = isRanked({ origin: game.origin, helped: record.log.startsWith('h') }) && game.moves > 0;
  const result = { size: sizeKey(game.start), moves: game.moves, timeMs: game.timeMs };
  if (!game.won) return beganRanked ? { ...result, outcome: 'abandoned' } : undefined;
  if (!beganRanked) return { ...result, outcome: 'practice' };
  return { ...result, outcome: game.helped ? 'assisted' : 'ranked' };
}

/** The fields of a top-10 row, and no others. */
export function toScore({ id, size, name, moves, timeMs, finishedAt, par }: Score): Score {
  return { id, size, name, moves, timeMs, finishedAt, ...(par && { par }) };
}
