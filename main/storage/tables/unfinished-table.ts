import { sizeKey } from '../../../shared/puzzle/board.ts';
import { replay } from '../../../shared/puzzle/game-record.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { validItems } from '../../../shared/records/schemas.ts';
import {
  asSecondAttempt,
  isFreshDeal,
  rivalOf,
  type SavedGame,
  savedGameSchema,
} from '../../../shared/saved-game.ts';
import { ProgressTables } from './progress-tables.ts';
import { Sql } from './sql.ts';

const LAST_TURN = '(SELECT ifnull(max(turn), 0) FROM games_in_progress WHERE player = ?1)';
const FIRST_TURN = '(SELECT ifnull(min(turn), 0) FROM games_in_progress WHERE player = ?1)';

/** Keeps each player's unfinished games, one in each place. A place follows from the game's kind, so it has no column. */
export class UnfinishedTable {
  constructor(
    private readonly sql: Sql,
    private readonly progress: ProgressTables,
  ) {}

  /** The game last played comes first. */
  of(player: string): SavedGame[] {
    const sql = 'SELECT json FROM games_in_progress WHERE player = ? ORDER BY turn DESC';
    const games = validItems(savedGameSchema, this.sql.documents(sql, player))
      .filter(({ record }) => replay(record)?.won === false)
      .map((game) => this.#asItCountsNow(game, player));
    // A recovery that joins two files can leave an earlier game behind the one that took its place.
    return games.filter((game, index) => !rivalOf(game, games.slice(0, index)));
  }

  has(gameId: string): boolean {
    return this.sql.has('SELECT 1 FROM games_in_progress WHERE id = ?', gameId);
  }

  /** Makes it the game last played. It does nothing if the game has been won, or if another has its place. */
  save(player: string, game: SavedGame): void {
    // Nearly every save is of the same game as the one before, and need not read the others.
    const sql = `UPDATE games_in_progress SET json = ?3 WHERE player = ?1 AND id = ?2 AND turn = ${LAST_TURN} RETURNING id`;
    const isSaved = this.sql.all(sql, player, game.record.id, JSON.stringify(game)).length > 0;
    if (!isSaved) this.#put(player, game, `${LAST_TURN} + 1`);
  }

  /** Saves a game that comes from elsewhere, behind those that are here. */
  add(player: string, game: SavedGame): void {
    this.#put(player, game, `${FIRST_TURN} - 1`);
  }

  dropFreshDeals(player: string): void {
    for (const { record } of this.of(player).filter(isFreshDeal)) this.end(record.id);
  }

  /** Without a player, it ends the game whoever has it. */
  end(gameId: string, player?: string): void {
    this.sql.all('DELETE FROM games_in_progress WHERE id = ? AND player = ifnull(?, player)', gameId, player);
  }

  /** An untouched Daily Puzzle is practice once its player has had their attempt in another game, however that came to them. */
  #asItCountsNow(game: SavedGame, player: string): SavedGame {
    const { origin, day, start, log } = game.record;
    if (origin !== 'daily' || !day || log !== '') return game;
    const hasTried = this.progress.hasTried({ player, day, size: sizeKey(parseBoard(start)!) });
    return hasTried ? asSecondAttempt(game, day) : game;
  }

  #put(player: string, game: SavedGame, turn: string): void {
    const { id } = game.record;
    const isWon = this.sql.has(`SELECT 1 FROM games WHERE id = ? AND outcome <> 'abandoned'`, id);
    if (isWon || replay(game.record)?.won !== false || rivalOf(game, this.of(player))) return;
    this.dropFreshDeals(player);
    const sql = `INSERT OR REPLACE INTO games_in_progress VALUES (?1, ?2, ${turn}, ?3)`;
    this.sql.all(sql, player, id, JSON.stringify(game));
  }
}
