import type { DiskFault, StorageNotice } from '../../shared/records/notice.ts';
import { DatabaseFile } from './database-file.ts';
import { Database } from './database.ts';
import { diskFault, sweep } from './disk.ts';
import { Health } from './health.ts';
import { Players } from './players.ts';
import { type Leaderboard, openLeaderboard, putBack, Records } from './records.ts';
import { SettingsStore } from './settings-store.ts';
import { hasVersion1Files, migrateVersion1 } from './version-1.ts';

/** All that a profile holds. Opening never throws. Only the holder of the single-instance lock may do it. */
export class Profile {
  readonly settings: SettingsStore;
  readonly players: Players;
  readonly database: Database;
  readonly records: Records;
  readonly #health: Health;
  readonly #leaderboard: Leaderboard;
  #migration: Promise<DiskFault | undefined> | undefined;

  constructor(
    readonly folder: string,
    notify: (notice: StorageNotice) => void,
  ) {
    sweep(folder);
    const health = (this.#health = new Health(notify));
    this.settings = new SettingsStore(folder, health);

    const leaderboard = (this.#leaderboard = openLeaderboard(folder, health));
    const file = new DatabaseFile(folder, health);
    const isLost =
      leaderboard.value.scores.length > 0 && file.isMissing && !file.hasCopy && !hasVersion1Files(folder);
    if (isLost && !health.isFrozen) notify({ kind: 'games-restored', copiedAt: null });
    this.database = new Database(file, health, (games, isRestored) =>
      putBack(leaderboard, games, isRestored),
    );
    this.records = new Records(this.database, leaderboard, health, this.settings);
    this.players = new Players(this.database, this.settings, this.records);
  }

  /** Resolves once the games of version 1 are in, with the reason if any games are out of reach. Each call tries again. */
  async ready(onProgress: (share: number) => void = () => {}): Promise<DiskFault | undefined> {
    if (this.database.fault) this.database.flush();
    if (this.database.fault) return this.database.fault;
    this.#migration ??= migrateVersion1(
      this.folder,
      this.database,
      this.#health,
      this.settings.get().lastName,
      onProgress,
    )
      .then(() => {
        this.players.found(this.folder);
        this.records.updateLeaderboard();
        return undefined;
      }, diskFault)
      .finally(() => (this.#migration = undefined));
    return this.#migration;
  }

  /** Writes all that is unsaved before it returns: for the end of a Windows session. */
  flush(): void {
    this.database.flush();
    this.#leaderboard.flush();
    this.settings.flush();
  }

  close(): void {
    this.flush();
    this.database.close();
  }
}
