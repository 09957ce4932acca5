import type { CaseTry } from '../../../shared/coach/trainer/index.ts';
import { Sql } from './sql.ts';

/** Keeps the tries at the cases of the trainer. */
export class TrainingTable {
  constructor(private readonly sql: Sql) {}

  add(player: string, attempt: CaseTry): void {
    const sql = 'INSERT OR IGNORE INTO training VALUES (?, ?, ?)';
    this.sql.all(sql, attempt.id, player, JSON.stringify(attempt));
  }

  lacks({ id }: CaseTry): boolean {
    return !this.sql.has('SELECT 1 FROM training WHERE id = ?', id);
  }

  /** The oldest comes first. */
  of(player: string): CaseTry[] {
    return this.sql.documents(`SELECT json FROM training WHERE player = ? ORDER BY rowid`, player);
  }
}
