import * as v from 'valibot';
import type { CourseProgress } from '../../shared/coach/course.ts';
import { type CaseTry, caseTrySchema } from '../../shared/coach/training-log.ts';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { AVATARS } from '../../shared/players.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import type { ImportFault } from '../../shared/records/import-report.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import {
  countSchema,
  cropSchema,
  idSchema,
  isObject,
  nameSchema,
  parseObject,
  progressSchema,
  valid,
} from '../../shared/records/schemas.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import type { Settings } from '../../shared/settings.ts';
import { type Solve, solveSchema } from '../../shared/speed/solves.ts';
import { LINES_VERSION } from '../storage/history-lines.ts';
import type { Arrival } from '../storage/match-players.ts';
import { readSettings } from '../storage/read-settings.ts';
import { readSavedGame } from '../storage/version-1.ts';

/** What a backup holds of a player, besides their games. */
export interface BackedUpPlayer extends Arrival {
  readonly settings?: Partial<Settings>;
  readonly game?: SavedGame;
  readonly progress?: CourseProgress;
  readonly solves?: readonly Solve[];
  readonly training?: readonly CaseTry[];
}

export interface BackedUpPhoto {
  readonly crop: number;
  readonly jpeg: Uint8Array;
}

/** The first line of a backup. The others are lines of a history. */
export interface BackupHeader {
  readonly exportedAt: number | null;
  /** The games and scores that follow, by which a file that is cut short is known. */
  readonly rows: number;
  /** The name of whoever was playing, whose settings, with the computer's, and game these are. */
  readonly playing: string;
  readonly settings?: Partial<Settings>;
  readonly game?: SavedGame;
  /** Version 1 wrote none. */
  readonly players?: readonly BackedUpPlayer[];
  readonly photos: readonly BackedUpPhoto[];
}

export function formatBackupHeader({ photos, playing, ...header }: BackupHeader): string {
  return JSON.stringify({
    format: 'fifteen-backup',
    version: LINES_VERSION,
    ...header,
    settings: { ...header.settings, lastName: playing },
    photos: photos.map(({ crop, jpeg }) => ({ crop, jpeg: Buffer.from(jpeg).toString('base64') })),
  });
}

const settingsIn = (fields: unknown): Partial<Settings> | undefined =>
  isObject(fields) ? readSettings(fields).value : undefined;

const nameIn = (field: unknown): string => nameOrNone(valid(nameSchema, field) ?? '');

const validItems = <Item>(schema: v.GenericSchema<unknown, Item>, list: unknown): Item[] =>
  Array.isArray(list) ? list.flatMap((item) => valid(schema, item) ?? []) : [];

function readPlayer(fields: Record<string, unknown>): BackedUpPlayer {
  return {
    id: valid(idSchema, fields.id),
    name: nameIn(fields.name),
    avatar: valid(v.picklist(AVATARS), fields.avatar),
    settings: settingsIn(fields.settings),
    game: readSavedGame(fields.game),
    progress: valid(progressSchema, fields.progress),
    solves: validItems(solveSchema, fields.solves),
    training: validItems(caseTrySchema, fields.training),
  };
}

function readPhoto({ crop, jpeg }: Record<string, unknown>): BackedUpPhoto[] {
  const bytes = Buffer.from(typeof jpeg === 'string' ? jpeg : '', 'base64');
  const isSound = bytes.length > 0 && bytes.length <= MAX_COPY_BYTES;
  return isSound ? [{ crop: valid(cropSchema, crop) ?? 0.5, jpeg: bytes }] : [];
}

/** A history file passes too, as a backup with nothing but its games. */
export function readBackupHeader(text: string, line: number): Result<BackupHeader, ImportFault> {
  const fields = parseObject(text);
  const version = valid(countSchema, fields?.version);
  if (!version || (fields?.format !== 'fifteen-backup' && fields?.format !== 'fifteen-history'))
    return failure({ kind: 'not-a-backup', line });
  if (version > LINES_VERSION) return failure({ kind: 'newer-version', version });
  const objectsIn = (list: unknown): Record<string, unknown>[] | undefined =>
    Array.isArray(list) ? list.filter(isObject) : undefined;
  return success({
    exportedAt: valid(countSchema, fields.exportedAt) ?? null,
    rows: valid(countSchema, fields.rows) ?? 0,
    playing: isObject(fields.settings) ? nameIn(fields.settings.lastName) : '',
    settings: settingsIn(fields.settings),
    game: readSavedGame(fields.game),
    players: objectsIn(fields.players)?.map(readPlayer),
    photos: objectsIn(fields.photos)?.flatMap(readPhoto) ?? [],
  });
}
