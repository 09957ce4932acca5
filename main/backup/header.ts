import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import type { SavedGame } from '../../shared/puzzle/game-record.ts';
import type { ImportFault } from '../../shared/records/import-report.ts';
import { countSchema, isObject, parseObject, valid } from '../../shared/records/schemas.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import type { Settings } from '../../shared/settings.ts';
import { LINES_VERSION } from '../storage/history-lines.ts';
import { readSettings } from '../storage/settings-store.ts';
import { readSavedGame } from '../storage/version-1.ts';

/** The first line of a backup. The others are lines of a history. */
export interface BackupHeader {
  readonly exportedAt: number | null;
  /** The games and scores that follow, by which a file that is cut short is known. */
  readonly rows: number;
  readonly settings?: Settings;
  readonly game?: SavedGame;
  /** The player's own, a JPEG. */
  readonly picture?: Buffer;
}

export function formatBackupHeader({ picture, ...header }: BackupHeader): string {
  return JSON.stringify({
    format: 'fifteen-backup',
    version: LINES_VERSION,
    ...header,
    picture: picture?.toString('base64'),
  });
}

/** A history file passes too, as a backup with nothing but its games. */
export function readBackupHeader(text: string, line: number): Result<BackupHeader, ImportFault> {
  const fields = parseObject(text);
  const version = valid(countSchema, fields?.version);
  if (!version || (fields?.format !== 'fifteen-backup' && fields?.format !== 'fifteen-history'))
    return failure({ kind: 'not-a-backup', line });
  if (version > LINES_VERSION) return failure({ kind: 'newer-version', version });
  const picture = Buffer.from(typeof fields.picture === 'string' ? fields.picture : '', 'base64');
  return success({
    exportedAt: valid(countSchema, fields.exportedAt) ?? null,
    rows: valid(countSchema, fields.rows) ?? 0,
    settings: isObject(fields.settings) ? readSettings(fields.settings)?.value : undefined,
    game: readSavedGame(fields.game),
    picture: picture.length > 0 && picture.length <= MAX_COPY_BYTES ? picture : undefined,
  });
}
