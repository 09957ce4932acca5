import { sizeKey } from '../../../shared/puzzle/board.ts';
import { replay } from '../../../shared/puzzle/game-record.ts';
import { parseBoard } from '../../../shared/puzzle/notation.ts';
import { valid } from '../../../shared/records/schemas.ts';
import { savedGameSchema, type SavedGame } from '../../../shared/saved-game.ts';
import { ProgressTables } from './progress-tables.ts';
import { Sql } from './sql.ts';

/** A game gives way to another while it has no move, on any of its boards. */
const IS_UNTOUCHED = `json ->> '$.record.log' NOT GLOB '*[UDLR]*' AND json ->> '$.kind.earlier[0]' IS NULL`;

/** Each player's one unfinished game. */
export class UnfinishedTable {
  constructor(
    private readonly sql: Sql,
    private readonly progress: ProgressTables,
  ) {}

  of(player: string): SavedGame | undefined {
    const [stored] = this.sql.documents('SELECT json FROM games_in_progress WHERE player = ?', player);
    const game = valid(savedGameSchema, stored);
    return game && replay(game.record)?.won === false ? this.#asItCountsNow(game, player) : undefined;
  }

  /** An untouched Daily Puzzle is practice once its player has had their attempt in another game, however that came to them. */
  #asItCountsNow(game: SavedGame, player: string): SavedGame {
    const { origin, day, start, log } = game.record;
    if (origin !== 'daily' || !day || log !== '') return game;
    if (!this.progress.hasTried({ player, day, size: sizeKey(parseBoard(start)!) })) return game;
    return {
      ...game,
      record: { ...game.record, origin: 'repeat' },
      kind: { name: 'daily', day, attempt: 'again' },
    };
  }

  /** Does nothing if the game has been won, or if the player has another under way. */
  save(player: string, game: SavedGame): void {
    this.sql.all(
      `INSERT INTO games_in_progress SELECT ?1, ?2
         WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?3 AND outcome <> 'abandoned')
       ON CONFLICT DO UPDATE SET json = ?2 WHERE json ->> '$.record.id' = ?3 OR ${IS_UNTOUCHED}`,
      player,
      JSON.stringify(game),
      game.record.id,
    );
  }

  replace(player: string, game: SavedGame): void {
    this.sql.all('DELETE FROM games_in_progress WHERE player = ?', player);
    this.save(player, game);
  }

  /** So that the next deal follows new settings. */
  dropUntouched(player: string): void {
    this.sql.all(`DELETE FROM games_in_progress WHERE player = ? AND ${IS_UNTOUCHED}`, player);
  }

  end(gameId: string): void {
    this.sql.all(`DELETE FROM games_in_progress WHERE json ->> '$.record.id' = ?`, gameId);
  }
}
