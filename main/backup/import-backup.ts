import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import { failure, success } from '../../shared/result.ts';
import type { Settings } from '../../shared/settings.ts';
import { type Entry, Games } from '../storage/games.ts';
import { gameRow } from '../storage/history-lines.ts';
import { Profile } from '../storage/profile.ts';
import { splitHeader, StagedHistory, type Watch } from '../storage/staged-history.ts';
import { readBackupHeader } from './header.ts';
import { commitRows, type ImportResult } from './pending-import.ts';

/** The row as it may enter the history: a game's result is what its log proves, whatever the line claims. */
function verified({ row, record }: Entry): Entry | undefined {
  if (row.type === 'score')
    return row.moves > 0 ? { row: { ...row, name: nameOrNone(row.name) } } : undefined;
  const game = record && gameRow(record, row);
  // A win whose log stops short is damage, not a game that was given up.
  return !game || (game.outcome === 'abandoned' && row.outcome !== 'abandoned')
    ? undefined
    : { row: game, record };
}

/** The window's place belongs to the other computer, and so does a picture that stayed there. */
function portable({ window: _place, picture, ...others }: Settings, hasPicture: boolean): Partial<Settings> {
  return picture === 'own' && !hasPicture ? others : { ...others, picture };
}

/** The backup's game in progress, unless it has ended here. A day has only one ranked attempt. */
function resumable(saved: SavedGame | undefined, ours: Games): SavedGame | undefined {
  if (!saved || ours.row(saved.record.id) || replay(saved.record)?.won !== false) return undefined;
  const { record } = saved;
  const isSecondTry = record.origin === 'daily' && ours.triedDays().includes(record.day ?? '');
  return isSecondTry ? { ...saved, record: { ...record, origin: 'repeat' } } : saved;
}

export async function previewBackup(
  { database, picture: ownPicture }: Profile,
  text: string,
  watch: Watch,
): Promise<ImportResult> {
  const { header: first, headerLine, lines } = splitHeader(text);
  const header = readBackupHeader(first, headerLine);
  if (!header.ok) return header;
  const { exportedAt, rows, settings, game, picture } = header.value;

  const staged = new StagedHistory();
  const fresh = new Set<string>();
  let spoiltLine: number | undefined;
  await staged.read(lines, watch, (entry, line) => {
    if (entry.row.name.includes('\ufffd')) spoiltLine ??= line;
    if (!database.read((ours) => ours.lacks(entry.row))) return entry;
    const admitted = verified(entry);
    if (admitted) fresh.add(entry.row.id);
    return admitted;
  });
  if (spoiltLine) return failure({ kind: 'not-unicode', line: spoiltLine });

  const { rejected } = staged;
  const found = staged.games.count();
  return success({
    preview: {
      kind: 'backup',
      exportedAt,
      fresh: fresh.size,
      known: found - fresh.size,
      rejected: rejected.length > 0 ? { count: rejected.length, firstLine: rejected[0] } : null,
      missing: Math.max(0, rows - found - rejected.length),
      settings: settings && portable(settings, picture !== undefined),
      hasPicture: picture !== undefined && !ownPicture.read()?.equals(picture),
      isProfileEmpty: database.read((ours) => ours.count() === 0),
      game: database.read((ours) => resumable(game, ours)),
    },
    async commit(withSettings) {
      const imported = await commitRows(database, (ours) => staged.mergeInto(ours, watch), watch.signal);
      if (imported.ok && picture && (withSettings || !ownPicture.read())) ownPicture.write(picture);
      return imported;
    },
  });
}
