import { WHOLE_4X4 } from '../../shared/coach/course.ts';
import type { Household } from '../../shared/ipc.ts';
import { personalSettings } from '../../shared/players.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import { Database } from './database.ts';
import { photoId } from './photo-table.ts';
import { Records } from './records.ts';
import { readSettings, SettingsStore } from './settings-store.ts';
import { readOwnPicture } from './version-1.ts';

/** Marks in the database that its games have been given their players. */
const FOUNDED = 'players';

/**
 * The household. Who is playing is stored with their settings, in one file, so that no kill can part the two.
 * The others' settings wait in the database.
 */
export class Players {
  constructor(
    private readonly database: Database,
    private readonly settings: SettingsStore,
    private readonly records: Records,
  ) {}

  household(): Household {
    const { player } = this.settings;
    if (!this.database.read(({ players }) => players.has(player)))
      this.database.write(({ players }) => players.add(player));
    return this.database.read(({ players, photos }) => ({
      players: players.list(),
      photos: photos.list(),
      settings: { ...this.settings.get(), lastName: player },
      hasWon: players.hasWon(player),
      progress: { ...players.progress(player), ...(players.hasRanked4x4(player) && { [WHOLE_4X4]: 1 }) },
    }));
  }

  /** Once for each profile: finds the players among its games, and takes over version 1's photo. */
  found(folder: string): void {
    const isFounded = this.database.read((games) => games.hasRead(FOUNDED));
    const showsOwn = this.settings.get().picture === 'own';
    const photo = !isFounded || showsOwn ? readOwnPicture(folder) : undefined;
    if (photo) this.database.write(({ photos }) => photos.add(photo, 0.5));
    if (photo && showsOwn) this.settings.update({ picture: photoId(photo) });
    if (isFounded) return;

    let heir = this.settings.player;
    this.database.write((games) => {
      heir = games.players.found(heir);
      games.markRead(FOUNDED);
    });
    this.#setCurrent({ lastName: heir });
  }

  switchTo(name: string, copiesSettings = false): void {
    const [leaving, theirs] = [this.settings.player, this.settings.get()];
    if (name === leaving) return;
    const isNew = !this.database.read(({ players }) => players.has(name));
    // Someone without a name who has done nothing yet is nobody else.
    if (
      leaving === '' &&
      this.database.read(({ players }) => players.countGames('') === 0 && !players.gameInProgress(''))
    ) {
      this.database.write(({ players }) => players.rename('', name));
      if (isNew) return this.#setCurrent({ lastName: name });
    }
    this.database.write(({ players }) => {
      players.keepSettings(leaving, theirs);
      players.add(name);
    });
    const stored = this.database.read(({ players }) => players.settingsOf(name));
    const own = isNew && copiesSettings ? theirs : (readSettings(stored)?.value ?? DEFAULT_SETTINGS);
    this.#setCurrent({ ...personalSettings(own), lastName: name });
  }

  rename(from: string, to: string): void {
    this.records.change(({ players }) => players.rename(from, to));
    if (from === this.settings.player) this.#setCurrent({ lastName: to });
  }

  remove(name: string): void {
    if (name !== this.settings.player) this.records.change(({ players }) => players.remove(name));
  }

  #setCurrent(settings: Partial<Settings>): void {
    this.settings.update(settings);
    this.settings.flush();
  }
}
