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
import { parSchema, scoreSchema } from '../../../shared/records/score.ts';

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
  // A row with no game behind it: from Super15, or from the leaderboard when the history has lost the game.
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

/** The row for a record, with the result that its log proves. Undefined for one that could not be read back. */
export function gameRow(
  record: GameRecord,
  { name, finishedAt, par, removed }: Pick<GameRow, 'name' | 'finishedAt' | 'par' | 'removed'>,
): GameRow | undefined {
  const verdict = valid(gameRecordSchema, record) && judge(record);
  // The schema leaves out the fields that a row does not have.
  return (
    verdict &&
    valid(gameSchema, {
      ...record,
      ...verdict,
      type: 'game',
      name: nameOrNone(name),
      finishedAt,
      par,
      removed,
    })
  );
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
        par: valid(parSchema, fields?.par),
        removed: fields?.removed === true || undefined,
      }));
  return event && { event, record };
}
