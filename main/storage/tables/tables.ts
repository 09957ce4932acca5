import type { DatabaseSync } from 'node:sqlite';
import type { StorageNotice } from '../../../shared/records/notice.ts';
import { GameTable } from './game-table.ts';
import { PhotoTable } from './photo-table.ts';
import { PlayerTable } from './player-table.ts';
import { ProgressTables } from './progress-tables.ts';
import { RemovalTable } from './removal-table.ts';
import { SolveTable } from './solve-table.ts';
import { Sql } from './sql.ts';
import { TrainingTable } from './training-table.ts';
import { UnfinishedTable } from './unfinished-table.ts';

/** These are the queries of the database. They throw what SQLite throws. */
export class Tables {
  readonly players: PlayerTable;
  readonly games: GameTable;
  readonly unfinished: UnfinishedTable;
  readonly progress: ProgressTables;
  readonly solves: SolveTable;
  readonly training: TrainingTable;
  readonly photos: PhotoTable;
  readonly removals: RemovalTable;
  readonly sql: Sql;

  constructor(database: DatabaseSync) {
    const sql = new Sql(database);
    this.sql = sql;
    this.progress = new ProgressTables(sql);
    this.unfinished = new UnfinishedTable(sql, this.progress);
    this.players = new PlayerTable(sql, this.progress, this.unfinished);
    this.games = new GameTable(sql, this.progress, this.unfinished);
    this.solves = new SolveTable(sql);
    this.training = new TrainingTable(sql);
    this.photos = new PhotoTable(sql);
    this.removals = new RemovalTable(sql, this.players, this.games, this.solves, this.photos);
  }

  hasRead(file: string): boolean {
    return this.sql.has('SELECT 1 FROM files_read WHERE name = ?', file);
  }

  markRead(file: string): void {
    this.sql.all('INSERT OR IGNORE INTO files_read VALUES (?)', file);
  }

  untoldNotices(): StorageNotice[] {
    return this.sql.documents('SELECT json FROM untold_notices');
  }

  setUntoldNotice(notice: StorageNotice | undefined): void {
    this.sql.all('DELETE FROM untold_notices');
    if (notice) this.sql.all('INSERT INTO untold_notices VALUES (?)', JSON.stringify(notice));
  }
}
