import type { Stars } from '../coach/method/index.ts';
import { manhattan, sizeKey } from '../puzzle/board.ts';
import { type GameRecord, present, replay } from '../puzzle/game-record.ts';
import { type Origin, standingOf } from '../puzzle/game.ts';
import { parseBoard } from '../puzzle/notation.ts';
import type { Score } from './score.ts';

/**
 * `ranked` and `practice` are wins. `abandoned` began ranked and was given up after its first move; `assisted`
 * began ranked and was won with a hint. Those two count as the worst in averages, so a bad start cannot be dodged.
 */
export const OUTCOMES = ['ranked', 'practice', 'assisted', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** This is a game of the history, without its board and log. */
export interface GameSummary extends Score {
  readonly outcome: Outcome;
  readonly origin: Origin;
  readonly timeMs: number;
  readonly day?: string;
}

/** This is a player's first win of one of a day's puzzles. */
export interface DailyResult extends GameSummary {
  readonly stars: Stars;
}

type GameFigures = Pick<GameSummary, 'size' | 'outcome' | 'moves' | 'timeMs'>;

/** Gives the result that the log proves. It is undefined for an illegal game, and for an unfinished one that was never ranked. */
export function judge(record: GameRecord): GameFigures | undefined {
  const game = replay(record);
  if (!game) return undefined;
  const atStart = standingOf({ origin: game.origin, helped: record.log.startsWith('h') });
  const beganRanked = atStart === 'ranked' && game.moves > 0;
  const result = { size: sizeKey(game.start), moves: game.moves, timeMs: game.timeMs };
  if (!game.won) return beganRanked ? { ...result, outcome: 'abandoned' } : undefined;
  if (!beganRanked) return { ...result, outcome: 'practice' };
  return { ...result, outcome: game.helped ? 'assisted' : 'ranked' };
}

/** Keeps the fields of a top-10 row, and no others. */
export function toScore({ id, size, playerId, name, moves, timeMs, finishedAt, par }: Score): Score {
  return { id, size, name, moves, timeMs, finishedAt, ...present({ playerId, par }) };
}

/** A 4×4 whose tiles are nearer home than this, in all, is only part of one. */
const WHOLE_DISTANCE = 20;

/** Tells whether a win is of a whole 4×4, without help. */
export function isWhole4x4({ size, outcome }: GameFigures, { origin, start, log }: GameRecord): boolean {
  if (size !== '4x4' || outcome !== 'practice') return size === '4x4' && outcome === 'ranked';
  const board = parseBoard(start);
  return origin !== 'medium' && !log.includes('h') && !!board && manhattan(board) >= WHOLE_DISTANCE;
}
