import type { DiskFault, StorageNotice, Unsaved } from '../../shared/records/notice.ts';
import { DatabaseFile, type Restore } from './files/database-file.ts';
import { type Change, Database } from './database.ts';
import { diskFault, sweep } from './files/disk.ts';
import { Health } from './files/health.ts';
import { type Leaderboard, openLeaderboard, putBack } from './files/leaderboard.ts';
import { admitPlayers, matchPlayers, newIds } from './importing/match-players.ts';
import { Players } from './players.ts';
import { Records } from './records.ts';
import { Removals } from './removals.ts';
import { SettingsStore } from './files/settings-store.ts';
import { hasVersion1Files, migrateVersion1 } from './migrations/version-1.ts';
import { seatPlayer, SETTINGS_READ } from './migrations/version-2.ts';

/** All that a profile holds. Opening never throws. Only the holder of the single-instance lock may do it. */
export class Profile {
  readonly settings: SettingsStore;
  readonly players: Players;
  readonly database: Database;
  readonly records: Records;
  readonly removals: Removals;
  readonly #health: Health;
  readonly #leaderboard: Leaderboard;
  #migration: Promise<DiskFault | undefined> | undefined;
  #stage: 'opening' | 'open' | 'closing' = 'opening';
  #wasRestored = false;

  /** `onReopened`: the database is back in reach, or was restored. */
  constructor(
    readonly folder: string,
    notify: (notice: StorageNotice) => void,
    private readonly onReopened: () => void = () => {},
  ) {
    sweep(folder);
    const health = (this.#health = new Health(notify));
    const settings = (this.settings = new SettingsStore(folder, health));
    const leaderboard = (this.#leaderboard = openLeaderboard(folder, health));
    this.database = new Database(new DatabaseFile(folder), health, {
      hasExisted: () => settings.knowsDatabase || leaderboard.foundVersion === 2,
      changes: this.#firstAndLast(),
      opened: (restore) => this.#opened(restore),
    });
    this.records = new Records(this.database, leaderboard, health, settings);
    this.players = new Players(this.database, settings, this.records, health);
    this.removals = new Removals(this.database, this.players);
    this.database.flush();
    this.#stage = 'open';
  }

  /** Resolves once the games of version 1 are in, with the reason if any games are out of reach. Each call tries again. */
  async ready(onProgress: (share: number) => void = () => {}): Promise<DiskFault | undefined> {
    if (this.database.fault) this.database.flush();
    if (this.database.fault) return this.database.fault;
    this.#migration ??= this.#migrate(onProgress).finally(() => (this.#migration = undefined));
    return this.#migration;
  }

  /** Tries once more to save, and tells what the disk still refuses. */
  unsaved(): Unsaved | undefined {
    this.flush();
    const stakes = this.database.stakes();
    const isAnything = (this.#health.gamesFault && stakes.length > 0) || this.settings.hasUnsaved;
    if (this.#health.isFrozen || !isAnything) return undefined;
    return { wins: stakes.filter((stake) => stake === 'win').length, canExport: !this.database.fault };
  }

  /** Says again that nothing is being saved, if so. */
  remind(): void {
    this.#health.remind();
  }

  /** Writes all that is unsaved before it returns: for the end of a Windows session. */
  flush(): void {
    this.database.flush();
    this.players.mirror();
    this.#leaderboard.flush();
    this.settings.flush();
  }

  close(): void {
    this.#stage = 'closing';
    this.flush();
    this.database.close();
  }

  /** Each connection begins by taking from the two small files what it lacks. */
  #firstAndLast(): (isRestored: boolean) => [Change, Change] {
    const { released } = this.settings;
    const idFor = newIds();
    return (isRestored) => {
      const { playing } = this.settings;
      const { scores } = this.#leaderboard.value;
      const first: Change = (tables) => {
        const player = { id: idFor(playing.name), ...playing };
        if (!tables.hasRead(SETTINGS_READ)) seatPlayer(tables, player, released, this.folder);
      };
      const last: Change = (tables) => {
        putBack(scores, tables, isRestored, idFor);
        if (!isRestored || !playing.id) return;
        const [id] = admitPlayers([playing], matchPlayers([playing], tables), tables).values();
        tables.players.giveTurn(id);
      };
      return [first, last];
    };
  }

  #opened(restore: Restore | undefined): void {
    const { database } = this;
    const untold = database.read((tables) => tables.untoldNotices());
    if (restore) {
      const from = restore.copiedAt ?? (hasVersion1Files(this.folder) ? 'version-1' : 'nothing');
      untold.push({ kind: 'games-restored', from, setAsideAs: restore.setAsideAs });
      this.#wasRestored = true;
    }
    const notice = untold.at(-1);
    const isHeard = this.#stage !== 'closing';
    if (notice && isHeard) this.#health.notify(notice);
    // The first write of a connection also brings a copy from an earlier version up to date.
    if (notice || !this.settings.playing.id)
      database.write((tables) => tables.setUntoldNotice(isHeard ? undefined : notice), { stake: 'nothing' });
    if (this.#stage === 'open') this.onReopened();
  }

  async #migrate(onProgress: (share: number) => void): Promise<DiskFault | undefined> {
    const health = this.#health;
    try {
      await migrateVersion1(this.folder, this.database, health, !this.#wasRestored, onProgress);
      this.players.mirror();
      this.records.updateLeaderboard();
      health.saved('upgrade');
      return undefined;
    } catch (error) {
      const retry = (): void => void this.ready().then((fault) => fault ?? this.onReopened());
      if (this.#stage === 'open')
        health.failed('upgrade', { kind: 'out-of-reach', ...diskFault(error) }, retry);
      return diskFault(error);
    }
  }
}
