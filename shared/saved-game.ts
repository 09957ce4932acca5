import * as v from 'valibot';
import { kindSchema } from './kinds.ts';
import { type SizeKey, sizeKey } from './puzzle/board.ts';
import { replay } from './puzzle/game-record.ts';
import { countSchema, gameRecordSchema } from './records/schemas.ts';

export const savedGameSchema = v.object({
  record: gameRecordSchema,
  /** The clock runs on between moves, so the log alone does not tell the time. */
  clockMs: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  /** Versions 1 and 2 saved none. */
  kind: v.optional(kindSchema),
  /** What the clock showed at this board's first move. */
  leadMs: v.optional(countSchema),
});

/** An unfinished game. */
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

/** Enough to tell one unfinished game from another. */
export interface Glimpse {
  readonly size: SizeKey;
  readonly moves: number;
}

/** Undefined for a game that has no move yet, on any of its boards. */
export function glimpseOf(saved: SavedGame | undefined): Glimpse | undefined {
  const game = saved && replay(saved.record);
  if (!game) return undefined;
  const earlier = saved.kind?.name === 'speed' ? saved.kind.earlier : [];
  const moves = earlier.reduce((sum, board) => sum + board.moves, game.moves);
  return moves > 0 ? { size: sizeKey(game.start), moves } : undefined;
}
