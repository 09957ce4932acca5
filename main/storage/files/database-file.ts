import fs from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { isNewer } from '../migrations/schema.ts';
import { discard, errorCode, temporaryPath } from './disk.ts';

/** Without spilling, an open transaction touches no disk, so it can hold what a full disk refuses. */
const SET_UP = 'PRAGMA journal_mode = WAL; PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY';

export function withDatabase<Answer>(path: string, work: (database: DatabaseSync) => Answer): Answer {
  const database = new DatabaseSync(path);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** No other program knows of a new database. If that is refused too, the folder's file system has no locks. */
function refusesAnyDatabase(path: string): boolean {
  const probe = temporaryPath(path);
  try {
    withDatabase(probe, (database) =>
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; ROLLBACK'),
    );
    return false;
  } catch (error) {
    return ['EBUSY', 'EIO'].includes(errorCode(error));
  } finally {
    discard(probe);
  }
}

/** The database of a newer version stays as it is, and gives undefined. A lock is waited for up to `patienceMs`. */
export function openDatabase(path: string, patienceMs: number, locking = 'NORMAL'): DatabaseSync | undefined {
  // SQLite says only "unable to open", or opens read-only, where the system names the cause.
  const file = fs.openSync(path, 'a+');
  try {
    // Windows opens a folder too, and objects only to reading it.
    fs.readSync(file, Buffer.alloc(1));
  } finally {
    fs.closeSync(file);
  }
  const database = new DatabaseSync(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA locking_mode = ${locking}`);
    if (isNewer(database)) {
      database.close();
      return undefined;
    }
    database.exec(SET_UP);
    return database;
  } catch (error) {
    database.close();
    const code = errorCode(error);
    // Sharing the database takes a file of its own, for which a full disk has no room.
    if (locking === 'NORMAL' && ['EIO', 'ENOSPC'].includes(code))
      return openDatabase(path, patienceMs, 'EXCLUSIVE');
    if (['EBUSY', 'EIO'].includes(code) && refusesAnyDatabase(path))
      throw Object.assign(new Error('The folder cannot hold a database'), {
        code: 'ENOLCK',
        folder: dirname(path),
      });
    throw error;
  }
}
