import type { Discipline, Solve } from '../../../shared/speed/solves.ts';
import { isNotRemoved, WAITING_BOARDS } from './marks.ts';
import { Sql } from './sql.ts';

/** Keeps the solves of speed sessions. */
export class SolveTable {
  constructor(private readonly sql: Sql) {}

  /** A solve is a DNF from its first move, so that no crash can hide it. Only a later state replaces an earlier one. */
  put(player: string, solve: Solve): void {
    this.sql.all(
      `INSERT INTO solves VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json
       WHERE excluded.json ->> 'moves' >= json ->> 'moves' AND excluded.json ->> 'timeMs' >= json ->> 'timeMs'
         AND (excluded.json ->> 'isDnf' <= json ->> 'isDnf' OR excluded.json ->> 'moves' > json ->> 'moves')`,
      solve.id,
      player,
      solve.event,
      solve.size,
      JSON.stringify(solve),
    );
  }

  /** Tells whether `put` would add anything. */
  lacks({ id, isDnf }: Solve): boolean {
    const [stored] = this.sql.documents<Solve>('SELECT json FROM solves WHERE id = ?', id);
    return !stored || (stored.isDnf && !isDnf);
  }

  /** The oldest comes first. An attempt that has yet to end is not among them. */
  of(player: string, { event, size }: Discipline): Solve[] {
    const sql = `SELECT json FROM solves WHERE player = ? AND event = ? AND size = ? AND ${isNotRemoved('solve')}
      AND id NOT IN (${WAITING_BOARDS}) ORDER BY rowid`;
    return this.sql.documents(sql, player, event, size);
  }

  withId(id: string): { player: string; solve: Solve } | undefined {
    const sql = `SELECT json_object('player', player, 'solve', json(json)) FROM solves WHERE id = ?`;
    return this.sql.documents<{ player: string; solve: Solve }>(sql, id).at(0);
  }

  delete(id: string): void {
    this.sql.all('DELETE FROM solves WHERE id = ?', id);
  }

  /** The removed ones are among them. */
  allOf(player: string): Solve[] {
    return this.sql.documents('SELECT json FROM solves WHERE player = ? ORDER BY rowid', player);
  }
}
