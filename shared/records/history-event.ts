import * as v from 'valibot';
import type { GameRecord } from '../puzzle/game-record.ts';
import { judge, OUTCOMES } from './game-summary.ts';
import { nameOrNone } from './name.ts';
import {
  countSchema,
  daySchema,
  gameRecordSchema,
  idSchema,
  nameSchema,
  parSchema,
  parseObject,
  scoreSchema,
  sizeKeySchema,
  valid,
} from './schemas.ts';

/** Of every stored file, and of a backup. */
export const FORMAT_VERSION = 1;

/** `removed` marks a row that was taken out of the top 10 before it was exported. */
const rowEntries = { ...scoreSchema.entries, removed: v.optional(v.boolean()) };

const gameSchema = v.object({
  type: v.literal('game'),
  ...rowEntries,
  timeMs: countSchema,
  outcome: v.picklist(OUTCOMES),
  origin: gameRecordSchema.entries.origin,
  day: v.optional(daySchema),
});

const eventSchema = v.variant('type', [
  gameSchema,
  // A row with no game behind it: from Super15, or from the leaderboard when the history has lost the game.
  v.object({ type: v.literal('score'), ...rowEntries }),
  v.object({ type: v.literal('rename'), id: idSchema, name: nameSchema }),
  v.object({ type: v.literal('par'), id: idSchema, par: parSchema }),
  v.object({ type: v.literal('remove'), id: idSchema }),
  v.object({ type: v.literal('clear'), size: sizeKeySchema }),
  v.object({ type: v.literal('daily'), day: daySchema }),
]);

/** One line of the history. A game's line also holds its record, which is read only when it is needed. */
export type HistoryEvent = v.InferOutput<typeof eventSchema>;
export type GameEvent = Extract<HistoryEvent, { type: 'game' }>;
export type RowEvent = Extract<HistoryEvent, { type: 'game' | 'score' }>;

/** `variant` tries its options in turn and words a complaint about each, which a long history cannot afford. */
const SCHEMA_OF_TYPE = new Map<unknown, v.GenericSchema<unknown, HistoryEvent>>(
  eventSchema.options.map((schema) => [schema.entries.type.literal, schema]),
);

const RECORD_START = ',"start":"';

/** The board and the log come last, so that a reader can stop before them. */
export function formatEvent(event: HistoryEvent, record?: GameRecord): string {
  return JSON.stringify({ ...event, start: record?.start, log: record?.log, challenge: record?.challenge });
}

/** Trusts a game's summary and skips its log, which is most of the line. */
export function readEvent(line: string): HistoryEvent | undefined {
  const cut = line.indexOf(RECORD_START);
  const whole = line.endsWith('"}') && !line.includes('\0');
  const summary = cut > 0 && whole ? parseObject(`${line.slice(0, cut)}}`) : undefined;
  if (summary && v.is(gameSchema, summary)) return summary;
  const fields = parseObject(line);
  const schema = SCHEMA_OF_TYPE.get(fields?.type);
  return schema && valid(schema, fields);
}

export function readRecord(line: string): GameRecord | undefined {
  return valid(gameRecordSchema, gameFields(line));
}

/** A slip such as a stray comma makes a game's line no JSON, but leaves its fields readable one by one. */
function gameFields(line: string): Record<string, unknown> | undefined {
  const fields = parseObject(line);
  // The pieces of two lines must not pass for one game.
  if (fields || line.includes('\0') || line.split('"type":').length !== 2) return fields;
  const pairs = line.match(/"\w{1,10}":\s?("[^"\\]*(\\.[^"\\]*){0,1000}"|\d+|true)/g) ?? [];
  return parseObject(`{${pairs.join()}}`);
}

type Details = Pick<GameEvent, 'name' | 'finishedAt' | 'par' | 'removed'>;

/** The event for a record, with the result that its log proves. */
export function gameEvent(record: GameRecord, details: Details): GameEvent | undefined {
  const verdict = judge(record);
  const { id, origin, day } = record;
  const { name, finishedAt, par, removed } = details;
  // Checked, so that no line is written that could not be read back.
  return (
    verdict &&
    valid(gameSchema, {
      type: 'game',
      id,
      ...verdict,
      name: nameOrNone(name),
      finishedAt,
      origin,
      day,
      par,
      removed,
    })
  );
}

/** Saves what it can of a game's line with a bad field: the log gives the result again. */
export function salvageGame(line: string): { event: GameEvent; record: GameRecord } | undefined {
  const fields = gameFields(line);
  const record = valid(gameRecordSchema, fields);
  if (!fields || !record) return undefined;
  const event = gameEvent(record, {
    name: valid(nameSchema, fields.name) ?? '',
    finishedAt: valid(countSchema, fields.finishedAt) ?? null,
    par: valid(parSchema, fields.par),
    removed: fields.removed === true || undefined,
  });
  return event && { event, record };
}
