import fs from 'node:fs';
import { join } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { isDeepStrictEqual } from 'node:util';
import type { DiskFault, StorageNotice, Unsaved } from '../../shared/records/notice.ts';
import { Database } from './database.ts';
import { diskFault, sweep } from './files/disk.ts';
import { Health } from './files/health.ts';
import { type Leaderboard, leadersOf, openLeaderboard } from './files/leaderboard.ts';
import { SettingsStore } from './files/settings-store.ts';
import { newIds } from './importing/match-players.ts';
import { importTopTen, lostScores } from './importing/top-ten.ts';
import { addKinds, gamesWithoutKind } from './migrations/released-kind.ts';
import { hasVersion1Files, migrateVersion1 } from './migrations/version-1.ts';
import { seatFirstPlayer } from './migrations/version-2.ts';
import { Players } from './players.ts';
import { Records } from './records.ts';
import { Copies } from './recovery/copies.ts';
import { openSound } from './recovery/recover.ts';
import { inWorker, isSoundFile } from './recovery/soundness.ts';
import { Removals } from './removals.ts';
import type { Tables } from './tables/tables.ts';

/** A larger database would hold up the start, so it is checked in the background once the window is drawn. */
const CHECKED_AT_ONCE_BYTES = 1e6;
const CHECK_AFTER_MS = 1000;

/** This is all that a profile holds. Opening never throws. Only the holder of the single-instance lock may do it. */
export class Profile {
  readonly settings: SettingsStore;
  readonly players: Players;
  readonly database: Database;
  readonly records: Records;
  readonly removals: Removals;
  readonly #path: string;
  readonly #health: Health;
  readonly #leaderboard: Leaderboard;
  readonly #copies: Copies;
  #migration: Promise<DiskFault | undefined> | undefined;
  #stage: 'opening' | 'open' | 'closing' = 'opening';
  #recoveries = 0;

  /** `onReopened` hears that the database is back in reach, or was recovered. */
  constructor(
    readonly folder: string,
    notify: (notice: StorageNotice) => void,
    private readonly onReopened: () => void = () => {},
  ) {
    sweep(folder);
    const health = new Health(notify);
    this.#health = health;
    this.#path = join(folder, 'games.sqlite');
    this.settings = new SettingsStore(folder, health);
    this.#leaderboard = openLeaderboard(folder, health);
    this.#copies = new Copies(this.#path, health, () => this.database.repair());
    this.database = new Database(this.#connect, this.#copies, health, () => this.#connected());
    this.records = new Records(this.database, this.#leaderboard, health);
    this.players = new Players(this.database, this.settings, this.records);
    this.removals = new Removals(this.database, this.players);
    this.database.flush();
  }

  /** Resolves once the games of version 1 are in, with the reason if any games are out of reach. Each call tries again. */
  async ready(onProgress: (share: number) => void = () => {}): Promise<DiskFault | undefined> {
    if (this.database.fault) this.database.flush();
    if (this.database.fault) return this.database.fault;
    this.#migration ??= this.#migrate(onProgress).finally(() => (this.#migration = undefined));
    return this.#migration;
  }

  /** Checks the whole database in the background, and tells whether it had to be recovered. */
  async findsDamage(): Promise<boolean> {
    const before = this.#recoveries;
    // A save that comes during the check can fail it, so the repair checks again.
    if (!this.#health.isFrozen && !(await inWorker(isSoundFile, this.#path))) this.database.repair();
    return this.#recoveries > before;
  }

  /** Tries once more to save, and tells what the disk still refuses. */
  unsaved(): Unsaved | undefined {
    this.flush();
    const losses = this.database.losses();
    const isAnything = (this.#health.gamesFault && losses.length > 0) || this.settings.hasUnsaved;
    if (this.#health.isFrozen || !isAnything) return undefined;
    return { wins: losses.filter((loss) => loss === 'win').length, canExport: !this.database.fault };
  }

  /** Says again that nothing is being saved, if so. */
  remind(): void {
    this.#health.remind();
  }

  /** Writes all that is unsaved before it returns. */
  flush(): void {
    this.database.flush();
    this.#leaderboard.flush();
    this.settings.flush();
  }

  close(): void {
    this.#stage = 'closing';
    this.flush();
    this.database.close();
  }

  async #migrate(onProgress: (share: number) => void): Promise<DiskFault | undefined> {
    try {
      await migrateVersion1(this.folder, this.database, this.#health, this.#recoveries === 0, onProgress);
      this.records.updateLeaderboard();
      return undefined;
    } catch (error) {
      return diskFault(error);
    }
  }

  get #isLarge(): boolean {
    return (fs.statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0) > CHECKED_AT_ONCE_BYTES;
  }

  readonly #connect = (patienceMs: number, isSuspect: boolean): DatabaseSync | undefined => {
    const topTen = this.#leaderboard.value.scores;
    const hasExisted = this.settings.stored.hasDatabase === true;
    const needsCheck = (tables: Tables): boolean =>
      isSuspect ||
      (this.#stage === 'opening' && !(this.#isLarge && isDeepStrictEqual(leadersOf(tables), topTen)));
    return openSound({ path: this.#path, copies: this.#copies, topTen, hasExisted }, patienceMs, needsCheck);
  };

  #connected(): void {
    const { database, settings } = this;
    const health = this.#health;
    const { scores } = this.#leaderboard.value;
    const isFirst = this.#stage === 'opening';
    if (isFirst) this.#stage = 'open';
    seatFirstPlayer(database, settings.stored, this.folder);
    if (!database.fault && database.read(gamesWithoutKind).length > 0)
      database.write(addKinds, { loss: 'nothing' });
    if (!health.gamesFault) settings.noteDatabase();
    if (database.fault || this.#stage === 'closing') return;

    const [notice] = database.read((tables) => tables.untoldNotices());
    const count = database.read((tables) => lostScores(scores, tables).length);
    if (notice) {
      this.#recoveries++;
      health.notify(notice);
    } else if (count > 0 && !health.isFrozen && !hasVersion1Files(this.folder)) {
      health.notify({ kind: 'scores-restored', count });
    }
    const idFor = newIds();
    const catchUp = (tables: Tables): void => {
      tables.setUntoldNotice(undefined);
      importTopTen(scores, tables, idFor);
    };
    if (notice || count > 0) database.write(catchUp, { loss: 'nothing' });
    this.records.updateLeaderboard();
    if (!isFirst) this.onReopened();
    else if (this.#isLarge) setTimeout(() => void this.findsDamage(), CHECK_AFTER_MS).unref();
  }
}
