import type { CourseProgress } from '../../../shared/coach/course/index.ts';
import { type SizeKey, sizeKey } from '../../../shared/puzzle/board.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { Sql } from './sql.ts';

/** This is a player's first attempt at a daily puzzle. */
export interface Try {
  readonly player: string;
  readonly day: string;
  readonly size: SizeKey;
}

/** Gives the ranked attempt that a game uses up with its first move or hint, if it uses one. */
export function tryOf({ origin, day, start, log }: GameRecord, player: string): Try | undefined {
  const board = origin === 'daily' && log ? parseBoard(start) : undefined;
  return board && day ? { player, day, size: sizeKey(board) } : undefined;
}

/** Keeps how far each player has come in the course, and which daily puzzles they have tried. */
export class ProgressTables {
  constructor(private readonly sql: Sql) {}

  of(player: string): CourseProgress {
    return this.sql.lookup('SELECT key, value FROM progress WHERE player = ?', player);
  }

  /** Progress only grows, so a merge or a second import loses and adds nothing. */
  advance(player: string, progress: CourseProgress): void {
    const sql =
      'INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)';
    for (const [key, value] of Object.entries(progress)) this.sql.all(sql, player, key, value);
  }

  forget(player: string, key: string): void {
    this.sql.all('DELETE FROM progress WHERE player = ? AND key = ?', player, key);
  }

  triesOf(player: string): Try[] {
    return this.sql.all('SELECT player, day, size FROM tries WHERE player = ?', player);
  }

  hasTried({ player, day, size }: Try): boolean {
    return this.sql.has('SELECT 1 FROM tries WHERE player = ? AND day = ? AND size = ?', player, day, size);
  }

  markTried({ player, day, size }: Try): void {
    this.sql.all('INSERT OR IGNORE INTO tries VALUES (?, ?, ?)', player, day, size);
  }

  forgetTry({ player, day, size }: Try): void {
    this.sql.all('DELETE FROM tries WHERE player = ? AND day = ? AND size = ?', player, day, size);
  }
}
