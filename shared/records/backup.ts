import type { SavedGame } from '../puzzle/game-record.ts';
import { failure, type Result, success } from '../result.ts';
import type { Settings } from '../settings.ts';
import { FORMAT_VERSION, gameEvent, readRecord, type RowEvent } from './history-event.ts';
import type { ImportFault } from './import-report.ts';
import { nameOrNone } from './name.ts';
import { countSchema, isObject, parseObject, valid } from './schemas.ts';
import { readCurrentGame, readSettings, versionOf } from './stored-forms.ts';

/** About two million games. */
export const MAX_BACKUP_BYTES = 2 * 1024 ** 3;

/** The first line of a backup. The others are lines of a history. */
export interface BackupHeader {
  readonly exportedAt: number | null;
  /** The games and scores that follow, by which a file that is cut short is known. */
  readonly rows: number;
  readonly settings?: Settings;
  readonly game?: SavedGame;
}

export function formatBackupHeader(header: BackupHeader): string {
  return JSON.stringify({ format: 'fifteen-backup', version: FORMAT_VERSION, ...header });
}

/** A history file passes too, as a backup with nothing but its games. */
export function readBackupHeader(text: string, line: number): Result<BackupHeader, ImportFault> {
  const fields = parseObject(text);
  const version = versionOf(fields);
  if (!version || (fields?.format !== 'fifteen-backup' && fields?.format !== 'fifteen-history'))
    return failure({ kind: 'not-a-backup', line });
  if (version > FORMAT_VERSION) return failure({ kind: 'newer-version', version });
  return success({
    exportedAt: valid(countSchema, fields.exportedAt) ?? null,
    rows: valid(countSchema, fields.rows) ?? 0,
    settings: isObject(fields.settings) ? readSettings(fields.settings)?.value : undefined,
    game: readCurrentGame(fields)?.value.game ?? undefined,
  });
}

/** The row as it may enter the history: a game's result is what its log proves, whatever the line claims. */
export function verifiedRow(row: RowEvent, line: string): RowEvent | undefined {
  if (row.type === 'score') return row.moves > 0 ? { ...row, name: nameOrNone(row.name) } : undefined;
  const record = readRecord(line);
  const game = record?.id === row.id ? gameEvent(record, row) : undefined;
  // A win whose log stops short is damage, not a game that was given up.
  return game?.outcome === 'abandoned' && row.outcome !== 'abandoned' ? undefined : game;
}
