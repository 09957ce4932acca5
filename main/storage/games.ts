import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { MAX_SIDE, MIN_SIDE, type SizeKey, sizeKey } from '../../shared/puzzle/board.ts';
import { type GameRecord, present, replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import type { Origin } from '../../shared/puzzle/game.ts';
import { type Outcome, toScore } from '../../shared/records/game-summary.ts';
import { ORDERS, TABLE_LENGTH } from '../../shared/records/ranking.ts';
import { parseObject, savedGameSchema, valid } from '../../shared/records/schemas.ts';
import type { Order, Par, Score } from '../../shared/records/score.ts';
import type { Played } from '../../shared/records/statistics.ts';
import type { GameRow, Row } from './history-lines.ts';

const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);
const ALL_SIZES = JSON.stringify(SIDES.flatMap((width) => SIDES.map((height) => sizeKey({ width, height }))));
const COLUMNS = `number, id, size, outcome, name, moves, time_ms AS timeMs, finished_at AS finishedAt,
  origin, day, par, par_is_shortest AS shortest, removed`;
const COMPETING = `size = ?1 AND outcome IN ('ranked', 'score') AND NOT removed`;
const BATCH_ROWS = 500;

interface Columns extends Omit<Score, 'par'> {
  readonly number: number;
  readonly outcome: Outcome | 'score';
  readonly origin: Origin;
  readonly day: string | null;
  readonly par: number | null;
  readonly shortest: number | null;
  readonly removed: number;
}

/** A game or a score with its log, if it has one. */
export interface Entry {
  readonly row: Row;
  readonly record?: GameRecord;
}

function rowOf(columns: Columns): Row {
  const { outcome, origin, day, par, shortest, timeMs } = columns;
  const score = toScore({
    ...columns,
    par: par === null ? undefined : { moves: par, shortest: shortest === 1 },
  });
  const removed = columns.removed ? { removed: true } : {};
  if (outcome === 'score') return { type: 'score', ...score, ...removed };
  return { type: 'game', ...score, timeMs: timeMs!, outcome, origin, ...(day && { day }), ...removed };
}

/** Of two rows with one id the fuller stands: a win over a bare score, and either over an abandoned game. */
function weight(row: Row): number {
  if (row.type === 'score') return row.removed ? 1 : 2;
  return row.outcome === 'abandoned' ? 0 : 3;
}

/** The queries of the database. They throw what SQLite throws. */
export class Games {
  readonly #statements = new Map<string, StatementSync>();

  constructor(private readonly database: DatabaseSync) {}

  row(id: string): Row | undefined {
    return this.#all<Columns>(`SELECT ${COLUMNS} FROM games WHERE id = ?`, id).map(rowOf).at(0);
  }

  /** Whether the row would add anything. */
  lacks(row: Row): boolean {
    const known = this.row(row.id);
    return !known || weight(row) > weight(known);
  }

  /** False when the row adds nothing. */
  add({ row, record }: Entry): boolean {
    const known = this.row(row.id);
    if (known && weight(row) <= weight(known)) return false;
    const game = row.type === 'game' ? row : undefined;
    // A game that returns from a backup keeps what the player has since done to its row.
    const score = game && known?.type === 'score' ? known : undefined;
    // prettier-ignore
    this.#all(
      'INSERT OR REPLACE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      row.id, row.size, game?.outcome ?? 'score', score?.name || row.name, row.moves, row.timeMs, row.finishedAt,
      game?.origin, game?.day, row.par?.moves, row.par && Number(row.par.shortest), (score ?? row).removed ? 1 : 0,
    );
    if (record)
      this.#all(
        'INSERT OR REPLACE INTO logs VALUES (?, ?, ?, ?, ?)',
        row.id,
        record.start,
        record.log,
        record.challenge,
        record.coached,
      );
    else if (known) this.#all('DELETE FROM logs WHERE id = ?', row.id);
    if (game?.day) this.markTried(game.day);
    return true;
  }

  rename(id: string, name: string): void {
    this.#all('UPDATE games SET name = ? WHERE id = ?', name, id);
  }

  setPar(id: string, { moves, shortest }: Par): void {
    this.#all('UPDATE games SET par = ?, par_is_shortest = ? WHERE id = ?', moves, Number(shortest), id);
  }

  remove(id: string): void {
    this.#all('UPDATE games SET removed = 1 WHERE id = ?', id);
  }

  clear(size: SizeKey): void {
    this.#all('UPDATE games SET removed = 1 WHERE size = ?', size);
  }

  sizes(): SizeKey[] {
    const sql = 'SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM games WHERE size = value)';
    return this.#all<{ value: SizeKey }>(sql, ALL_SIZES).map(({ value }) => value);
  }

  /** The rows of a size's two top 10s, oldest first. */
  leaders(size: SizeKey): Score[] {
    const best = (rest: string): string =>
      `SELECT * FROM (SELECT number FROM games WHERE ${COMPETING} ${rest}, number LIMIT ${TABLE_LENGTH})`;
    const sql = `SELECT ${COLUMNS} FROM games WHERE number IN (
      ${best('ORDER BY moves, ifnull(time_ms, 9e15)')} UNION ${best('AND time_ms NOT NULL ORDER BY time_ms, moves')}
    ) ORDER BY number`;
    return this.#all<Columns>(sql, size).map(rowOf).map(toScore);
  }

  /** The orders in which a ranked win beats all its player's others. None for their first. */
  bestIn({ id, size, name, moves, timeMs }: Score): Order[] {
    const exists = (rest: string, ...values: SQLInputValue[]): boolean =>
      this.#all(
        `SELECT 1 FROM games WHERE ${COMPETING} AND name = ?2 AND id <> ?3 ${rest} LIMIT 1`,
        size,
        name,
        id,
        ...values,
      ).length > 0;
    if (!exists('AND time_ms NOT NULL')) return [];
    return ORDERS.filter(
      (order) => !(order === 'time' ? exists('AND time_ms <= ?4', timeMs) : exists('AND moves <= ?4', moves)),
    );
  }

  hasWin(): boolean {
    return (
      this.#all(`SELECT 1 FROM games WHERE outcome <> 'abandoned' AND time_ms NOT NULL LIMIT 1`).length > 0
    );
  }

  /** Oldest first. */
  played(size: SizeKey): Played[] {
    const statement = this.database.prepare(
      `SELECT outcome, moves, time_ms, finished_at, par FROM games WHERE size = ? AND outcome <> 'score' ORDER BY number`,
    );
    // SQLite's own row objects are several times slower to make and to read, and there may be 100,000.
    statement.setReturnArrays(true);
    const rows = statement.all(size) as unknown as [Outcome, number, number, number | null, number | null][];
    return rows.map(([outcome, moves, timeMs, finishedAt, parMoves]) => ({
      outcome,
      moves,
      timeMs,
      finishedAt,
      parMoves,
    }));
  }

  /** Newest first. */
  page(size: SizeKey, offset: number, count: number): GameRow[] {
    const sql = `SELECT ${COLUMNS} FROM games WHERE size = ? AND outcome <> 'score' ORDER BY number DESC LIMIT ? OFFSET ?`;
    return this.#all<Columns>(sql, size, count, offset).map(rowOf) as GameRow[];
  }

  count(): number {
    return this.#all<{ rows: number }>('SELECT count(*) AS rows FROM games')[0].rows;
  }

  record(row: Row): GameRecord | undefined {
    const [found] = this.#all<
      Pick<GameRecord, 'start' | 'log'> & Record<'challenge' | 'coached', string | null>
    >('SELECT start, log, challenge, coached FROM logs WHERE id = ?', row.id);
    if (!found || row.type !== 'game') return undefined;
    const { start, log, challenge, coached } = found;
    return { id: row.id, origin: row.origin, start, log, ...present({ day: row.day, challenge, coached }) };
  }

  /** Every row, oldest first. No statement stays open between two batches. */
  *batches(): Generator<Entry[]> {
    const sql = `SELECT ${COLUMNS} FROM games WHERE number > ? ORDER BY number LIMIT ${BATCH_ROWS}`;
    for (
      let batch = this.#all<Columns>(sql, 0);
      batch.length > 0;
      batch = this.#all(sql, batch.at(-1)!.number)
    )
      yield batch.map(rowOf).map((row) => ({ row, record: this.record(row) }));
  }

  triedDays(): string[] {
    return this.#all<{ day: string }>('SELECT day FROM tried_days ORDER BY day').map(({ day }) => day);
  }

  markTried(day: string): void {
    this.#all('INSERT OR IGNORE INTO tried_days VALUES (?)', day);
  }

  /** Never one that has been won. */
  gameInProgress(): SavedGame | undefined {
    const [found] = this.#all<{ json: string }>('SELECT json FROM game_in_progress');
    const game = found && valid(savedGameSchema, parseObject(found.json));
    const ended = game && this.row(game.record.id);
    return game && (!ended || weight(ended) === 0) && replay(game.record)?.won === false ? game : undefined;
  }

  setGameInProgress(game: SavedGame | undefined): void {
    if (game) this.#all('INSERT OR REPLACE INTO game_in_progress VALUES (1, ?)', JSON.stringify(game));
    else this.#all('DELETE FROM game_in_progress');
  }

  hasRead(file: string): boolean {
    return this.#all('SELECT 1 FROM files_read WHERE name = ?', file).length > 0;
  }

  markRead(file: string): void {
    this.#all('INSERT OR IGNORE INTO files_read VALUES (?)', file);
  }

  #all<Found>(sql: string, ...values: (SQLInputValue | undefined)[]): Found[] {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(...values.map((value) => value ?? null)) as Found[];
  }
}
