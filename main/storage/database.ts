import { randomUUID } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { type DiskFault, OUT_OF_REACH } from '../../shared/records/notice.ts';
import { diskFault, mayBeDamage } from './files/disk.ts';
import { Health } from './files/health.ts';
import { openInMemory } from './migrations/schema.ts';
import { Copies, SOONEST_COPY_MS } from './recovery/copies.ts';
import { revisionOf } from './recovery/revision.ts';
import { Tables } from './tables/tables.ts';

/** A virus scanner or a backup program lets go of the file within this time. */
const BRIEF_LOCK_MS = 2000;
const COUNT_CHANGE = 'UPDATE revision SET number = number + 1';

/** A change may be made several times before it is committed, so it must come out the same each time. */
export type Change = (tables: Tables) => void;

export interface WriteOptions {
  /** A change replaces an unsaved one with the same key. */
  readonly key?: string;
  /** A player loses this if the change is never saved. */
  readonly loss?: 'win' | 'something' | 'nothing';
  /** What changes all through play survives a kill, and does not wait for the disk. */
  readonly isFrequent?: boolean;
}

/**
 * The database is in one of three states. It saves; or the disk refuses, and changes wait in an open transaction,
 * where queries see them; or the file is out of reach, and changes wait while every query fails.
 */
export class Database {
  /** This says why the file is out of reach. */
  fault: DiskFault | undefined;
  #open: { connection: DatabaseSync; tables: Tables } | undefined;
  readonly #unsaved = new Map<string, WriteOptions & { change: Change }>();
  #isInLongWork = false;
  #isClosed = false;
  #hasChanged = false;
  /** A result is in the `-wal` file, and not yet in the database's own. */
  #isOnlyInLog = false;

  /** The first `flush` calls `connect`, which gives undefined for a newer version's file. */
  constructor(
    private readonly connect: (patienceMs: number, isSuspect: boolean) => DatabaseSync | undefined,
    private readonly copies: Copies,
    private readonly health: Health,
    private readonly onConnected: () => void,
  ) {}

  read<Answer>(query: (tables: Tables) => Answer): Answer {
    const { tables } = this.#reach();
    try {
      return query(tables);
    } catch (error) {
      if (!mayBeDamage(error)) throw error;
      this.repair();
      return query(this.#reach().tables);
    }
  }

  /** Makes a change that can wait. On return the change is saved, or the player has been told that it is not. */
  write(change: Change, { key = randomUUID(), loss = 'something', isFrequent }: WriteOptions = {}): void {
    this.#unsaved.delete(key);
    this.#unsaved.set(key, { change, loss, isFrequent });
    this.#hasChanged ||= loss !== 'nothing';
    this.flush();
  }

  /** Makes a change that cannot wait. If the database is out of reach it throws, and nothing changes. */
  decide(change: Change): void {
    const key = randomUUID();
    this.write(change, { key });
    if (this.fault) this.#unsaved.delete(key);
    this.#reach();
  }

  /** Tells what a player would lose of the changes that wait. */
  losses(): WriteOptions['loss'][] {
    return [...this.#unsaved.values()].map(({ loss }) => loss).filter((loss) => loss !== 'nothing');
  }

  /** Saves all of `work` or none of it. Other changes wait until it ends, and are saved even if it fails. */
  async transaction<Answer>(work: (tables: Tables) => Answer | Promise<Answer>): Promise<Answer> {
    this.flush();
    if (!this.#open || this.#open.connection.isTransaction)
      throw Object.assign(new Error('Nothing can be saved'), this.health.gamesFault);
    const { connection, tables } = this.#open;
    this.#isInLongWork = true;
    try {
      connection.exec(`PRAGMA synchronous = FULL; BEGIN IMMEDIATE; ${COUNT_CHANGE}`);
      const answer = await work(tables);
      this.#commit(true);
      return answer;
    } catch (error) {
      if (mayBeDamage(error)) this.repair();
      throw error;
    } finally {
      this.#isInLongWork = false;
      this.flush();
    }
  }

  /** Checks the whole file, and recovers it if it is damaged or behind its copies. */
  repair(): void {
    this.flush(true);
  }

  /** Tries to reach the file, and to save all that waits. */
  flush(isSuspect = false): void {
    if (this.#isClosed || (this.#isInLongWork && !isSuspect)) return;
    const isNew = isSuspect || !this.#open;
    try {
      if (isNew) this.#reconnect(isSuspect);
      const isLasting = this.#stage();
      this.fault = undefined;
      if (!this.health.isFrozen) {
        this.#commit(isLasting);
        this.#unsaved.clear();
      }
    } catch (error) {
      if (!isSuspect && mayBeDamage(error)) return this.repair();
      this.#hold(diskFault(error));
    }
    if (!isNew || !this.#open) return;
    this.#open.connection.exec(`PRAGMA busy_timeout = ${BRIEF_LOCK_MS}`);
    if (this.#isAheadOfCopies()) this.copies.renewSoon(SOONEST_COPY_MS);
    this.onConnected();
  }

  /** Long work that is under way is rolled back. */
  close(): void {
    this.#isInLongWork = false;
    this.flush();
    const connection = this.#open?.connection;
    if (connection?.isTransaction) connection.exec('ROLLBACK');
    if (connection && !this.health.isFrozen && (this.#hasChanged || this.#isAheadOfCopies()))
      this.copies.renewAtExit(connection);
    this.#isClosed = true;
    this.#disconnect();
  }

  #isAheadOfCopies(): boolean {
    return !this.health.isFrozen && revisionOf(this.#reach().connection) > this.copies.revision;
  }

  #reach(): { connection: DatabaseSync; tables: Tables } {
    if (!this.#open) throw Object.assign(new Error(OUT_OF_REACH), this.fault);
    return this.#open;
  }

  #reconnect(isSuspect: boolean): void {
    const { health } = this;
    this.#disconnect();
    // A lock that has outlasted one wait is not waited for again, or the window would stutter.
    const opened = health.isFrozen ? undefined : this.connect(this.fault ? 0 : BRIEF_LOCK_MS, isSuspect);
    if (!opened && !health.isFrozen) health.freeze();
    const connection = opened ?? openInMemory();
    this.#open = { connection, tables: new Tables(connection) };
  }

  #disconnect(): void {
    this.#open?.connection.close();
    this.#open = undefined;
  }

  /** Makes the unsaved changes afresh, in a transaction that it leaves open. It tells whether any must outlast a power cut. */
  #stage(): boolean {
    const { connection, tables } = this.#reach();
    const isLasting = [...this.#unsaved.values()].some(({ isFrequent }) => !isFrequent);
    if (connection.isTransaction) connection.exec('ROLLBACK');
    connection.exec(`PRAGMA synchronous = ${isLasting ? 'FULL' : 'NORMAL'}; BEGIN IMMEDIATE`);
    for (const { change } of this.#unsaved.values()) change(tables);
    if (isLasting) connection.exec(COUNT_CHANGE);
    return isLasting;
  }

  /** A lasting change moves from the `-wal` file into the database's own, so that losing the first loses no result. */
  #commit(isLasting: boolean): void {
    const { connection } = this.#reach();
    connection.exec('COMMIT');
    this.health.saved('games');
    if (isLasting) this.copies.renewSoon();
    if (!isLasting && !this.#isOnlyInLog) return;
    this.#isOnlyInLog = true;
    try {
      // Only the first try waits for a reader.
      const moved = connection.prepare(`PRAGMA wal_checkpoint(${isLasting ? 'TRUNCATE' : 'PASSIVE'})`).get()!;
      this.#isOnlyInLog = moved.checkpointed !== moved.log;
    } catch {
      // The commit stands, and the next one tries this again.
    }
  }

  /** Keeps the changes in an open transaction if that can be done, and otherwise lets go of the file. */
  #hold(fault: DiskFault): void {
    try {
      if (fault.cause === 'busy') this.#disconnect();
      this.#stage();
      this.fault = undefined;
    } catch {
      this.#disconnect();
      this.fault = fault;
    }
    this.health.failed('games', { kind: this.fault ? 'out-of-reach' : 'not-saving', ...fault }, () =>
      this.flush(),
    );
  }
}
