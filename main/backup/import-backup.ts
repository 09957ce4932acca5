import { nameOrNone } from '../../shared/records/name.ts';
import { parseObject, valid } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import type { Entry } from '../storage/tables/game-table.ts';
import { gameRow, BACKUP_VERSION } from '../storage/importing/history-lines.ts';
import { photoId } from '../storage/tables/photo-table.ts';
import { Profile } from '../storage/profile.ts';
import { splitHeader, StagedHistory, type Watch } from '../storage/importing/staged-history.ts';
import { headerSchema } from './header.ts';
import { IncomingHousehold } from './incoming-household.ts';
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

export async function previewBackup(
  { database, settings }: Profile,
  text: string,
  watch: Watch,
): Promise<ImportResult> {
  const { header: first, headerLine, lines } = splitHeader(text);
  const header = valid(headerSchema, parseObject(first));
  if (!header) return failure({ kind: 'not-a-backup', line: headerLine });
  const { version, exportedAt = null, rows, photos = [] } = header;
  if (version > BACKUP_VERSION) return failure({ kind: 'newer-version', version });

  const staged = new StagedHistory();
  const fresh = new Set<string>();
  let spoiltLine: number | undefined;
  await staged.read(lines, watch, (entry, line) => {
    if (entry.row.name.includes('\ufffd')) spoiltLine ??= line;
    if (!database.read(({ games }) => games.lacks(entry.row))) return entry;
    const admitted = verified(entry);
    if (admitted) fresh.add(entry.row.id);
    return admitted;
  });
  if (spoiltLine) return failure({ kind: 'not-unicode', line: spoiltLine });

  const household = database.read((ours) => new IncomingHousehold(header, staged, ours));
  const ourPhotos = database.read((ours) => ours.photos.list()).map(({ id }) => id);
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
      players: household.newcomers,
      hasProgress: database.read((ours) => household.hasProgress(ours)),
      photos: photos.filter(({ jpeg }) => !ourPhotos.includes(photoId(jpeg))).length,
      offers: database.read((ours) => household.offers(ours, settings.get())),
    },
    async commit(taken = { settings: [], game: [] }) {
      const merged = await commitRows(
        database,
        (ours) => {
          for (const { jpeg, crop } of photos) ours.photos.add(jpeg, crop);
          return staged.mergeInto(ours, household.admit(ours, taken), watch);
        },
        watch.signal,
      );
      if (merged.ok) settings.update(household.computerSettings(taken));
      return merged;
    },
  });
}
