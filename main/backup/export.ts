import { freeName, type Player } from '../../shared/players.ts';
import { toScore } from '../../shared/records/game-summary.ts';
import type { ExportFault } from '../../shared/records/import-report.ts';
import { failure, type Result, success } from '../../shared/result.ts';
import { diskFault, isStoredFile, mayBeDamage } from '../storage/files/disk.ts';
import { BACKUP_VERSION, formatLine } from '../storage/importing/history-lines.ts';
import { Profile } from '../storage/profile.ts';
import type { Entry } from '../storage/tables/game-table.ts';
import { Tables } from '../storage/tables/tables.ts';
import { csvHeader, csvRow, dialectOf } from './csv.ts';
import { replaceFile } from './replace-file.ts';

export type ExportResult = Result<{ rows: number }, ExportFault>;

interface Layout {
  readonly head: string;
  /** The text is empty for a game that the file leaves out. */
  line(entry: Entry): string;
}

/** A file already at `path` stays as it is unless the whole export succeeds. */
async function exportRows(
  profile: Profile,
  path: string,
  signal: AbortSignal | undefined,
  layOut: (tables: Tables) => Layout,
): Promise<ExportResult> {
  if (isStoredFile(profile.folder, path)) return failure({ cause: 'stored-file' });
  const fault = await profile.ready();
  if (fault) return failure({ cause: 'history', fault });
  // A recovery may have lost what the older file has, so the player hears of it before that is replaced.
  if (await profile.findsDamage()) return failure({ cause: 'recovered' });

  let rows = 0;
  function* text(tables: Tables): Generator<string> {
    const layout = layOut(tables);
    yield layout.head;
    for (const batch of tables.games.batches()) {
      const lines = batch.map((entry) => layout.line(entry)).filter(Boolean);
      rows += lines.length;
      yield lines.join('');
    }
  }
  try {
    await profile.database.read((tables) => replaceFile(path, text(tables), signal));
    return success({ rows });
  } catch (error) {
    if (signal?.aborted) return failure({ cause: 'stopped' });
    return failure(
      mayBeDamage(error) && (await profile.findsDamage()) ? { cause: 'recovered' } : diskFault(error),
    );
  }
}

/** Lines know players by name, so a removed player whose name is taken gets a number. */
function namedApart({ players }: Tables): Player[] {
  const named = players.list();
  return players.everyone().map((player) => {
    if (named.some(({ id }) => id === player.id)) return player;
    const removed = { ...player, name: freeName(named, player.name).trim() };
    named.push(removed);
    return removed;
  });
}

/** Gives the header, which `header.ts` reads, and the daily puzzles that were tried. */
function backupHead(profile: Profile, tables: Tables, everyone: readonly Player[]): string {
  const { players, games, unfinished, progress, solves, training, photos, removals } = tables;
  const playing = players.playing();
  const header = JSON.stringify({
    format: 'fifteen-backup',
    version: BACKUP_VERSION,
    exportedAt: Date.now(),
    rows: games.count(),
    settings: { ...profile.players.settings(), lastName: playing.name },
    players: everyone.map((player) => ({
      ...player,
      ...(player.id !== playing.id && { settings: players.settingsOf(player.id) }),
      games: unfinished.of(player.id),
      progress: progress.of(player.id),
      solves: solves.allOf(player.id),
      training: training.of(player.id),
    })),
    photos: photos
      .all()
      .map(({ id, crop }) => ({ crop, jpeg: Buffer.from(photos.jpeg(id)!).toString('base64') })),
    removals: removals.all(),
  });
  const tries = everyone.flatMap(({ id, name }) =>
    progress.triesOf(id).map((attempt) => formatLine({ type: 'daily', ...attempt, player: name })),
  );
  return [header, ...tries, ''].join('\n');
}

/** Each row goes out with its last name and par, so a backup needs no lines that change earlier ones. */
function backupLine({ row: stored, record }: Entry, everyone: readonly Player[]): string {
  const row = { ...stored, name: everyone.find(({ id }) => id === stored.playerId)?.name ?? stored.name };
  const logIsLost = !record && row.type === 'game' && row.outcome === 'ranked';
  return `${formatLine(logIsLost ? { type: 'score', ...toScore(row), removed: row.removed } : row, record)}\n`;
}

export function exportBackup(profile: Profile, path: string, signal?: AbortSignal): Promise<ExportResult> {
  return exportRows(profile, path, signal, (tables) => {
    const everyone = namedApart(tables);
    return { head: backupHead(profile, tables, everyone), line: (entry) => backupLine(entry, everyone) };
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
  return exportRows(profile, path, signal, ({ removals }) => {
    // A CSV file has no marks, so it leaves out the games of removed players and solves.
    const hidden = new Set<string | undefined>();
    for (const { kind, subject, games } of removals.all()) {
      if (kind === 'player') hidden.add(subject);
      if (kind === 'solve') for (const id of games) hidden.add(id);
    }
    const line = ({ row, record }: Entry): string =>
      hidden.has(row.id) || hidden.has(row.playerId) ? '' : csvRow(row, record?.start, dialect);
    return { head: csvHeader(dialect), line };
  });
}
