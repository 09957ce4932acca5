import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';
import { damage, discard, errorCode, isDamage, setAside, tagged, temporaryPath } from './disk.ts';
import { renamePatiently } from './rename.ts';
import { isNewer, migrate } from '../migrations/schema.ts';

/** `VACUUM INTO` copies damage too. `integrity_check` sees a broken structure, and the rest looks for spoilt content. */
const IS_SOUND = `SELECT (SELECT integrity_check FROM pragma_integrity_check LIMIT 1) = 'ok'
  AND NOT EXISTS (SELECT 1 FROM solves WHERE NOT json_valid(json))
  AND NOT EXISTS (SELECT 1 FROM games_in_progress WHERE NOT json_valid(json))
  AND NOT EXISTS (SELECT 1 FROM players WHERE NOT json_valid(ifnull(settings, '{}')))
  AND NOT EXISTS (SELECT 1 FROM logs WHERE length(start || log) <> octet_length(start || log)) AS isSound`;

const COPY_IN_WORKER = `
  const { workerData: [from, to, isSound], parentPort } = require('node:worker_threads');
  const { DatabaseSync } = require('node:sqlite');
  function using(path, work) {
    const database = new DatabaseSync(path, { readOnly: true });
    try { return work(database); } finally { database.close(); }
  }
  using(from, (database) => database.prepare('VACUUM INTO ?').run(to));
  parentPort.postMessage(using(to, (database) => database.prepare(isSound).get().isSound));`;

/** What a restore did. `copiedAt` is undefined when there was no copy to use. */
export interface Restore {
  readonly copiedAt: number | undefined;
  readonly setAsideAs: string | undefined;
}

export function openInMemory(): DatabaseSync {
  const database = new DatabaseSync(':memory:');
  migrate(database);
  return database;
}

function isSound(path: string): boolean {
  const database = new DatabaseSync(path, { readOnly: true });
  try {
    return database.prepare(IS_SOUND).get()?.isSound === 1;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  } finally {
    database.close();
  }
}

/** The database on disk, and the copy that it is restored from. Its methods throw what the disk throws. */
export class DatabaseFile {
  readonly #path: string;
  readonly #copy: string;
  #isCopySpent = false;
  #worker: Worker | undefined;

  constructor(folder: string) {
    this.#path = join(folder, 'games.sqlite');
    this.#copy = tagged(this.#path, 'backup');
  }

  get isMissing(): boolean {
    const found = fs.statSync(this.#path, { throwIfNoEntry: false });
    return !found || (found.isFile() && found.size === 0);
  }

  get hasCopy(): boolean {
    return fs.existsSync(this.#copy);
  }

  get hasSoundCopy(): boolean {
    try {
      return !this.#isCopySpent && isSound(this.#copy);
    } catch {
      // Missing or out of reach, so no restore could use it.
      return false;
    }
  }

  /** Undefined for a newer version's database, which stays as it is. It waits up to `patienceMs` for another program's lock. */
  open(patienceMs: number, lockingMode = 'NORMAL'): DatabaseSync | undefined {
    // SQLite says only "unable to open", or opens read-only, where the system names the cause.
    const file = fs.openSync(this.#path, 'a+');
    try {
      // Windows opens a folder too, and objects only to reading it.
      fs.readSync(file, Buffer.alloc(1));
    } finally {
      fs.closeSync(file);
    }
    const database = new DatabaseSync(this.#path);
    try {
      database.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA locking_mode = ${lockingMode}`);
      if (isNewer(database)) {
        database.close();
        return undefined;
      }
      // Without spilling, an open transaction touches no disk, so it can hold what a full disk refuses.
      database.exec('PRAGMA journal_mode = WAL; PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY');
      migrate(database);
      return database;
    } catch (error) {
      database.close();
      // Sharing the database takes a file of its own, for which a full disk has no room.
      if (lockingMode === 'NORMAL' && ['EIO', 'ENOSPC'].includes(errorCode(error)))
        return this.open(patienceMs, 'EXCLUSIVE');
      throw error;
    }
  }

  /** Sets the database aside, and puts the copy in its place, unless that has proved to be damaged too. */
  restore(): Restore {
    const copiedAt = this.hasCopy && !this.#isCopySpent ? fs.statSync(this.#copy).mtimeMs : undefined;
    const restored = temporaryPath(this.#path);
    this.#worker = undefined;
    try {
      if (copiedAt !== undefined) fs.copyFileSync(this.#copy, restored);
      const setAsideAs = fs.existsSync(this.#path) ? setAside(this.#path) : undefined;
      // The log belongs to the old file, and would damage the new one.
      if (fs.existsSync(`${this.#path}-wal`)) setAside(`${this.#path}-wal`);
      discard(`${this.#path}-shm`);
      if (copiedAt !== undefined) renamePatiently(restored, this.#path);
      else if (this.hasCopy) setAside(this.#copy);
      this.#isCopySpent = true;
      return { copiedAt: copiedAt && Math.round(copiedAt), setAsideAs };
    } finally {
      discard(restored);
    }
  }

  /** False when another copy or a restore has overtaken it. */
  async copyInBackground(): Promise<boolean> {
    const temporary = temporaryPath(this.#copy);
    const workerData = [this.#path, temporary, IS_SOUND];
    const worker = (this.#worker = new Worker(COPY_IN_WORKER, { eval: true, workerData }));
    try {
      const [passes] = await once(worker, 'message');
      if (this.#worker !== worker) return false;
      this.#adopt(temporary, passes === 1);
      return true;
    } finally {
      discard(temporary);
    }
  }

  /** From the open connection, which has the games even if their file was deleted meanwhile. */
  copyNow(database: DatabaseSync): void {
    this.#worker = undefined;
    const temporary = temporaryPath(this.#copy);
    try {
      database.prepare('VACUUM INTO ?').run(temporary);
      this.#adopt(temporary, isSound(temporary));
    } finally {
      discard(temporary);
    }
  }

  #adopt(copy: string, passes: boolean): void {
    if (!passes) throw damage();
    renamePatiently(copy, this.#copy);
    this.#isCopySpent = false;
  }
}
