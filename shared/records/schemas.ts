import * as v from 'valibot';
import type { SizeKey } from '../puzzle/board.ts';
import type { GameRecord } from '../puzzle/game-record.ts';
import { ORIGINS } from '../puzzle/game.ts';
import { MAX_NAME_UNITS } from './name.ts';

/** This is about 200,000 moves. */
const MAX_LOG_LENGTH = 1_000_000;
/** This is the last moment that a Date can hold. */
const MAX_INSTANT = 8.64e15;

// Each is one check and not a pipe of several, because a long history runs these a million times.
const matching = <Text extends string>(pattern: RegExp): v.GenericSchema<Text> =>
  v.custom<Text>((input) => typeof input === 'string' && pattern.test(input));
const text = (limit: number): v.GenericSchema<string> =>
  v.custom<string>((input) => typeof input === 'string' && input.length <= limit);

export const countSchema = v.custom<number>(
  (input) => typeof input === 'number' && Number.isInteger(input) && input >= 0 && input <= MAX_INSTANT,
);
export const idSchema = matching(/^[\w-]{1,64}$/);
export const daySchema = matching(/^\d{4}-\d\d-\d\d$/);
export const sizeKeySchema = matching<SizeKey>(/^([2-9]|10)x([2-9]|10)$/);
/** This only bounds the text: `checkName` says whether it is a name. */
export const nameSchema = text(MAX_NAME_UNITS);
export const cropSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const progressSchema = v.record(idSchema, countSchema);

/** This checks only the shape: `replay` says whether the game is legal. */
export const gameRecordSchema = v.object({
  id: idSchema,
  origin: v.picklist(ORIGINS),
  day: v.optional(daySchema),
  picture: v.optional(idSchema),
  start: text(300),
  log: text(MAX_LOG_LENGTH),
  challenge: v.optional(text(MAX_LOG_LENGTH)),
  coached: v.optional(text(MAX_LOG_LENGTH)),
}) satisfies v.GenericSchema<GameRecord>;

/** Gives the input as the schema's type, or undefined. */
export function valid<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value | undefined {
  const result = v.safeParse(schema, input);
  return result.success ? result.output : undefined;
}

/** Gives the items of a list that are valid. */
export function validItems<Item>(schema: v.GenericSchema<unknown, Item>, list: unknown): Item[] {
  return Array.isArray(list) ? list.flatMap((item) => valid(schema, item) ?? []) : [];
}

/** Gives the fields of a JSON object, or undefined for any other text. */
export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const data: unknown = JSON.parse(json);
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}
