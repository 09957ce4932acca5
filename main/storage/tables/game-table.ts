import {
  STUDIED_GAMES,
  type StudySummary,
  studySummarySchema,
} from '../../../shared/coach/progress/index.ts';
import { rateWin, type Stars } from '../../../shared/coach/method/index.ts';
import type { Finish, RecentWin } from '../../../shared/ipc.ts';
import { MAX_SIDE, MIN_SIDE, type SizeKey, sizeKey } from '../../../shared/puzzle/board.ts';
import { type GameRecord, present, replay } from '../../../shared/puzzle/game-record.ts';
import type { Origin } from '../../../shared/puzzle/game.ts';
import type { DailyWin } from '../../../shared/records/days.ts';
import { type DailyResult, isWhole4x4, type Outcome, toScore } from '../../../shared/records/game-summary.ts';
import { TABLE_LENGTH } from '../../../shared/records/ranking.ts';
import { parseObject, valid } from '../../../shared/records/schemas.ts';
import { type Order, ORDERS, type Shortest, type Score } from '../../../shared/records/score.ts';
import type { Wins } from '../../../shared/records/timeline.ts';
import type { Played } from '../../../shared/records/totals.ts';
import { isExactSize } from '../../../shared/solver/grid.ts';
import { finish } from '../../../shared/solver/search.ts';
import type { GameRow, Row } from '../importing/history-lines.ts';
import { IS_SHOWN_GAME } from './marks.ts';
import { ProgressTables, type Try } from './progress-tables.ts';
import { Sql } from './sql.ts';
import { UnfinishedTable } from './unfinished-table.ts';

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
const ALL_SIZES = JSON.stringify(SIDES.flatMap((width) => SIDES.map((height) => sizeKey({ width, height }))));
const COLUMNS = `number, id, size, outcome, moves, time_ms AS timeMs, finished_at AS finishedAt,
  player AS playerId, ifnull((SELECT name FROM players WHERE id = player), name) AS name,
  origin, day, picture, ifnull(stars, 1) AS stars, par, par_is_shortest AS shortest, removed`;
const COMPETING = `size = ?1 AND outcome IN ('ranked', 'score') AND NOT removed AND ${IS_SHOWN_GAME}`;
const PLAYED = `size = ?1 AND outcome <> 'score' AND (?2 IS NULL OR player = ?2) AND ${IS_SHOWN_GAME}`;
const IS_LISTED = 'id IN (SELECT value FROM json_each(?1))';
const BATCH_ROWS = 500;
/** What is usual for a player is the mean of at most so many wins, and of at least so many. */
const USUAL = { most: 20, least: 3 };

interface Columns extends Omit<Score, 'par'> {
  readonly number: number;
  readonly outcome: Outcome | 'score';
  readonly origin: Origin;
  readonly day: string | null;
  readonly picture: string | null;
  readonly stars: Stars;
  readonly par: number | null;
  readonly shortest: number | null;
  readonly removed: number;
}

/** This is a game or a score with its log, if it has one. */
export interface Entry {
  readonly row: Row;
  readonly record?: GameRecord;
}

function rowOf(columns: Columns): Row {
  const { outcome, origin, day, picture, par, shortest, timeMs } = columns;
  const row = {
    ...toScore({ ...columns, par: par === null ? undefined : { moves: par, shortest: shortest === 1 } }),
    ...present({ removed: columns.removed === 1 }),
  };
  if (outcome === 'score') return { type: 'score', ...row };
  return { type: 'game', ...row, timeMs: timeMs!, outcome, origin, ...present({ day, picture }) };
}

/** The calendar and the album show many games' stars at once, so theirs are stored. */
function starsToStore(record: GameRecord | undefined): Stars | undefined {
  const game = (record?.day || record?.picture) && replay(record);
  return game && game.won && isExactSize(game.start) ? finish(rateWin(game)) : undefined;
}

/** Gives the ranked attempt that the game would use up if it were that player's. */
function dailyAttempt(row: Row | undefined, player: string): Try | undefined {
  const isFirstAttempt = row?.type === 'game' && row.origin === 'daily';
  return isFirstAttempt && row.day ? { player, day: row.day, size: row.size } : undefined;
}

/** Of two rows with one id the fuller stands: a win over a bare score, and either over an abandoned game. */
function weight(row: Row): number {
  if (row.type === 'score') return row.removed ? 1 : 2;
  return row.outcome === 'abandoned' ? 0 : 3;
}

/** Keeps the games that have ended, with their logs, and the top-10 rows that have no game. */
export class GameTable {
  constructor(
    private readonly sql: Sql,
    private readonly progress: ProgressTables,
    private readonly unfinished: UnfinishedTable,
  ) {}

  row(id: string): Row | undefined {
    return this.sql.all<Columns>(`SELECT ${COLUMNS} FROM games WHERE id = ?`, id).map(rowOf).at(0);
  }

  /** Tells whether the row would add anything. */
  lacks(row: Row): boolean {
    const known = this.row(row.id);
    return !known || weight(row) > weight(known);
  }

  /** The answer is false if the row adds nothing. */
  add({ row, record }: Entry): boolean {
    const known = this.row(row.id);
    if (known && weight(row) <= weight(known)) return false;
    const game = row.type === 'game' ? row : undefined;
    // A game that returns from a backup keeps what the player has since done to its row.
    const score = game && known?.type === 'score' ? known : undefined;
    const { playerId, name, removed } = score ?? row;
    // oxfmt-ignore
    this.sql.all(
      'INSERT OR REPLACE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      row.id, row.size, game?.outcome ?? 'score', playerId ? '' : name, row.moves, row.timeMs, row.finishedAt,
      game?.origin, game?.day, row.par?.moves, row.par && Number(row.par.shortest), removed ? 1 : 0, game?.picture,
      starsToStore(record), playerId, game && record && Number(isWhole4x4(game, record)),
    );
    if (record) this.#putLog(row.id, record);
    else if (known) this.sql.all('DELETE FROM logs WHERE id = ?', row.id);
    if (game?.day && playerId) this.progress.markTried({ player: playerId, day: game.day, size: row.size });
    if (game?.outcome !== 'abandoned') this.unfinished.end(row.id);
    return true;
  }

  #putLog(id: string, { start, log, challenge, coached }: GameRecord): void {
    const sql = 'INSERT OR REPLACE INTO logs VALUES (?, ?, ?, ?, ?, NULL)';
    this.sql.all(sql, id, start, log, challenge, coached);
  }

  /** Only a row without a player has a name of its own. */
  rename(id: string, name: string): void {
    this.sql.all('UPDATE games SET name = ? WHERE id = ? AND player IS NULL', name, id);
  }

  setShortest(id: string, { moves, shortest }: Shortest): void {
    this.sql.all('UPDATE games SET par = ?, par_is_shortest = ? WHERE id = ?', moves, Number(shortest), id);
  }

  /** A speed solve goes along with its game. So does a Daily Puzzle's ranked attempt, unless the receiver has had theirs. */
  give(id: string, player: string): void {
    const row = this.row(id);
    if (!row?.playerId || row.playerId === player) return;
    for (const table of ['games', 'solves'])
      this.sql.all(`UPDATE ${table} SET player = ? WHERE id = ?`, player, id);
    const attempt = dailyAttempt(row, player);
    if (!attempt) return;
    if (this.progress.hasTried(attempt))
      this.sql.all(`UPDATE games SET origin = 'repeat', outcome = 'practice' WHERE id = ?`, id);
    this.progress.forgetTry({ ...attempt, player: row.playerId });
    this.progress.markTried(attempt);
  }

  /** Tells whether giving the game to that player would turn it into practice. */
  wouldBePractice(id: string, player: string): boolean {
    const row = this.row(id);
    const attempt = row?.playerId !== player && dailyAttempt(row, player);
    return !!attempt && this.progress.hasTried(attempt);
  }

  /** Tells whether a Daily Puzzle that `give` turned into practice can be ranked again, as that player's first attempt. */
  canTakeBackDaily(id: string, player: string): boolean {
    const row = this.row(id);
    if (row?.type !== 'game' || row.origin !== 'repeat' || !row.day) return false;
    return !this.progress.hasTried({ player, day: row.day, size: row.size });
  }

  takeBackDaily(id: string, player: string): void {
    if (!this.canTakeBackDaily(id, player)) return;
    this.sql.all(
      `UPDATE games SET player = ?, origin = 'daily', outcome = 'ranked' WHERE id = ?`,
      player,
      id,
    );
    this.progress.markTried(dailyAttempt(this.row(id), player)!);
  }

  /** Takes games out of the top 10, or puts them back. They stay in the history either way. */
  setRemoved(ids: readonly string[], isRemoved: boolean): void {
    this.sql.all(`UPDATE games SET removed = ?2 WHERE ${IS_LISTED}`, JSON.stringify(ids), Number(isRemoved));
  }

  /** Tells whether putting these games back would change what a top 10 can show. */
  hasShownOutsideTopTen(ids: readonly string[]): boolean {
    return this.sql.has(
      `SELECT 1 FROM games WHERE ${IS_LISTED} AND removed AND ${IS_SHOWN_GAME}`,
      JSON.stringify(ids),
    );
  }

  /** Gives the ids of all games that are in a size's top 10 or could move up into it. */
  competing(size: SizeKey): string[] {
    return this.sql.column(`SELECT id FROM games WHERE ${COMPETING}`, size);
  }

  delete(ids: readonly string[]): void {
    for (const table of ['games', 'logs'])
      this.sql.all(`DELETE FROM ${table} WHERE ${IS_LISTED}`, JSON.stringify(ids));
  }

  sizes(): SizeKey[] {
    const sql = `SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM games WHERE size = value AND ${IS_SHOWN_GAME})`;
    return this.sql.column(sql, ALL_SIZES);
  }

  /** Gives the rows of a size's two top 10s, oldest first. */
  leaders(size: SizeKey): Score[] {
    const best = (rest: string): string =>
      `SELECT * FROM (SELECT number FROM games WHERE ${COMPETING} ${rest}, number LIMIT ${TABLE_LENGTH})`;
    const sql = `SELECT ${COLUMNS} FROM games WHERE number IN (
      ${best('ORDER BY moves, ifnull(time_ms, 9e15)')} UNION ${best('AND time_ms NOT NULL ORDER BY time_ms, moves')}
    ) ORDER BY number`;
    return this.sql.all<Columns>(sql, size).map(rowOf).map(toScore);
  }

  /** Gives the orders in which a ranked win beats all its player's others. Their first win has none. */
  bestIn({ id, size, playerId, moves, timeMs }: Score): Order[] {
    const others = `SELECT 1 FROM games INDEXED BY games_by_player WHERE ${COMPETING} AND player = ?2 AND id <> ?3`;
    const hasOther = (condition: string, ...figure: (number | null)[]): boolean =>
      this.sql.has(`${others} AND ${condition}`, size, playerId, id, ...figure);
    if (!hasOther('time_ms NOT NULL')) return [];
    const isMatched = { moves: hasOther('moves <= ?4', moves), time: hasOther('time_ms <= ?4', timeMs) };
    return ORDERS.filter((order) => !isMatched[order]);
  }

  /** Gives the player's means over their last ranked wins of that size, apart from this one. */
  usualBefore({ id, size, playerId }: Score): Finish['usual'] {
    const sql = `SELECT avg(moves) AS moves, avg(time_ms) AS timeMs FROM (
      SELECT moves, time_ms FROM games INDEXED BY games_by_size WHERE ${PLAYED} AND outcome = 'ranked'
        AND number < (SELECT number FROM games WHERE id = ?3) ORDER BY number DESC LIMIT ${USUAL.most}
    ) HAVING count(*) >= ${USUAL.least}`;
    return this.sql.all<Finish['usual']>(sql, size, playerId, id)[0];
  }

  /** Gives a player's games, or everyone's. The index has them in order, and whole columns come faster than rows. */
  played(size: SizeKey, player?: string): Played {
    const sql = `SELECT json_object('outcomes', json_group_array(outcome), 'moves', json_group_array(moves),
      'timesMs', json_group_array(time_ms), 'shortest', json_group_array(par))
      FROM games INDEXED BY games_by_size WHERE ${PLAYED}`;
    return this.sql.documents<Played>(sql, size, player)[0];
  }

  /** It reads as `played` does, but only what Progress needs in order to open. */
  wins(size: SizeKey, player?: string): Wins {
    const ofWins = (column: string): string =>
      `json_group_array(${column}) FILTER (WHERE outcome = 'ranked')`;
    const sql = `SELECT json_object('games', count(*), 'time', ${ofWins('time_ms')}, 'moves', ${ofWins('moves')},
      'finishedAt', ${ofWins('finished_at')}) FROM games INDEXED BY games_by_size WHERE ${PLAYED}`;
    return this.sql.documents<Wins>(sql, size, player)[0];
  }

  /** The newest comes first. */
  page(size: SizeKey, offset: number, count: number, player?: string): GameRow[] {
    const sql = `SELECT ${COLUMNS} FROM games WHERE ${PLAYED} ORDER BY number DESC LIMIT ?3 OFFSET ?4`;
    return this.sql.all<Columns>(sql, size, player, count, offset).map(rowOf) as GameRow[];
  }

  /** Gives each player's first win of each of the day's puzzles, fewest moves first. */
  dailyTable(day: string): DailyResult[] {
    const sql = `SELECT ${COLUMNS} FROM games WHERE number IN (
      SELECT min(number) FROM games WHERE day = ? AND outcome <> 'abandoned' AND stars IS NOT 0
        AND ${IS_SHOWN_GAME} GROUP BY player, size
    ) ORDER BY size DESC, outcome <> 'ranked', moves, time_ms`;
    return this.sql
      .all<Columns>(sql, day)
      .map((columns) => ({ ...(rowOf(columns) as GameRow), stars: columns.stars }));
  }

  /** Gives a player's last wins of a size on whole deals, without help, newest first. */
  recentWins(size: SizeKey, player: string): RecentWin[] {
    const sql = `SELECT id, moves, finished_at AS finishedAt, ifnull(insight, '') AS summary FROM games JOIN logs USING (id)
      WHERE ${PLAYED} AND outcome <> 'abandoned' AND origin IN ('random', 'daily', 'event') AND NOT instr(log, 'h')
      ORDER BY number DESC LIMIT ?3`;
    return this.sql
      .all<Omit<RecentWin, 'summary'> & { summary: string }>(sql, size, player, STUDIED_GAMES.most)
      .map((win) => ({ ...win, summary: valid(studySummarySchema, parseObject(win.summary)) }));
  }

  setStudySummary(id: string, summary: StudySummary): void {
    this.sql.all('UPDATE logs SET insight = ? WHERE id = ?', JSON.stringify(summary), id);
  }

  /** Without a player it counts all rows, hidden ones too. */
  count(player?: string): number {
    const sql = `SELECT count(*) FROM games WHERE ?1 IS NULL OR player = ?1 AND ${IS_SHOWN_GAME}`;
    return this.sql.column<number>(sql, player)[0];
  }

  hasWon(player: string): boolean {
    return this.sql.has(`SELECT 1 FROM games WHERE player = ? AND outcome <> 'abandoned'`, player);
  }

  /** It counts no further than `most`. */
  unaidedWins(player: string, size: string, most: number): number {
    const sql = `SELECT 1 FROM games WHERE player = ? AND size = ? AND outcome <> 'abandoned' AND ${IS_SHOWN_GAME}
      AND NOT EXISTS (SELECT 1 FROM logs WHERE logs.id = games.id AND log GLOB '*h*') LIMIT ?`;
    return this.sql.column(sql, player, size, most).length;
  }

  /** Gives the ids of at most two of a player's unaided wins of a whole 4×4. */
  whole4x4s(player: string): string[] {
    return this.sql.column(
      `SELECT id FROM games WHERE player = ? AND is_whole_4x4 AND ${IS_SHOWN_GAME} LIMIT 2`,
      player,
    );
  }

  dailyWins(player: string): DailyWin[] {
    const sql = `SELECT day, max(ifnull(stars, 1)) AS stars, max(origin <> 'custom') AS onTime FROM games
      WHERE day NOT NULL AND player = ? AND outcome <> 'abandoned' AND stars IS NOT 0 GROUP BY day`;
    return this.sql
      .all<{ day: string; stars: Stars; onTime: number }>(sql, player)
      .map(({ day, stars, onTime }) => ({ day, stars, keepsStreak: onTime === 1 }));
  }

  albumStars(player: string): Record<string, Stars> {
    const sql =
      'SELECT picture, max(stars) FROM games WHERE picture NOT NULL AND player = ? AND stars > 0 GROUP BY picture';
    return this.sql.lookup(sql, player);
  }

  /** Gives the names on played games. The one last used comes last. */
  names(): string[] {
    const sql = `SELECT name FROM (SELECT ${COLUMNS} FROM games WHERE time_ms NOT NULL) GROUP BY name ORDER BY max(number)`;
    return this.sql.column(sql);
  }

  /** Gives the ids of the played games that have this name and no player. */
  idsNamed(name: string): string[] {
    return this.sql.column('SELECT id FROM games WHERE name = ? AND time_ms NOT NULL', name);
  }

  hasSignedGameOf(day: string): boolean {
    return this.sql.has(`SELECT 1 FROM games WHERE day = ? AND name <> ''`, day);
  }

  record(row: Row | undefined): GameRecord | undefined {
    if (row?.type !== 'game') return undefined;
    const { id, origin, day, picture } = row;
    const [found] = this.sql.all<GameRecord>(
      'SELECT start, log, challenge, coached FROM logs WHERE id = ?',
      id,
    );
    if (!found) return undefined;
    const { start, log, challenge, coached } = found;
    return { id, origin, start, log, ...present({ day, picture, challenge, coached }) };
  }

  /** Gives every row, oldest first. No statement stays open between two batches. */
  *batches(): Generator<Entry[]> {
    const sql = `SELECT ${COLUMNS} FROM games WHERE number > ? ORDER BY number LIMIT ${BATCH_ROWS}`;
    let batch = this.sql.all<Columns>(sql, 0);
    while (batch.length > 0) {
      yield batch.map(rowOf).map((row) => ({ row, record: this.record(row) }));
      batch = this.sql.all(sql, batch.at(-1)!.number);
    }
  }
}
