import * as v from 'valibot';
import { countSchema, idSchema, nameSchema, sizeKeySchema } from './schemas.ts';

/** The two orders of a top 10: fewest moves, and fastest. */
export const ORDERS = ['moves', 'time'] as const;
export type Order = (typeof ORDERS)[number];

/** The length of the solver's solution to a game's start board. */
export const shortestSchema = v.object({ moves: countSchema, shortest: v.boolean() });
export type Shortest = Readonly<v.InferOutput<typeof shortestSchema>>;

/** One row of a top 10. A row from Super15 has no time, no date and no replay. */
export const scoreSchema = v.object({
  /** The game's id. */
  id: idSchema,
  size: sizeKeySchema,
  /** Absent for a row from Super15, which has only its name. */
  playerId: v.optional(idSchema),
  /** Empty when the player has never given one. */
  name: nameSchema,
  moves: countSchema,
  timeMs: v.nullable(countSchema),
  /** Milliseconds since 1970. */
  finishedAt: v.nullable(countSchema),
  par: v.optional(shortestSchema),
});
export type Score = Readonly<v.InferOutput<typeof scoreSchema>>;

/** A finished game's rank, from 1, in each order that it entered. Empty for practice and outside the top 10. */
export type Places = Partial<Record<Order, number>>;
