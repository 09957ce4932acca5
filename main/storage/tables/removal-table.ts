/**
 * Removing something only adds a row here, which the other tables' lists then leave out. Restoring deletes that row.
 * The thing itself is deleted in one place, `deleteForGood`, when the player asks for that or the row is old.
 * A score or a table also sets `games.removed`, which outlasts the row: such games leave the top 10 and nothing else.
 */
import { daysLeft, type Removable, type Removal } from '../../../shared/records/removals.ts';
import { GameTable } from './game-table.ts';
import { PhotoTable } from './photo-table.ts';
import { PlayerTable } from './player-table.ts';
import { SolveTable } from './solve-table.ts';
import { Sql } from './sql.ts';

const SELECT = `SELECT json_object('id', id, 'kind', kind, 'subject', subject, 'removedAt', removed_at,
  'games', json(games), 'days', json(days)) FROM removals`;
const LACKS_DAY = '?1 NOT IN (SELECT value FROM json_each(days))';

function isOfTopTen({ kind }: Removal): boolean {
  return kind === 'score' || kind === 'table';
}

export class RemovalTable {
  constructor(
    private readonly sql: Sql,
    private readonly players: PlayerTable,
    private readonly games: GameTable,
    private readonly solves: SolveTable,
    private readonly photos: PhotoTable,
  ) {}

  /** The oldest comes first. */
  all(): Removal[] {
    return this.sql.documents(`${SELECT} ORDER BY rowid`);
  }

  withId(id: string): Removal | undefined {
    return this.sql.documents<Removal>(`${SELECT} WHERE id = ?`, id).at(0);
  }

  has(kind: Removal['kind'], subject: string): boolean {
    return this.#idsOf(kind, subject).length > 0;
  }

  /** Nothing changes if the thing is removed already, or is the last player. */
  add(removal: Removal): void {
    const { id, kind, subject, removedAt, games, days } = removal;
    const mayRepeat = kind === 'table' || kind === 'given';
    if (this.withId(id) || (!mayRepeat && this.has(kind, subject))) return;
    if (kind === 'player' && this.players.list().every((player) => player.id === subject)) return;
    const sql = 'INSERT INTO removals VALUES (?, ?, ?, ?, ?, ?)';
    this.sql.all(sql, id, kind, subject, removedAt, JSON.stringify(days), JSON.stringify(games));
    if (isOfTopTen(removal)) this.games.setRemoved(games, true);
    // The turn passes on for good, so that restoring a player never takes it from someone else.
    if (kind === 'player') this.players.giveTurn(this.players.playing().id);
  }

  restore(id: string): void {
    const removal = this.withId(id);
    if (!removal) return;
    if (removal.kind === 'player') this.players.makeNameFree(removal.subject);
    if (isOfTopTen(removal)) this.games.setRemoved(removal.games, false);
    const giver = removal.kind === 'given' && this.players.trace(removal.subject);
    if (giver && this.players.has(giver)) this.games.takeBackDaily(removal.games[0], giver);
    this.sql.all('DELETE FROM removals WHERE id = ?', id);
  }

  /** Restores one thing. A score comes back even if it went with its table, or long ago. */
  bringBack(kind: Removable['kind'], subject: string): void {
    for (const id of this.#idsOf(kind, subject)) this.restore(id);
    if (kind === 'score') this.games.setRemoved([subject], false);
  }

  deleteForGood(id: string): void {
    const removal = this.withId(id);
    if (!removal) return;
    const { kind, subject, games } = removal;
    // Otherwise SQLite would leave the bytes in the file's free pages.
    this.sql.all('PRAGMA secure_delete = ON');
    if (kind === 'player') this.players.deleteForGood(subject);
    if (kind === 'photo') this.photos.delete(subject);
    if (kind === 'solve') {
      this.solves.delete(subject);
      this.games.delete(games);
    }
    this.sql.all('DELETE FROM removals WHERE id = ?', id);
  }

  /** Tells whether `sweep` would change anything on that day. */
  awaitsSweep(day: string): boolean {
    return this.sql.has(`SELECT 1 FROM removals WHERE ${LACKS_DAY}`, day);
  }

  /** Counts a day on which the game is used, once however often the clock returns to it, and deletes what is old. */
  sweep(day: string): void {
    this.sql.all(`UPDATE removals SET days = json_insert(days, '$[#]', ?1) WHERE ${LACKS_DAY}`, day);
    for (const removal of this.all()) if (daysLeft(removal) < 0) this.deleteForGood(removal.id);
  }

  #idsOf(kind: Removal['kind'], subject: string): string[] {
    return this.sql.column('SELECT id FROM removals WHERE kind = ? AND subject = ?', kind, subject);
  }
}
