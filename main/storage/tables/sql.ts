import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { parseObject } from '../../../shared/records/schemas.ts';
import { damage } from '../files/disk.ts';

type Values = (SQLInputValue | undefined)[];

/** Runs statements on a connection, each prepared once. It throws what SQLite throws. */
export class Sql {
  readonly #statements = new Map<string, StatementSync>();

  constructor(private readonly database: DatabaseSync) {}

  all<Found>(sql: string, ...values: Values): Found[] {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(...values.map((value) => value ?? null)) as Found[];
  }

  has(sql: string, ...values: Values): boolean {
    return this.all(`${sql} LIMIT 1`, ...values).length > 0;
  }

  /** The query must have one column. */
  column<Found = string>(sql: string, ...values: Values): Found[] {
    return this.all<Record<string, Found>>(sql, ...values).map((row) => Object.values(row)[0]);
  }

  /** The query must have two columns: a key and its value. */
  lookup<Found>(sql: string, ...values: Values): Record<string, Found> {
    return Object.fromEntries(this.all<object>(sql, ...values).map(Object.values));
  }

  /** The query must have one column of JSON. What the app wrote there fails to parse only if the file is damaged. */
  documents<Found = Record<string, unknown>>(sql: string, ...values: Values): Found[] {
    return this.column(sql, ...values).map((json) => {
      const found = parseObject(json);
      if (!found) throw damage();
      return found as Found;
    });
  }
}
