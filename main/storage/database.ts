import { randomUUID } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import type { DiskFault } from '../../shared/records/notice.ts';
import { DatabaseFile, isDamage, openInMemory } from './database-file.ts';
import { diskFault } from './disk.ts';
import { Games } from './games.ts';
import { Health } from './health.ts';

/** The most that a restored database can lack, apart from the top 10. */
const COPY_AFTER_MS = 30_000;

type Change = (games: Games) => void;

/**
 * The open database. Changes that the disk refuses wait in an open transaction, where queries see them. If the
 * file cannot be used at all, an empty database in memory stands in for it.
 */
export class Database {
  /** Why the stand-in is in use. */
  fault: DiskFault | undefined;
  #connection!: DatabaseSync;
  #games!: Games;
  /** A change replaces an earlier one with the same key. */
  readonly #unsaved = new Map<string, Change>();
  #isInLongWork = false;
  #isCopyStale: boolean;
  #copyTimer: NodeJS.Timeout | undefined;

  /** `onOpen` is the first change of each connection. */
  constructor(
    private readonly file: DatabaseFile,
    private readonly health: Health,
    private readonly onOpen: (games: Games, isRestored: boolean) => void,
  ) {
    this.#isCopyStale = !file.hasCopy;
    this.#connect();
    this.flush();
  }

  read<Answer>(query: (games: Games) => Answer): Answer {
    try {
      return query(this.#games);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.#recover();
      return this.read(query);
    }
  }

  /** As `read`, for work that pauses. It starts again if it meets damage. */
  async readAtLength(work: (games: Games) => Promise<void>): Promise<void> {
    try {
      await work(this.#games);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.#recover();
      await this.readAtLength(work);
    }
  }

  /** On return the change survives a kill and a power cut, or the player has been told that it does not. */
  write(change: Change, key: string = randomUUID()): void {
    this.#unsaved.set(key, change);
    this.#copySoon();
    this.flush();
  }

  /** For what changes all through play: it survives a kill, and does not wait for the disk. */
  writeOften(key: string, change: Change): void {
    this.#isCopyStale = true;
    this.#unsaved.delete(key);
    this.#unsaved.set(key, change);
    this.flush('NORMAL');
  }

  unsavedKeys(): string[] {
    return [...this.#unsaved.keys()];
  }

  /** All of `work` or none of it. Other changes wait until it ends, and are saved even if it fails. */
  async transaction(work: (games: Games) => Promise<void>): Promise<void> {
    this.flush();
    if (this.#connection.isTransaction)
      throw Object.assign(new Error('Nothing can be saved'), this.health.gamesFault);
    this.#isInLongWork = true;
    try {
      this.#connection.exec('BEGIN');
      await work(this.#games);
      this.#connection.exec('COMMIT');
      this.#copySoon();
    } finally {
      this.#isInLongWork = false;
      this.flush();
    }
  }

  flush(synchronous: 'FULL' | 'NORMAL' = 'FULL'): void {
    if (this.#isInLongWork || !this.#connection.isOpen) return;
    if (this.fault) this.#connect();
    let { fault } = this;
    try {
      this.#stage(synchronous);
      if (this.health.isFrozen) return;
      if (!fault) this.#connection.exec('COMMIT');
    } catch (error) {
      if (isDamage(error)) return this.#recover();
      fault = diskFault(error);
      this.#hold(fault);
    }
    if (fault) return this.health.failed('games', fault, () => this.flush());
    this.#unsaved.clear();
    this.health.saved('games');
  }

  /** Long work that is under way is rolled back. */
  close(): void {
    clearTimeout(this.#copyTimer);
    this.#isInLongWork = false;
    this.flush();
    try {
      if (this.#isCopyStale && !this.#connection.isTransaction) this.file.copyNow(this.#connection);
    } catch {
      // The old copy stands.
    }
    this.#connection.close();
  }

  /** Makes the unsaved changes afresh, in a transaction that it leaves open. */
  #stage(synchronous = 'FULL'): void {
    if (this.#connection.isTransaction) this.#connection.exec('ROLLBACK');
    this.#connection.exec(`PRAGMA synchronous = ${synchronous}; BEGIN`);
    for (const change of this.#unsaved.values()) change(this.#games);
  }

  #hold(fault: DiskFault): void {
    try {
      this.#stage();
    } catch {
      this.#connection.close();
      this.#use(openInMemory(), fault, false);
      this.#stage();
    }
  }

  #recover(): void {
    this.#connect(true);
    this.flush();
  }

  #connect(isDamaged = false): void {
    const { file, health } = this;
    if (this.#connection?.isOpen) this.#connection.close();
    try {
      const mustRestore = !health.isFrozen && (isDamaged || (file.isMissing && file.hasCopy));
      if (mustRestore) file.restore();
      const connection = health.isFrozen ? undefined : file.open();
      if (!connection && !health.isFrozen) health.freeze();
      this.#use(connection ?? openInMemory(), undefined, mustRestore);
    } catch (error) {
      if (isDamage(error)) this.#connect(true);
      else this.#use(openInMemory(), diskFault(error), false);
    }
  }

  #use(connection: DatabaseSync, fault: DiskFault | undefined, isRestored: boolean): void {
    this.#connection = connection;
    this.#games = new Games(connection);
    this.fault = fault;
    this.#unsaved.set('open', (games) => this.onOpen(games, isRestored));
  }

  #copySoon(): void {
    this.#isCopyStale = true;
    const copy = async (): Promise<void> => {
      this.#copyTimer = undefined;
      if (this.#connection.isTransaction) return this.#copySoon();
      // Any other failure leaves the old copy, until the next change or quitting.
      await this.file
        .copyInBackground()
        .catch((error) => isDamage(error) && this.#connection.isOpen && this.#recover());
    };
    this.#copyTimer ??= setTimeout(() => void copy(), COPY_AFTER_MS).unref();
  }
}
