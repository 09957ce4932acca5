import * as v from 'valibot';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import { judge, OUTCOMES } from '../../../shared/records/game-summary.ts';
import { nameOrNone } from '../../../shared/records/name.ts';
import {
  countSchema,
  daySchema,
  gameRecordSchema,
  nameSchema,
  parseObject,
  sizeKeySchema,
  valid,
} from '../../../shared/records/schemas.ts';
import { shortestSchema, scoreSchema } from '../../../shared/records/score.ts';

/** A backup is these lines under a header. Formats 1 to 3 all wrote version 1. */
export const BACKUP_VERSION = 4;

/** `removed` marks a row that was taken out of the top 10 before it was exported. */
const rowEntries = { ...scoreSchema.entries, removed: v.optional(v.boolean()) };

const gameSchema = v.object({
  type: v.literal('game'),
  ...rowEntries,
  timeMs: countSchema,
  outcome: v.picklist(OUTCOMES),
  origin: gameRecordSchema.entries.origin,
  day: v.optional(daySchema),
  picture: gameRecordSchema.entries.picture,
});

const eventSchema = v.variant('type', [
  gameSchema,
  // A score has no game behind it. It comes from Super15, or from the top 10's file when the game was lost.
  v.object({ type: v.literal('score'), ...rowEntries }),
  v.object({
    type: v.literal('daily'),
    day: daySchema,
    player: v.optional(nameSchema, ''),
    size: v.optional(sizeKeySchema, '4x4'),
  }),
]);

export type HistoryEvent = v.InferOutput<typeof eventSchema>;
export type GameRow = Extract<HistoryEvent, { type: 'game' }>;
export type Row = Extract<HistoryEvent, { type: 'game' | 'score' }>;

export function formatLine(event: HistoryEvent, record?: GameRecord): string {
  const { start, log, challenge, coached } = record ?? {};
  // The header of a backup has each name's id.
  return JSON.stringify({ ...event, playerId: undefined, start, log, challenge, coached });
}

/** Gives the row with the result that the log proves, or undefined if such a row could not be read back. */
export function gameRow(
  record: GameRecord,
  { name, finishedAt, par, removed }: Pick<GameRow, 'name' | 'finishedAt' | 'par' | 'removed'>,
): GameRow | undefined {
  const verdict = valid(gameRecordSchema, record) && judge(record);
  if (!verdict) return undefined;
  // The schema leaves out the fields that a row does not have.
  const fields = { ...record, ...verdict, name: nameOrNone(name), finishedAt, par, removed };
  return valid(gameSchema, { ...fields, type: 'game' });
}

/** A game with a bad field is kept, as its log gives the result again. */
export function readLine(line: string): { event: HistoryEvent; record?: GameRecord } | undefined {
  const fields = parseObject(line);
  const record = fields?.type === 'game' ? valid(gameRecordSchema, fields) : undefined;
  const event =
    valid(eventSchema, fields) ??
    (record &&
      gameRow(record, {
        name: valid(nameSchema, fields?.name) ?? '',
        finishedAt: valid(countSchema, fields?.finishedAt) ?? null,
        par: valid(shortestSchema, fields?.par),
        removed: fields?.removed === true || undefined,
      }));
  return event && { event, record };
}
