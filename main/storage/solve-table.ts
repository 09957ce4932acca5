import type { Discipline, Solve } from '../../shared/speed/solves.ts';
import { Sql } from './sql.ts';

/** The solves of speed sessions. */
export class SolveTable {
  constructor(private readonly sql: Sql) {}

  /** A solve is a DNF from its first move, so that no crash can hide it. Only a later state replaces an earlier one. */
  put(player: string, solve: Solve): void {
    this.sql.all(
      `INSERT INTO solves VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json
       WHERE excluded.json ->> 'moves' >= json ->> 'moves' AND excluded.json ->> 'timeMs' >= json ->> 'timeMs'
         AND excluded.json ->> 'isDnf' <= json ->> 'isDnf'`,
      solve.id,
      player,
      solve.event,
      solve.size,
      JSON.stringify(solve),
    );
  }

  /** Whether `put` would add anything. */
  lacks({ id, isDnf }: Solve): boolean {
    return !this.sql.has(
      `SELECT 1 FROM solves WHERE id = ? AND (? OR NOT json ->> 'isDnf')`,
      id,
      Number(isDnf),
    );
  }

  /** Oldest first. */
  of(player: string, { event, size }: Discipline): Solve[] {
    return this.#read('player = ? AND event = ? AND size = ?', player, event, size);
  }

  allOf(player: string): Solve[] {
    return this.#read('player = ?', player);
  }

  #read(condition: string, ...values: string[]): Solve[] {
    return this.sql.documents(`SELECT json FROM solves WHERE ${condition} ORDER BY rowid`, ...values);
  }
}
