import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { migrate, versionOf } from '../migrations/schema.ts';
import { isSound, isSpoilt, selectRows, tablesOf } from './soundness.ts';

/** A table is given up after so many row numbers in a row that do not read. */
const MOST_MISSES = 3000;

/** This is what still reads of a damaged database, as a sound one in memory. */
export interface Salvage {
  readonly database: DatabaseSync;
  /** These tables have lost rows, or may have. */
  readonly torn: readonly string[];
}

/** Damage can show as any error. */
function unlessDamaged<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function countOf(database: DatabaseSync, table: string): unknown {
  return database.prepare(`SELECT count(*) AS rows FROM "${table}"`).get()?.rows;
}

/** Each row is looked up by its number, because a scan would end at the first bad page. */
function copyRows(from: DatabaseSync, to: DatabaseSync, table: string): void {
  const next = from.prepare(`${selectRows(from, table)} WHERE rowid >= ? ORDER BY rowid LIMIT 1`);
  // The first column is `hasZeros`, which is not stored.
  const [, ...columns] = next.columns().map(({ name }) => `"${name}"`);
  const insert = to.prepare(
    `INSERT INTO "${table}" (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
  );
  for (let number = 1, misses = 0; misses < MOST_MISSES; number++, misses++) {
    const row = unlessDamaged(() => next.get(number));
    if (!row || Number(row.rowid) < number) continue;
    number = Number(row.rowid);
    misses = 0;
    if (!isSpoilt(row)) unlessDamaged(() => insert.run(...(Object.values(row).slice(1) as SQLInputValue[])));
  }
}

/** It leaves the file as it is. If even its first page is lost, the answer is undefined. */
export function salvage(path: string): Salvage | undefined {
  // Only outside its defensive mode does SQLite read a file that is cut short or has lost some of its schema.
  const options = { readOnly: true, defensive: false };
  const damaged = unlessDamaged(() => new DatabaseSync(path, options));
  if (!damaged) return undefined;
  const found = unlessDamaged(() => {
    damaged.exec('PRAGMA writable_schema = ON');
    const database = new DatabaseSync(':memory:');
    migrate(database, versionOf(damaged));
    const tables = tablesOf(database);
    for (const table of tables) {
      database.exec(`DELETE FROM "${table}"`);
      unlessDamaged(() => copyRows(damaged, database, table));
    }
    const isWhole = (table: string): boolean =>
      isSound(damaged, table) && countOf(damaged, table) === countOf(database, table);
    const torn = tables.filter((table) => !unlessDamaged(() => isWhole(table)));
    migrate(database);
    return tables.length > 0 ? { database, torn } : undefined;
  });
  damaged.close();
  return found;
}
