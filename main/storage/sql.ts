import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { parseObject } from '../../shared/records/schemas.ts';
import { damage } from './disk.ts';

/** Runs statements on a connection, each prepared once. It throws what SQLite throws. */
export class Sql {
  readonly #statements = new Map<string, StatementSync>();

  constructor(private readonly database: DatabaseSync) {}

  all<Found>(sql: string, ...values: (SQLInputValue | undefined)[]): Found[] {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(...values.map((value) => value ?? null)) as Found[];
  }

  has(sql: string, ...values: SQLInputValue[]): boolean {
    return this.all(`${sql} LIMIT 1`, ...values).length > 0;
  }

  /** For a query of one column of JSON. What the app wrote there fails to parse only if the file is damaged. */
  documents<Found>(sql: string, ...values: SQLInputValue[]): Found[] {
    return this.arrays<[string]>(sql, ...values).map(([json]) => {
      const found = parseObject(json);
      if (!found) throw damage();
      return found as Found;
    });
  }

  /** For very many rows: SQLite's own row objects are several times slower to make and to read. */
  arrays<Found extends unknown[]>(sql: string, ...values: SQLInputValue[]): Found[] {
    const statement = this.database.prepare(sql);
    statement.setReturnArrays(true);
    return statement.all(...values) as unknown as Found[];
  }
}
