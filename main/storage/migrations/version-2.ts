import { AVATARS, freeName, type Player } from '../../../shared/players.ts';
import { nameOrNone } from '../../../shared/records/name.ts';
import { type Settings, splitSettings } from '../../../shared/settings.ts';
import { Database } from '../database.ts';
import { readSettings } from '../files/read-settings.ts';
import type { StoredSettings } from '../files/settings-store.ts';
import { photoId } from '../tables/photo-table.ts';
import { freeAvatar, newPlayerId, PlayerTable } from '../tables/player-table.ts';
import { Tables } from '../tables/tables.ts';
import { readOwnPicture } from './version-1.ts';

/** Marks in the database that it has the current player and their settings. */
const SETTINGS_READ = 'settings.json';
/** Version 2's mark that what had no name has been given to a player. */
const NAMES_READ = 'players';

/** Version 2 told `ann` from `Ann`. Both stay, and the second gets a number. */
function tellApart(players: PlayerTable): void {
  for (const [index, { id, name, avatar }] of players.list().entries()) {
    const all = players.list();
    if (freeName(all.slice(0, index), name) !== name) players.rename(id, freeName(all, name));
    if (!AVATARS.includes(avatar)) players.setAvatar(id, freeAvatar(all));
  }
}

function seatPlayer(
  tables: Tables,
  player: Pick<Player, 'id' | 'name'>,
  settings: Partial<Settings>,
  folder: string,
): void {
  const { players, games, photos } = tables;
  const hasPlayers = tables.hasRead(NAMES_READ);
  const withName = (name: string | undefined): string | undefined =>
    players.list().find((each) => each.name === name)?.id;
  const heir = player.name || hasPlayers ? player.name : (games.names().findLast(Boolean) ?? '');
  const id = withName(heir) ?? player.id;
  players.add({ id, name: heir });
  if (id !== player.id) players.alias('id', player.id, id);
  if (!hasPlayers) players.merge(withName('') ?? id, id);
  tellApart(players);
  players.giveTurn(id);
  players.changeSettings(id, settings);

  const showsOwn = settings.picture === 'own';
  const photo = !hasPlayers || showsOwn ? readOwnPicture(folder) : undefined;
  if (photo) photos.add(photo, 0.5);
  if (photo && showsOwn) players.changeSettings(id, { picture: photoId(photo) });
  tables.markRead(SETTINGS_READ);
}

/** A database that is new or from version 2 takes the current player and their settings from the settings file. */
export function seatFirstPlayer(database: Database, stored: StoredSettings, folder: string): void {
  const { hasDatabase, playing, lastName } = stored;
  const isSeated = (tables: Tables): boolean =>
    tables.hasRead(SETTINGS_READ) ||
    (hasDatabase === true && lastName === undefined && tables.players.list().length > 0);
  if (database.read(isSeated)) return;
  const player = playing ?? { id: newPlayerId(), name: nameOrNone(lastName ?? '') };
  const settings = splitSettings(readSettings({ ...stored }).value).personal;
  database.write((tables) => seatPlayer(tables, player, settings, folder), {
    key: SETTINGS_READ,
    loss: 'nothing',
  });
}
