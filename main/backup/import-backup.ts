import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import { nameOrNone } from '../../shared/records/name.ts';
import { failure, success } from '../../shared/result.ts';
import type { Settings } from '../../shared/settings.ts';
import { type Entry, Games } from '../storage/games.ts';
import { gameRow } from '../storage/history-lines.ts';
import { photoId } from '../storage/photo-table.ts';
import { Profile } from '../storage/profile.ts';
import { dailyAttempt } from '../storage/records.ts';
import { splitHeader, StagedHistory, type Watch } from '../storage/staged-history.ts';
import { type BackedUpPlayer, readBackupHeader } from './header.ts';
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

/** The window's place belongs to the other computer, and so does version 1's photo. Who plays is not a setting to copy. */
function portable({ window: _place, lastName: _player, picture, ...others }: Settings): Partial<Settings> {
  return picture === 'own' ? others : { ...others, picture };
}

/** A game in progress, unless it has ended here. A day has only one ranked attempt. */
function resumable(saved: SavedGame | undefined, player: string, ours: Games): SavedGame | undefined {
  if (!saved || ours.row(saved.record.id) || replay(saved.record)?.won !== false) return undefined;
  const attempt = dailyAttempt(saved.record, player);
  return attempt && ours.players.hasTried(attempt)
    ? { ...saved, record: { ...saved.record, origin: 'repeat' } }
    : saved;
}

/** Those who are not here. One whose games are all here has been renamed since, and does not come back. */
function newcomers(
  players: readonly BackedUpPlayer[],
  theirs: Games,
  fresh: ReadonlySet<string>,
  ours: Games,
): BackedUpPlayer[] {
  const bringsGames = new Set([...fresh].map((id) => theirs.row(id)?.name));
  return players.filter(
    ({ name }) => !ours.players.has(name) && (bringsGames.has(name) || theirs.players.countGames(name) === 0),
  );
}

export async function previewBackup(
  { database, settings: here }: Profile,
  text: string,
  watch: Watch,
): Promise<ImportResult> {
  const { header: first, headerLine, lines } = splitHeader(text);
  const header = readBackupHeader(first, headerLine);
  if (!header.ok) return header;
  const { exportedAt, rows, settings, game, players, photos } = header.value;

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

  const lastName = nameOrNone(settings?.lastName ?? '');
  // What a backup without players holds under no name goes to its name last used, or else to whoever plays here.
  const player = players
    ? lastName
    : staged.games.players.found(lastName) || staged.games.players.found(here.player);
  const isProfileEmpty = database.read((ours) => ours.count() === 0);
  const isOffered = isProfileEmpty || player === here.player || !players;
  const everyone = (players ?? staged.games.players.list().map(({ name }) => ({ name }))).map((each) =>
    each.name === player ? { ...each, settings, game: isOffered ? undefined : game } : each,
  );
  const arrivals = database.read((ours) => newcomers(everyone, staged.games, fresh, ours));
  const ourPhotos = database.read((ours) => ours.photos.list()).map(({ id }) => id);

  function addHousehold(ours: Games): void {
    for (const { name, avatar, settings: own, game: saved } of arrivals) {
      ours.players.add(name, avatar);
      ours.players.keepSettings(name, own ?? {});
      ours.players.setGameInProgress(name, resumable(saved, name, ours));
    }
    // A try left under a name that has gone would be held against the next player to take it.
    for (const attempt of staged.games.players.tries())
      if (!ours.players.has(attempt.player)) staged.games.players.forgetTry(attempt);
    for (const { name, progress = {}, solves = [] } of players ?? []) {
      if (!ours.players.has(name)) continue;
      ours.players.advance(name, progress);
      for (const solve of solves) ours.solves.put(name, solve);
    }
    for (const { jpeg, crop } of photos) ours.photos.add(jpeg, crop);
  }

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
      settings: settings && portable(settings),
      players: arrivals.length,
      hasProgress: (players ?? []).some(({ name, progress = {}, solves = [] }) => {
        if (database.read((games) => solves.some(({ id }) => !games.solves.has(id)))) return true;
        const ours = database.read((games) => games.players.progress(name));
        return Object.entries(progress).some(([key, value = 0]) => value > (ours[key] ?? 0));
      }),
      photos: photos.filter(({ jpeg }) => !ourPhotos.includes(photoId(jpeg))).length,
      player,
      isProfileEmpty,
      game: isOffered
        ? database.read((ours) => resumable(game, isProfileEmpty ? player : here.player, ours))
        : undefined,
    },
    commit: () =>
      commitRows(
        database,
        (ours) => {
          addHousehold(ours);
          return staged.mergeInto(ours, watch);
        },
        watch.signal,
      ),
  });
}
