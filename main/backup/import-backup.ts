import { parseObject, valid } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import { BACKUP_VERSION } from '../storage/importing/history-lines.ts';
import { isNew, verified } from '../storage/importing/import-games.ts';
import { photoId } from '../storage/tables/photo-table.ts';
import { Profile } from '../storage/profile.ts';
import { splitHeader, StagedHistory, type Watch } from '../storage/importing/staged-history.ts';
import { countDamagedParts, headerSchema } from './header.ts';
import { IncomingHousehold } from './incoming-household.ts';
import { marksToCarry, removedOnlyHere } from './incoming-removals.ts';
import { commitRows, type ImportResult } from './pending-import.ts';

export async function previewBackup(
  { database, settings }: Profile,
  text: string,
  watch: Watch,
): Promise<ImportResult> {
  const { header: first, headerLine, lines } = splitHeader(text);
  const fields = parseObject(first) ?? {};
  const header = valid(headerSchema, fields);
  if (!header) return failure({ kind: 'not-a-backup', line: headerLine });
  const { version, exportedAt = null, rows, photos = [] } = header;
  if (version > BACKUP_VERSION) return failure({ kind: 'newer-version', version });

  const staged = new StagedHistory();
  const fresh = new Set<string>();
  let spoiltLine: number | undefined;
  await staged.read(lines, watch, (entry, line) => {
    if (entry.row.name.includes('\ufffd')) spoiltLine ??= line;
    if (!database.read((ours) => isNew(entry.row, ours))) return entry;
    const admitted = verified(entry);
    if (admitted) fresh.add(entry.row.id);
    return admitted;
  });
  if (spoiltLine) return failure({ kind: 'not-unicode', line: spoiltLine });

  const household = database.read((ours) => new IncomingHousehold(header, staged, ours));
  const ourPhotos = database.read((ours) => ours.photos.all()).map(({ id }) => id);
  const removed = database.read((ours) => removedOnlyHere(header, staged, household.matchedIds, ours));
  const removedHere: Record<string, number> = {};
  for (const { kind } of removed) removedHere[kind] = (removedHere[kind] ?? 0) + 1;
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
      damagedParts: countDamagedParts(fields, header),
      players: household.newcomers,
      hasProgress: database.read((ours) => household.hasProgress(ours)),
      photos: photos.filter(({ jpeg }) => !ourPhotos.includes(photoId(jpeg))).length,
      joins: database.read((ours) => household.joins(ours)),
      offers: database.read((ours) => household.offers(ours)),
      computer: database.read((ours) => household.computerOffer(ours, settings.get())),
      removedHere,
    },
    async commit(taken = { settings: [], games: [] }) {
      const merged = await commitRows(
        database,
        async (ours) => {
          const marks = marksToCarry(header, ours);
          if (taken.bringBack)
            for (const { kind, subject } of removed) ours.removals.bringBack(kind, subject);
          for (const { jpeg, crop } of photos) ours.photos.add(jpeg, crop);
          const owners = household.admit(ours, taken);
          const added = await staged.mergeInto(ours, owners, watch);
          household.addProgress(ours, owners);
          for (const mark of marks) ours.removals.add(mark);
          return added;
        },
        watch.signal,
      );
      if (merged.ok && taken.computer) settings.update(household.computerSettings);
      return merged;
    },
  });
}
