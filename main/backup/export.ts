import { toScore } from '../../shared/records/game-summary.ts';
import type { ExportFault } from '../../shared/records/import-report.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import { diskFault, isStoredFile, replaceFile } from '../storage/disk.ts';
import type { Entry } from '../storage/game-table.ts';
import { formatLine } from '../storage/history-lines.ts';
import { Profile } from '../storage/profile.ts';
import { Tables } from '../storage/tables.ts';
import { csvHeader, csvRow, dialectOf } from './csv.ts';
import { type BackupHeader, formatBackupHeader } from './header.ts';

export type ExportResult = Result<{ rows: number }, ExportFault>;

interface Layout {
  readonly head: (tables: Tables) => string;
  readonly line: (entry: Entry) => string;
}

/** A file already at `path` stays as it is unless the whole export succeeds. */
async function exportRows(
  profile: Profile,
  path: string,
  signal: AbortSignal | undefined,
  { head, line }: Layout,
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

function headerOf(
  profile: Profile,
  { players, games, unfinished, progress, solves, training, photos }: Tables,
): BackupHeader {
  const playing = players.playing();
  return {
    exportedAt: Date.now(),
    rows: games.count(),
    playing: playing.name,
    settings: profile.players.settings(),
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
    photos: photos.list().map(({ id, crop }) => ({ crop, jpeg: photos.jpeg(id)! })),
  };
}

function tryLines({ players, progress }: Tables): string[] {
  const names = new Map(players.list().map(({ id, name }) => [id, name]));
  return progress
    .tries()
    .map((attempt) => formatLine({ type: 'daily', ...attempt, player: names.get(attempt.player)! }));
}

/** Each row goes out with its last name and par, so a backup needs no lines that change earlier ones. */
export function exportBackup(profile: Profile, path: string, signal?: AbortSignal): Promise<ExportResult> {
  return exportRows(profile, path, signal, {
    head: (tables) => [formatBackupHeader(headerOf(profile, tables)), ...tryLines(tables), ''].join('\n'),
    line({ row, record }) {
      const logIsLost = !record && row.type === 'game' && row.outcome === 'ranked';
      return `${formatLine(logIsLost ? { type: 'score', ...toScore(row), removed: row.removed } : row, record)}\n`;
    },
  });
}

/** `locale` is the system's regional one, which decides the separator that its spreadsheets expect. */
export function exportCsv(
  profile: Profile,
  path: string,
  locale: string,
  signal?: AbortSignal,
): Promise<ExportResult> {
  const dialect = dialectOf(locale);
  return exportRows(profile, path, signal, {
    head: () => csvHeader(dialect),
    line: ({ row, record }) => csvRow(row, record?.start, dialect),
  });
}
