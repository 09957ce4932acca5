import type { Player } from '../../shared/players.ts';
import { toScore } from '../../shared/records/game-summary.ts';
import type { ExportFault } from '../../shared/records/import-report.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import { diskFault, isStoredFile, replaceFile } from '../storage/disk.ts';
import { type Entry, Games } from '../storage/games.ts';
import { formatLine } from '../storage/history-lines.ts';
import { Profile } from '../storage/profile.ts';
import { csvHeader, csvRow, dialectOf } from './csv.ts';
import { type BackedUpPlayer, type BackupHeader, formatBackupHeader } from './header.ts';

export type ExportResult = Result<{ rows: number }, ExportFault>;

interface Layout {
  readonly head: (games: Games) => string;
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
  function* text(games: Games): Generator<string> {
    rows = 0;
    yield head(games);
    for (const batch of games.batches()) {
      rows += batch.length;
      yield batch.map(line).join('');
    }
  }
  try {
    await profile.database.readAtLength((games) => replaceFile(path, text(games), signal));
    return success({ rows });
  } catch (error) {
    return failure(signal?.aborted ? { cause: 'stopped' } : diskFault(error));
  }
}

function headerOf({ settings }: Profile, games: Games): BackupHeader {
  const { players, photos } = games;
  const withOwn = (player: Player): BackedUpPlayer =>
    player.name === settings.player
      ? player
      : { ...player, settings: players.settingsOf(player.name), game: players.gameInProgress(player.name) };
  return {
    exportedAt: Date.now(),
    rows: games.count(),
    settings: settings.get(),
    game: players.gameInProgress(settings.player),
    players: players.list().map((player) => ({
      ...withOwn(player),
      progress: players.progress(player.name),
      solves: games.solves.allOf(player.name),
    })),
    photos: photos.list().map(({ id, crop }) => ({ crop, jpeg: photos.jpeg(id)! })),
  };
}

/** Each row goes out with its last name and par, so a backup needs no lines that change earlier ones. */
export function exportBackup(profile: Profile, path: string, signal?: AbortSignal): Promise<ExportResult> {
  return exportRows(profile, path, signal, {
    head: (games) =>
      [
        formatBackupHeader(headerOf(profile, games)),
        ...games.players.tries().map((attempt) => formatLine({ type: 'daily', ...attempt })),
        '',
      ].join('\n'),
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
