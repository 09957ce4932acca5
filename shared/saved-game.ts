import * as v from 'valibot';
import { type Kind, kindSchema, type Place, placeOf, type Rules, rulesOf } from './kinds.ts';
import { type SizeKey, sizeKey } from './puzzle/board.ts';
import { parseBoard } from './puzzle/notation.ts';
import { countSchema, gameRecordSchema } from './records/schemas.ts';

export const savedGameSchema = v.object({
  record: gameRecordSchema,
  /** The clock runs on between moves, so the log alone does not tell the time. */
  clockMs: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  kind: kindSchema,
  /** This is what the clock showed at this board's first move. */
  leadMs: v.optional(countSchema),
});

/** This is an unfinished game. */
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

/** This tells a player which unfinished game is meant, and gives away none of its tiles. */
export interface UnfinishedSummary {
  readonly kind: Kind;
  /** This is the size of the board that is in play. */
  readonly size: SizeKey;
  /** The solved boards of a speed attempt count too. */
  readonly moves: number;
}

export function summaryOf({ record, kind }: SavedGame): UnfinishedSummary {
  const earlier = kind.name === 'speed' ? kind.earlier : [];
  const onThisBoard = record.log.match(/[UDLRzy]/g)?.length ?? 0;
  const moves = earlier.reduce((sum, board) => sum + board.moves, onThisBoard);
  return { kind, size: sizeKey(parseBoard(record.start)!), moves };
}

export function placeOfSaved(saved: SavedGame): Place {
  return placeOf(saved.kind, summaryOf(saved).size);
}

export function rulesOfSaved({ kind, record }: SavedGame): Rules {
  return rulesOf(kind, record.log.includes('h'));
}

/** Nothing has happened in it, and the next deal is as good. A board that was opened or restarted is the player's choice. */
export function isFreshDeal({ record, kind, clockMs }: SavedGame): boolean {
  const isChosen = ['custom', 'challenge', 'repeat'].includes(record.origin) && kind.name !== 'daily';
  // A blindfold's clock, and that of a relay's later boards, run before the first move.
  const isTimed =
    kind.name === 'speed' && (kind.earlier.length > 0 || (kind.event === 'blindfold' && clockMs > 0));
  return record.log === '' && !isChosen && !isTimed;
}

/** Gives the one of `games` that would have to end for `game` to take its place. */
export function rivalOf(game: SavedGame, games: readonly SavedGame[]): SavedGame | undefined {
  const place = placeOfSaved(game);
  return games.find(
    (other) => other.record.id !== game.record.id && !isFreshDeal(other) && placeOfSaved(other) === place,
  );
}

/** A day has only one ranked attempt, so any other at its Daily Puzzle is practice. */
export function asSecondAttempt(game: SavedGame, day: string): SavedGame {
  const record = { ...game.record, origin: 'repeat' as const };
  return { ...game, record, kind: { name: 'daily', day, attempt: 'again' } };
}
