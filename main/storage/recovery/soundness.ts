// SQLite's own check sees a broken structure. A lost sector can also leave the structure whole, with zeros in a text
// or a photo, so every row is read too. A worker runs these functions from their source, so they use no import.
import { once } from 'node:events';
import type { DatabaseSync } from 'node:sqlite';
import { Worker } from 'node:worker_threads';

export function tablesOf(database: DatabaseSync): string[] {
  const tables = database.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).all();
  return tables.map(({ name }) => String(name));
}

/** Selects a table's rows for `isSpoilt`. SQLite must look for the zeros, because Node cuts a text short at the first. */
export function selectRows(database: DatabaseSync, table: string): string {
  const texts = database.prepare(`SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'`).all(table);
  const tests = texts.map(({ name }) => `instr(CAST("${String(name)}" AS BLOB), x'00')`);
  return `SELECT ${[0, ...tests].join(' OR ')} AS hasZeros, rowid AS rowid, * FROM "${table}"`;
}

export function isSpoilt(row: Record<string, unknown>): boolean {
  if (row.hasZeros) return true;
  if (row.jpeg instanceof Uint8Array) {
    const hash = process.getBuiltinModule('node:crypto').hash('sha256', row.jpeg);
    return row.id !== `photo-${hash.slice(0, 16)}`;
  }
  try {
    return typeof JSON.parse(String((row.json ?? row.settings ?? '{}') as string)) !== 'object';
  } catch {
    return true;
  }
}

/** It may also throw damage. */
export function isSound(database: DatabaseSync, table?: string): boolean {
  const check = table ? `PRAGMA integrity_check("${table}")` : 'PRAGMA integrity_check(1)';
  if (database.prepare(check).get()?.integrity_check !== 'ok') return false;
  for (const name of table ? [table] : tablesOf(database)) {
    const rows = database.prepare(selectRows(database, name));
    for (const row of rows.iterate()) if (isSpoilt(row)) return false;
  }
  return true;
}

/** It reads the file by itself and takes no lock, so it holds up no save. A file that cannot be read is not sound. */
export function isSoundFile(path: string): boolean {
  const address = `${process.getBuiltinModule('node:url').pathToFileURL(path).href}?immutable=1`;
  let database: DatabaseSync | undefined;
  try {
    database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(address, { readOnly: true });
    return isSound(database);
  } catch {
    return false;
  } finally {
    database?.close();
  }
}

/** `job` may call the functions of this file, and nothing else outside itself. */
export async function inWorker<Answer>(
  job: (...paths: string[]) => Answer,
  ...paths: string[]
): Promise<Answer> {
  const source = `${[tablesOf, selectRows, isSpoilt, isSound, isSoundFile].join('\n')}
    const { parentPort, workerData } = require('node:worker_threads');
    parentPort.postMessage((${String(job)})(...workerData));`;
  const [answer] = await once(new Worker(source, { eval: true, workerData: paths }), 'message');
  return answer as Answer;
}
