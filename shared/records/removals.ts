import * as v from 'valibot';
import type { Player } from '../players.ts';
import type { SizeKey } from '../puzzle/board.ts';
import type { Solve } from '../speed/solves.ts';
import { localDay } from './days.ts';
import { countSchema, daySchema, idSchema } from './schemas.ts';
import type { Score } from './score.ts';

/** What is removed can be restored on this many further days on which the game is used. */
export const DAYS_KEPT = 30;

export const removableSchema = v.object({
  kind: v.picklist(['score', 'table', 'solve', 'photo', 'player']),
  /** A table is known by its size, and anything else by its id. */
  subject: idSchema,
});
export type Removable = v.InferOutput<typeof removableSchema>;

/** The mark on something that a player has removed. The thing itself stays stored until the mark is old. */
export const removalSchema = v.object({
  ...removableSchema.entries,
  /** `given` marks a Daily Puzzle that left the top 10 by being given away. Its subject is the player who had it. */
  kind: v.picklist([...removableSchema.entries.kind.options, 'given']),
  id: idSchema,
  /** The date is only shown. It decides nothing, because the clock may be wrong. */
  removedAt: countSchema,
  /** These games left the top 10, or are hidden with a solve. */
  games: v.array(idSchema),
  /** The game has been used on these days, of which the first is the day of the removal. */
  days: v.array(daySchema),
});
export type Removal = v.InferOutput<typeof removalSchema>;

/** Gives the parts of a mark that is made at that moment. */
export function markedAt(now: Date): Pick<Removal, 'removedAt' | 'days'> {
  return { removedAt: now.getTime(), days: [localDay(now)] };
}

/** The count is 0 on the last day on which the removal can be restored. */
export function daysLeft({ days }: Removal): number {
  return DAYS_KEPT + 1 - days.length;
}

/** This is enough for a player to know the thing again. */
export type RemovedThing =
  | { readonly kind: 'score'; readonly score: Score }
  | { readonly kind: 'table'; readonly size: SizeKey }
  | { readonly kind: 'solve'; readonly solve: Solve; readonly name: string }
  | { readonly kind: 'photo'; readonly jpeg: Uint8Array<ArrayBuffer>; readonly crop: number }
  | { readonly kind: 'player'; readonly player: Player };

/** A row of Recently removed. */
export type Removed = RemovedThing & Pick<Removal, 'id' | 'removedAt'> & { readonly daysLeft: number };
