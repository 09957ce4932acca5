import * as v from 'valibot';
import { replay, type SavedGame } from '../puzzle/game-record.ts';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../settings.ts';
import type { Leaderboard } from './leaderboard.ts';
import {
  countSchema,
  daySchema,
  gameRecordSchema,
  isObject,
  savedGameSchema,
  scoreSchema,
  sizeKeySchema,
  valid,
} from './schemas.ts';

/** What could be kept of a file's fields. A reader returns undefined when that is nothing. */
export interface Salvage<Value> {
  readonly value: Value;
  readonly intact: boolean;
}

type Fields = Record<string, unknown>;

/** A setting that is absent or bad takes its value from `fallback`. */
export function readSettings(fields: Fields, fallback = DEFAULT_SETTINGS): Salvage<Settings> | undefined {
  const given = Object.entries(settingsSchema.entries).filter(([key]) => fields[key] !== undefined);
  if (given.length === 0) return undefined;
  const good = given.flatMap(([key, schema]) => {
    const value = valid<unknown>(schema, fields[key]);
    return value === undefined ? [] : [[key, value] as const];
  });
  return { value: { ...fallback, ...Object.fromEntries(good) }, intact: good.length === given.length };
}

export interface CurrentGameFile {
  readonly game: SavedGame | null;
}

export function readCurrentGame({ game }: Fields): Salvage<CurrentGameFile> | undefined {
  if (game === null) return { value: { game }, intact: true };
  if (!isObject(game)) return undefined;
  const record = valid(gameRecordSchema, game.record);
  const played = record && replay(record);
  if (!played) return undefined;
  const clockMs = valid(savedGameSchema.entries.clockMs, game.clockMs);
  return { value: { game: { record, clockMs: clockMs ?? played.timeMs } }, intact: clockMs !== undefined };
}

export interface LeaderboardFile extends Leaderboard {
  /** The length of the history that it sums up, or null when it is not known to match any. */
  readonly historyBytes: number | null;
}

export function readLeaderboard(fields: Fields): Salvage<LeaderboardFile> | undefined {
  if (!Array.isArray(fields.scores)) return undefined;
  const historyBytes = valid(v.nullable(countSchema), fields.historyBytes);
  let intact = historyBytes !== undefined;
  const goodItems = <Item>(schema: v.GenericSchema<unknown, Item>, list: unknown): Item[] => {
    const items = Array.isArray(list) ? list.flatMap((item) => valid(schema, item) ?? []) : [];
    intact &&= Array.isArray(list) && items.length === list.length;
    return items;
  };
  const board = {
    scores: goodItems(scoreSchema, fields.scores),
    recent: goodItems(scoreSchema, fields.recent),
    sizes: goodItems(sizeKeySchema, fields.sizes),
    days: goodItems(daySchema, fields.days),
  };
  return { value: { historyBytes: intact ? (historyBytes ?? null) : null, ...board }, intact };
}

/** The format version that a file or a header states, if it states one. */
export function versionOf(fields: Fields | undefined): number | undefined {
  return valid(countSchema, fields?.version);
}
