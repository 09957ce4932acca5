import * as v from 'valibot';
import { caseTrySchema } from '../../shared/coach/trainer/index.ts';
import { AVATARS } from '../../shared/players.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import {
  countSchema,
  cropSchema,
  idSchema,
  isObject,
  nameSchema,
  progressSchema,
  valid,
  validItems,
} from '../../shared/records/schemas.ts';
import { removalSchema } from '../../shared/records/removals.ts';
import { solveSchema } from '../../shared/speed/solves.ts';
import { jpegSchema } from '../storage/tables/photo-table.ts';
import { readSettings } from '../storage/files/read-settings.ts';
import { readSavedGame } from '../storage/migrations/released-kind.ts';

type Schema<Value> = v.GenericSchema<unknown, Value>;
type Lenient<Value> = v.OptionalSchema<Schema<Value>, undefined>;

// A bad field, or a bad item of a list, costs only itself.
const orNone = <Value>(schema: Schema<Value>): Lenient<Value> => v.fallback(v.optional(schema), undefined);
const readAs = <Stored, Value>(schema: Schema<Stored>, read: (stored: Stored) => Value): Lenient<Value> =>
  orNone(v.pipe(schema, v.transform(read)));
const listOf = <Item>(schema: Schema<Item>): Lenient<Item[]> =>
  readAs(v.array(v.unknown()), (list) => validItems(schema, list));

const name = v.fallback(v.pipe(nameSchema, v.transform(nameOrNone)), '');
/** Before version 4 a player had one unfinished game, and that of whoever was playing stood beside the list of players. */
const game = readAs(v.unknown(), readSavedGame);

const playerSchema = v.object({
  id: orNone(idSchema),
  name,
  avatar: orNone(v.picklist(AVATARS)),
  settings: readAs(v.looseObject({}), (fields) => readSettings(fields).value),
  game,
  games: readAs(v.array(v.unknown()), (list) => list.flatMap((each) => readSavedGame(each) ?? [])),
  progress: orNone(progressSchema),
  solves: listOf(solveSchema),
  training: listOf(caseTrySchema),
});

const fromBase64 = (text: string): Uint8Array<ArrayBuffer> => Buffer.from(text, 'base64');
const photoSchema = v.object({
  crop: v.fallback(cropSchema, 0.5),
  jpeg: v.pipe(v.string(), v.transform(fromBase64), jpegSchema),
});

/** This is the first line of a backup. A history file passes too, as a backup with nothing but its games. */
export const headerSchema = v.object({
  format: v.picklist(['fifteen-backup', 'fifteen-history']),
  version: v.pipe(countSchema, v.minValue(1)),
  exportedAt: orNone(countSchema),
  /** So many games and scores follow. The count shows whether the file was cut short. */
  rows: v.fallback(countSchema, 0),
  /** These are the computer's settings, and the settings and name of whoever was playing. */
  settings: readAs(v.looseObject({ lastName: name }), (fields) => ({
    playing: fields.lastName,
    values: readSettings(fields).value,
  })),
  game,
  /** Version 1 wrote none. */
  players: listOf(playerSchema),
  photos: listOf(photoSchema),
  removals: listOf(removalSchema),
});

export type BackupHeader = v.InferOutput<typeof headerSchema>;
/** This is what a backup holds of a player, besides their games. */
export type BackedUpPlayer = v.InferOutput<typeof playerSchema>;

function lengthOf(part: unknown): number {
  return Array.isArray(part) ? part.length : Number(part !== undefined && part !== null);
}

/** Counts the things that the fields of a header, or of one of its players, name and that could not be read. */
function damagedIn(
  fields: unknown,
  read: Record<string, unknown> | undefined,
  parts: readonly string[],
): number {
  if (!isObject(fields) || !read) return 0;
  const hasBadSetting = isObject(fields.settings) && !readSettings(fields.settings).intact;
  return parts.reduce(
    (sum, part) => sum + lengthOf(fields[part]) - lengthOf(read[part]),
    Number(hasBadSetting),
  );
}

export function countDamagedParts(fields: Record<string, unknown>, header: BackupHeader): number {
  const players: unknown[] = Array.isArray(fields.players) ? fields.players : [];
  const ofPlayer = ['settings', 'game', 'games', 'progress', 'solves', 'training'];
  return players.reduce<number>(
    (sum, player) => sum + damagedIn(player, valid(playerSchema, player), ofPlayer),
    damagedIn(fields, header, ['settings', 'game', 'players', 'photos', 'removals']),
  );
}
