import * as v from 'valibot';
import { countSchema, idSchema, nameSchema, sizeKeySchema } from './schemas.ts';

/** A top 10 goes by fewest moves or by time. */
export const ORDERS = ['moves', 'time'] as const;
export type Order = (typeof ORDERS)[number];

/** This is the length of the solver's solution to a game's start board. */
export const shortestSchema = v.object({ moves: countSchema, shortest: v.boolean() });
export type Shortest = Readonly<v.InferOutput<typeof shortestSchema>>;

/** This is one row of a top 10. A row from Super15 has no time, no date and no replay. */
export const scoreSchema = v.object({
  /** This is the game's id. */
  id: idSchema,
  size: sizeKeySchema,
  /** A row from Super15 has no player, only a name. */
  playerId: v.optional(idSchema),
  /** It is empty if the player has never given one. */
  name: nameSchema,
  moves: countSchema,
  timeMs: v.nullable(countSchema),
  /** This is in milliseconds since 1970. */
  finishedAt: v.nullable(countSchema),
  par: v.optional(shortestSchema),
});
export type Score = Readonly<v.InferOutput<typeof scoreSchema>>;

/** This is a win's rank, from 1, in each top 10 that it entered. Practice enters none. */
export type Places = Partial<Record<Order, number>>;
