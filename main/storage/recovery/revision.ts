import fs from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { withDatabase } from '../files/database-file.ts';
import { revisionQuery } from '../migrations/schema.ts';

/** Counts the changes that a database has committed. Of two states of one database, the later has the higher count. */
export function revisionOf(database: DatabaseSync): number {
  return Number(database.prepare(revisionQuery(database)).get()?.number ?? -1);
}

/** The answer is -1 for a file that does not tell. */
export function revisionOfFile(path: string): number {
  try {
    return fs.existsSync(path) ? withDatabase(path, revisionOf) : -1;
  } catch {
    return -1;
  }
}
