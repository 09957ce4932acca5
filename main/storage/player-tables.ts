import type { CourseProgress } from '../../shared/coach/course.ts';
import type { Stars } from '../../shared/coach/stars.ts';
import { type Avatar, AVATARS, personalSettings, type Player } from '../../shared/players.ts';
import type { SizeKey } from '../../shared/puzzle/board.ts';
import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import type { DailyWin } from '../../shared/records/days.ts';
import { parseObject, savedGameSchema, valid } from '../../shared/records/schemas.ts';
import type { Settings } from '../../shared/settings.ts';
import { Sql } from './sql.ts';

/** The tables, apart from the games, whose rows belong to a `player`. */
const OWNED_TABLES = ['tries', 'games_in_progress', 'progress', 'solves'];
/** A row from Super15 has a name too, but no time and no player. */
const THEIR_GAMES = 'name = ?1 AND time_ms NOT NULL';

/** A player's first attempt at a daily puzzle. */
export interface Try {
  readonly player: string;
  readonly day: string;
  readonly size: SizeKey;
}

/** The queries about players, and about what each of them has. */
export class PlayerTables {
  constructor(private readonly sql: Sql) {}

  /** In the order in which they came. */
  list(): Player[] {
    return this.sql.all<Player>('SELECT name, avatar FROM players ORDER BY rowid').map((row) => ({ ...row }));
  }

  has(name: string): boolean {
    return this.sql.has('SELECT 1 FROM players WHERE name = ?', name);
  }

  /** Unless they are here. Without an avatar they get one that nobody has. */
  add(name: string, avatar?: Avatar): void {
    const taken = this.list().map((player) => player.avatar);
    const free = AVATARS.find((each) => !taken.includes(each)) ?? AVATARS[taken.length % AVATARS.length];
    this.sql.all('INSERT OR IGNORE INTO players VALUES (?, ?, NULL)', name, avatar ?? free);
  }

  setAvatar({ name, avatar }: Player): void {
    this.sql.all('UPDATE players SET avatar = ? WHERE name = ?', avatar, name);
  }

  settingsOf(name: string): Record<string, unknown> {
    const found = this.sql
      .all<{ settings: string | null }>('SELECT settings FROM players WHERE name = ?', name)
      .at(0);
    return parseObject(found?.settings ?? '') ?? {};
  }

  keepSettings(name: string, settings: Partial<Settings>): void {
    this.sql.all(
      'UPDATE players SET settings = ? WHERE name = ?',
      JSON.stringify(personalSettings(settings)),
      name,
    );
  }

  /** Where both have something that a player has once, that of `to` stays. */
  rename(from: string, to: string): void {
    if (from === to) return;
    this.advance(to, this.progress(from));
    this.sql.all(`UPDATE games SET name = ?2 WHERE ${THEIR_GAMES}`, from, to);
    this.sql.all('UPDATE OR IGNORE players SET name = ?2 WHERE name = ?1', from, to);
    for (const table of OWNED_TABLES)
      this.sql.all(`UPDATE OR IGNORE ${table} SET player = ?2 WHERE player = ?1`, from, to);
    this.remove(from);
  }

  remove(name: string): void {
    this.sql.all(`DELETE FROM logs WHERE id IN (SELECT id FROM games WHERE ${THEIR_GAMES})`, name);
    this.sql.all(`DELETE FROM games WHERE ${THEIR_GAMES}`, name);
    this.sql.all('DELETE FROM players WHERE name = ?', name);
    for (const table of OWNED_TABLES) this.sql.all(`DELETE FROM ${table} WHERE player = ?`, name);
  }

  /**
   * Makes players of the names on games that were stored without any, and gives what has no name to the name last
   * used, which it returns.
   */
  found(lastName: string): string {
    const names = this.sql
      .all<{ name: string }>(
        `SELECT name FROM games WHERE time_ms NOT NULL AND name <> '' GROUP BY name ORDER BY max(number)`,
      )
      .map(({ name }) => name);
    const heir = lastName || (names.at(-1) ?? '');
    this.sql.all(`DELETE FROM tries WHERE player = '' AND day IN (SELECT day FROM tries WHERE player <> '')`);
    this.rename('', heir);
    for (const name of [heir, ...names]) this.add(name);
    return heir;
  }

  countGames(name: string): number {
    return this.sql.all<{ games: number }>(
      `SELECT count(*) AS games FROM games WHERE ${THEIR_GAMES}`,
      name,
    )[0].games;
  }

  hasWon(name: string): boolean {
    return this.sql.has(`SELECT 1 FROM games WHERE ${THEIR_GAMES} AND outcome <> 'abandoned'`, name);
  }

  progress(player: string): CourseProgress {
    return Object.fromEntries(
      this.sql.arrays<[string, number]>('SELECT key, value FROM progress WHERE player = ?', player),
    );
  }

  /** Progress only grows, so a merge or a second import loses and adds nothing. */
  advance(player: string, progress: CourseProgress): void {
    const sql =
      'INSERT INTO progress VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = max(value, excluded.value)';
    for (const [key, value] of Object.entries(progress)) this.sql.all(sql, player, key, value);
  }

  hasRanked4x4(name: string): boolean {
    return this.sql.has(`SELECT 1 FROM games WHERE size = '4x4' AND name = ? AND outcome = 'ranked'`, name);
  }

  tries(): Try[] {
    return this.sql.all('SELECT player, day, size FROM tries ORDER BY day');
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

  /** Never one that has been won. */
  gameInProgress(player: string): SavedGame | undefined {
    const found = this.sql
      .all<{ json: string }>('SELECT json FROM games_in_progress WHERE player = ?', player)
      .at(0);
    const game = found && valid(savedGameSchema, parseObject(found.json));
    if (!game || this.sql.has(`SELECT 1 FROM games WHERE id = ? AND outcome <> 'abandoned'`, game.record.id))
      return undefined;
    return replay(game.record)?.won === false ? game : undefined;
  }

  setGameInProgress(player: string, game: SavedGame | undefined): void {
    if (game)
      this.sql.all('INSERT OR REPLACE INTO games_in_progress VALUES (?, ?)', player, JSON.stringify(game));
    else this.sql.all('DELETE FROM games_in_progress WHERE player = ?', player);
  }

  dailyWins(name: string): DailyWin[] {
    return this.sql
      .arrays<[string, Stars, number]>(
        `SELECT day, max(ifnull(stars, 1)), max(origin <> 'custom') FROM games
         WHERE day NOT NULL AND name = ? AND outcome <> 'abandoned' AND stars IS NOT 0 GROUP BY day`,
        name,
      )
      .map(([day, stars, onTime]) => ({ day, stars, keepsStreak: onTime === 1 }));
  }

  albumStars(name: string): Record<string, Stars> {
    const sql =
      'SELECT picture, max(stars) FROM games WHERE picture NOT NULL AND name = ? AND stars > 0 GROUP BY picture';
    return Object.fromEntries(this.sql.arrays<[string, Stars]>(sql, name));
  }
}
