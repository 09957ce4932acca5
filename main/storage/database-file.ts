import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';
import { discard, errorCode, setAside, tagged, temporaryPath } from './disk.ts';
import { Health } from './health.ts';
import { renamePatiently } from './rename.ts';
import { isNewer, migrate } from './schema.ts';

/** `VACUUM INTO` reads every row, so a damaged database never replaces a sound copy. */
const COPY_IN_WORKER = `
  const [from, to] = require('node:worker_threads').workerData;
  const database = new (require('node:sqlite').DatabaseSync)(from, { readOnly: true });
  try { database.prepare('VACUUM INTO ?').run(to); } finally { database.close(); }`;

export function isDamage(error: unknown): boolean {
  return errorCode(error) === 'EDAMAGED';
}

export function openInMemory(): DatabaseSync {
  const database = new DatabaseSync(':memory:');
  migrate(database);
  return database;
}

/** The database on disk, and the copy that it is restored from. Its methods throw what the disk throws. */
export class DatabaseFile {
  readonly #path: string;
  readonly #copy: string;
  #isCopySpent = false;
  #worker: Worker | undefined;

  constructor(
    folder: string,
    private readonly health: Health,
  ) {
    this.#path = join(folder, 'games.sqlite');
    this.#copy = tagged(this.#path, 'backup');
  }

  get isMissing(): boolean {
    return !fs.statSync(this.#path, { throwIfNoEntry: false })?.size;
  }

  get hasCopy(): boolean {
    return fs.existsSync(this.#copy);
  }

  /** Undefined for a newer version's database, which stays as it is. */
  open(lockingMode = 'NORMAL'): DatabaseSync | undefined {
    // SQLite says only "unable to open", or opens read-only, where the system names the cause.
    fs.closeSync(fs.openSync(this.#path, 'a+'));
    const database = new DatabaseSync(this.#path);
    try {
      database.exec(`PRAGMA locking_mode = ${lockingMode}`);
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
        return this.open('EXCLUSIVE');
      throw error;
    }
  }

  /** Sets the database aside, and puts the copy in its place, unless that has proved to be damaged too. */
  restore(): void {
    const copiedAt = this.hasCopy && !this.#isCopySpent ? fs.statSync(this.#copy).mtimeMs : null;
    const restored = temporaryPath(this.#path);
    try {
      if (copiedAt !== null) fs.copyFileSync(this.#copy, restored);
      const setAsideAs = fs.existsSync(this.#path) ? setAside(this.#path) : undefined;
      // The log belongs to the old file, and would damage the new one.
      if (fs.existsSync(`${this.#path}-wal`)) setAside(`${this.#path}-wal`);
      discard(`${this.#path}-shm`);
      if (copiedAt !== null) renamePatiently(restored, this.#path);
      else if (this.hasCopy) setAside(this.#copy);
      this.#isCopySpent = true;
      this.health.notify({ kind: 'games-restored', copiedAt: copiedAt && Math.round(copiedAt), setAsideAs });
    } finally {
      discard(restored);
    }
  }

  async copyInBackground(): Promise<void> {
    const temporary = temporaryPath(this.#copy);
    const worker = (this.#worker = new Worker(COPY_IN_WORKER, {
      eval: true,
      workerData: [this.#path, temporary],
    }));
    try {
      await new Promise((resolve, reject) => worker.on('error', reject).on('exit', resolve));
      if (this.#worker === worker) this.#adopt(temporary);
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
      this.#adopt(temporary);
    } finally {
      discard(temporary);
    }
  }

  #adopt(copy: string): void {
    renamePatiently(copy, this.#copy);
    this.#isCopySpent = false;
  }
}
