import { randomUUID } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { type DiskFault, OUT_OF_REACH } from '../../shared/records/notice.ts';
import { DatabaseFile, openInMemory, type Restore } from './files/database-file.ts';
import { diskFault, isDamage } from './files/disk.ts';
import { Health } from './files/health.ts';
import { Tables } from './tables/tables.ts';

/** The most that a restored database can lack after a kill, apart from the top 10. */
const COPY_AFTER_MS = 30_000;
/** A virus scanner or a backup program lets go sooner. */
const BRIEF_LOCK_MS = 2000;

/** It may be made several times before it is committed, so it must come out the same each time. */
export type Change = (tables: Tables) => void;

export interface WriteOptions {
  /** A change replaces an unsaved one with the same key. */
  readonly key?: string;
  /** What a player loses if it is never saved. */
  readonly stake?: 'win' | 'something' | 'nothing';
  /** For what changes all through play: it survives a kill, and does not wait for the disk. */
  readonly isFrequent?: boolean;
}

type Changes = Map<string, { change: Change; stake: WriteOptions['stake'] }>;

/** What the owner of the database does with each connection. */
export interface Opening {
  /** Whether a missing file is a loss, and not a new profile. */
  hasExisted(): boolean;
  /** The changes to make before and after those that have waited. */
  changes(isRestored: boolean): [first: Change, last: Change];
  /** Those have been made. */
  opened(restore: Restore | undefined): void;
}

/**
 * The database, in one of three states. It saves; or the disk refuses, and changes wait in an open transaction, where
 * queries see them; or the file is out of reach, and changes wait while every query fails.
 */
export class Database {
  /** Why the file is out of reach. */
  fault: DiskFault | undefined;
  #open: { connection: DatabaseSync; tables: Tables } | undefined;
  #unsaved: Changes = new Map();
  /** Saved, but not yet in the copy. A restore makes them again. */
  readonly #sinceCopy: Changes = new Map();
  /** Until `opened` has heard of it. */
  #restore: Restore | undefined;
  #isInLongWork = false;
  #isClosed = false;
  #isCopyStale: boolean;
  #copyTimer: NodeJS.Timeout | undefined;

  /** The first `flush` opens it. */
  constructor(
    private readonly file: DatabaseFile,
    private readonly health: Health,
    private readonly opening: Opening,
  ) {
    this.#isCopyStale = !file.hasCopy;
  }

  read<Answer>(query: (tables: Tables) => Answer): Answer {
    const { tables } = this.#reach();
    try {
      return query(tables);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.flush('FULL', true);
      return this.read(query);
    }
  }

  /** As `read`, for work that pauses. It starts again if it meets damage. */
  async readAtLength(work: (tables: Tables) => Promise<void>): Promise<void> {
    try {
      await work(this.#reach().tables);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.flush('FULL', true);
      await this.readAtLength(work);
    }
  }

  /** For what only adds, and so can wait. On return it is saved, or the player has been told that it is not. */
  write(change: Change, { key = randomUUID(), stake = 'something', isFrequent }: WriteOptions = {}): void {
    this.#unsaved.delete(key);
    this.#unsaved.set(key, { change, stake });
    this.#isCopyStale = true;
    if (!isFrequent) this.#copySoon();
    this.flush(isFrequent ? 'NORMAL' : 'FULL');
  }

  /** For what rests on the database's answers. If that is out of reach it throws, and nothing changes. */
  decide(change: Change): void {
    const key = randomUUID();
    this.write(change, { key });
    if (this.fault) this.#unsaved.delete(key);
    this.#reach();
  }

  /** What is at stake in the changes that wait. */
  stakes(): WriteOptions['stake'][] {
    return [...this.#unsaved.values()].map(({ stake }) => stake).filter((stake) => stake !== 'nothing');
  }

  /** All of `work` or none of it. Other changes wait until it ends, and are saved even if it fails. */
  async transaction<Answer>(work: (tables: Tables) => Answer | Promise<Answer>): Promise<Answer> {
    this.flush();
    if (!this.#open || this.#open.connection.isTransaction)
      throw Object.assign(new Error('Nothing can be saved'), this.health.gamesFault);
    const { connection, tables } = this.#open;
    this.#isInLongWork = true;
    try {
      connection.exec('BEGIN IMMEDIATE');
      const answer = await work(tables);
      connection.exec('COMMIT');
      this.#copySoon();
      return answer;
    } finally {
      this.#isInLongWork = false;
      this.flush();
    }
  }

  /** Tries to reach the file, and to save all that waits. */
  flush(synchronous: 'FULL' | 'NORMAL' = 'FULL', isDamaged = false): void {
    if (this.#isClosed || (this.#isInLongWork && !isDamaged)) return;
    const isNew = isDamaged || !this.#open;
    try {
      if (isNew) this.#connect(isDamaged);
      this.#stage(synchronous);
      this.fault = undefined;
      if (!this.health.isFrozen) this.#commit();
    } catch (error) {
      if (isDamage(error)) return this.flush(synchronous, true);
      this.#hold(diskFault(error));
    }
    if (!isNew || !this.#open) return;
    const restore = this.#restore;
    this.#restore = undefined;
    this.#open.connection.exec(`PRAGMA busy_timeout = ${BRIEF_LOCK_MS}`);
    this.opening.opened(restore);
  }

  /** Long work that is under way is rolled back. */
  close(): void {
    this.#isInLongWork = false;
    this.flush();
    const connection = this.#open?.connection;
    try {
      if (this.#isCopyStale && connection && !connection.isTransaction) this.file.copyNow(connection);
    } catch (error) {
      this.#copyFailed(error);
    }
    clearTimeout(this.#copyTimer);
    this.#isClosed = true;
    this.#disconnect();
  }

  #reach(): { connection: DatabaseSync; tables: Tables } {
    if (!this.#open) throw Object.assign(new Error(OUT_OF_REACH), this.fault);
    return this.#open;
  }

  #connect(isDamaged: boolean): void {
    const { file, health } = this;
    this.#disconnect();
    if (!health.isFrozen && (isDamaged || (file.isMissing && (file.hasCopy || this.opening.hasExisted())))) {
      const restore = file.restore();
      // When the copy has failed too, the file to name is still the first.
      this.#restore = { ...restore, setAsideAs: (this.#restore ?? restore).setAsideAs };
      this.#unsaved = new Map([
        ...[...this.#sinceCopy].filter(([key]) => !this.#unsaved.has(key)),
        ...this.#unsaved,
      ]);
    }
    // A lock that has outlasted one wait is not waited for again: the window would stutter.
    const opened = health.isFrozen ? undefined : file.open(this.fault ? 0 : BRIEF_LOCK_MS);
    if (!opened && !health.isFrozen) health.freeze();
    const connection = opened ?? openInMemory();
    this.#open = { connection, tables: new Tables(connection) };
    const [first, last] = this.opening.changes(this.#restore !== undefined);
    for (const key of ['first', 'last']) this.#unsaved.delete(key);
    this.#unsaved = new Map([
      ['first', { change: first, stake: 'nothing' }],
      ...this.#unsaved,
      ['last', { change: last, stake: 'nothing' }],
    ]);
  }

  #disconnect(): void {
    this.#open?.connection.close();
    this.#open = undefined;
  }

  /** Makes the unsaved changes afresh, in a transaction that it leaves open. */
  #stage(synchronous = 'FULL'): void {
    const { connection, tables } = this.#reach();
    if (connection.isTransaction) connection.exec('ROLLBACK');
    connection.exec(`PRAGMA synchronous = ${synchronous}; BEGIN IMMEDIATE`);
    for (const { change } of this.#unsaved.values()) change(tables);
  }

  #commit(): void {
    this.#reach().connection.exec('COMMIT');
    for (const [key, saved] of this.#unsaved) {
      this.#sinceCopy.delete(key);
      this.#sinceCopy.set(key, saved);
    }
    this.#unsaved.clear();
    this.health.saved('games');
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

  #copySoon(): void {
    this.#isCopyStale = true;
    const copy = async (): Promise<void> => {
      this.#copyTimer = undefined;
      if (!this.#open || this.#open.connection.isTransaction) return this.#copySoon();
      const copied = [...this.#sinceCopy];
      if (!(await this.file.copyInBackground())) return;
      for (const [key, saved] of copied) if (this.#sinceCopy.get(key) === saved) this.#sinceCopy.delete(key);
    };
    this.#copyTimer ??= setTimeout(
      () => void copy().catch((error) => this.#copyFailed(error)),
      COPY_AFTER_MS,
    ).unref();
  }

  /** The old copy stands. Without a sound one, a database that still answers is better than none. */
  #copyFailed(error: unknown): void {
    if (isDamage(error) && !this.#isInLongWork && this.file.hasSoundCopy) this.flush('FULL', true);
  }
}
