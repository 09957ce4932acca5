import { toScore } from '../../shared/records/game-summary.ts';
import type { ExportFault } from '../../shared/records/import-report.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import { diskFault, isStoredFile, replaceFile } from '../storage/files/disk.ts';
import type { Entry } from '../storage/tables/game-table.ts';
import { formatLine, BACKUP_VERSION } from '../storage/importing/history-lines.ts';
import { Profile } from '../storage/profile.ts';
import { Tables } from '../storage/tables/tables.ts';
import { csvHeader, csvRow, dialectOf } from './csv.ts';

export type ExportResult = Result<{ rows: number }, ExportFault>;

/** A file already at `path` stays as it is unless the whole export succeeds. */
async function exportRows(
  profile: Profile,
  path: string,
  signal: AbortSignal | undefined,
  head: (tables: Tables) => string,
  line: (entry: Entry) => string,
): Promise<ExportResult> {
  if (isStoredFile(profile.folder, path)) return failure({ cause: 'stored-file' });
  const fault = await profile.ready();
  if (fault) return failure({ cause: 'history', fault });

  let rows = 0;
  function* text(tables: Tables): Generator<string> {
    rows = 0;
    yield head(tables);
    for (const batch of tables.games.batches()) {
      rows += batch.length;
      yield batch.map(line).join('');
    }
  }
  try {
    await profile.database.readAtLength((tables) => replaceFile(path, text(tables), signal));
    return success({ rows });
  } catch (error) {
    return failure(signal?.aborted ? { cause: 'stopped' } : diskFault(error));
  }
}

/** The header, which `header.ts` reads, and the daily puzzles that were tried. */
function backupHead(profile: Profile, tables: Tables): string {
  const { players, games, unfinished, progress, solves, training, photos } = tables;
  const playing = players.playing();
  const header = JSON.stringify({
    format: 'fifteen-backup',
    version: BACKUP_VERSION,
    exportedAt: Date.now(),
    rows: games.count(),
    settings: { ...profile.players.settings(), lastName: playing.name },
    game: unfinished.of(playing.id),
    players: players.list().map((player) => ({
      ...player,
      ...(player.id !== playing.id && {
        settings: players.settingsOf(player.id),
        game: unfinished.of(player.id),
      }),
      progress: progress.of(player.id),
      solves: solves.allOf(player.id),
      training: training.of(player.id),
    })),
    photos: photos
      .list()
      .map(({ id, crop }) => ({ crop, jpeg: Buffer.from(photos.jpeg(id)!).toString('base64') })),
  });
  const tries = progress.namedTries().map((attempt) => formatLine({ type: 'daily', ...attempt }));
  return [header, ...tries, ''].join('\n');
}

/** Each row goes out with its last name and par, so a backup needs no lines that change earlier ones. */
function backupLine({ row, record }: Entry): string {
  const logIsLost = !record && row.type === 'game' && row.outcome === 'ranked';
  return `${formatLine(logIsLost ? { type: 'score', ...toScore(row), removed: row.removed } : row, record)}\n`;
}

export function exportBackup(profile: Profile, path: string, signal?: AbortSignal): Promise<ExportResult> {
  return exportRows(profile, path, signal, (tables) => backupHead(profile, tables), backupLine);
}

/** `locale` is the system's regional one, which decides the separator that its spreadsheets expect. */
export function exportCsv(
  profile: Profile,
  path: string,
  locale: string,
  signal?: AbortSignal,
): Promise<ExportResult> {
  const dialect = dialectOf(locale);
  const line = ({ row, record }: Entry): string => csvRow(row, record?.start, dialect);
  return exportRows(profile, path, signal, () => csvHeader(dialect), line);
}
