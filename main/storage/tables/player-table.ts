import { randomBytes } from 'node:crypto';
import { type Avatar, AVATARS, freeName, type Player, sameName } from '../../../shared/players.ts';
import { summaryOf } from '../../../shared/saved-game.ts';
import type { Settings } from '../../../shared/settings.ts';
import { isNotRemoved } from './marks.ts';
import { ProgressTables } from './progress-tables.ts';
import { readSettings } from '../files/read-settings.ts';
import { Sql } from './sql.ts';
import { UnfinishedTable } from './unfinished-table.ts';

/** Each row of these tables is one result of a `player`, with an `id`. */
const RESULT_TABLES = ['games', 'solves', 'training'];
/** Each row of these tables belongs to a `player`. */
const OWNED_TABLES = [...RESULT_TABLES, 'tries', 'games_in_progress', 'progress'];

/** This is what `putBack` needs to bring a merged player back. */
export interface PlayerRows {
  readonly player: Player & { readonly rowid: number; readonly settings: string };
  readonly aliases: readonly { readonly kind: 'id' | 'name'; readonly alias: string }[];
  readonly results: readonly { readonly table: string; readonly ids: readonly string[] }[];
}

export function newPlayerId(): string {
  return randomBytes(8).toString('hex');
}

/** Gives an avatar that none of the players has, until all are taken. */
export function freeAvatar(players: readonly Player[]): Avatar {
  const taken = players.map(({ avatar }) => avatar);
  return AVATARS.find((each) => !taken.includes(each)) ?? AVATARS[taken.length % AVATARS.length];
}

/** Keeps who the players are, whose turn it is, and their settings. */
export class PlayerTable {
  constructor(
    private readonly sql: Sql,
    private readonly progress: ProgressTables,
    private readonly unfinished: UnfinishedTable,
  ) {}

  /** Gives the players who are not removed, in the order in which they came. */
  list(): Player[] {
    return this.sql.all(
      `SELECT id, name, avatar FROM players WHERE ${isNotRemoved('player')} ORDER BY rowid`,
    );
  }

  /** A removed player is among them, and may have the same name as another. */
  everyone(): Player[] {
    return this.sql.all('SELECT id, name, avatar FROM players ORDER BY rowid');
  }

  playing(): Player {
    const sql = `SELECT id, name, avatar FROM players WHERE ${isNotRemoved('player')} ORDER BY turn DESC, rowid LIMIT 1`;
    return this.sql.all<Player>(sql)[0];
  }

  /** A removed player counts until they are deleted for good. */
  has(id: string): boolean {
    return this.sql.has('SELECT 1 FROM players WHERE id = ?', id);
  }

  /** Gives the id that this one has become by a merge or an import. It is undefined for an id that was never seen. */
  trace(id: string): string | undefined {
    const sql = `SELECT player FROM aliases WHERE kind = 'id' AND alias = ?`;
    return this.has(id) ? id : this.sql.column(sql, id).at(0);
  }

  /** Gives the id of the player who has had this name. */
  traceName(name: string, isExact: boolean): string | undefined {
    const sql = `SELECT alias, player FROM aliases WHERE kind = 'name' ORDER BY alias = ? DESC`;
    const aliases = this.sql.all<{ alias: string; player: string }>(sql, name);
    return aliases.find(({ alias }) => (isExact ? alias === name : sameName(alias, name)))?.player;
  }

  /** Tells whose a save is. A deleted player's is nobody's, and that of one whom a recovery has lost is the current player's. */
  ownerOf(id: string): string | undefined {
    const traced = this.trace(id) ?? this.playing().id;
    return this.has(traced) ? traced : undefined;
  }

  /** Adds the player unless they are here. A name in use gets a number. */
  add({ id, name, avatar }: Pick<Player, 'id' | 'name'> & { avatar?: Avatar }): void {
    if (this.has(id)) return;
    const others = this.list();
    const sql = `INSERT INTO players VALUES (?, ?, ?, '{}', 0)`;
    this.sql.all(sql, id, freeName(others, name), avatar ?? freeAvatar(others));
    this.alias('name', name, id);
  }

  alias(kind: 'id' | 'name', alias: string, player: string): void {
    if (alias) this.sql.all('INSERT OR REPLACE INTO aliases VALUES (?, ?, ?)', kind, alias, player);
  }

  giveTurn(id: string): void {
    this.sql.all(
      `UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ? AND ${isNotRemoved('player')}`,
      id,
    );
  }

  rename(id: string, name: string): void {
    this.#rememberName(id);
    this.sql.all('UPDATE players SET name = ? WHERE id = ?', name, id);
  }

  /** A player who comes back gets a number after their name if someone else has taken it. */
  makeNameFree(id: string): void {
    const others = this.list().filter((player) => player.id !== id);
    for (const name of this.sql.column('SELECT name FROM players WHERE id = ?', id))
      this.sql.all('UPDATE players SET name = ? WHERE id = ?', freeName(others, name), id);
  }

  setAvatar(id: string, avatar: Avatar): void {
    this.sql.all('UPDATE players SET avatar = ? WHERE id = ?', avatar, id);
  }

  /** Gives only the settings that the player has set. */
  settingsOf(id: string): Partial<Settings> {
    const [fields = {}] = this.sql.documents('SELECT settings FROM players WHERE id = ?', id);
    return readSettings(fields).value;
  }

  changeSettings(id: string, patch: Partial<Settings>): void {
    const settings = JSON.stringify({ ...this.settingsOf(id), ...patch });
    this.sql.all('UPDATE players SET settings = ? WHERE id = ?', settings, id);
  }

  /** Where both have something that a player has once, that of `into` stays. */
  merge(from: string, into: string): void {
    if (from === into || !this.has(from) || !this.has(into)) return;
    this.unfinished.dropFreshDeals(from);
    const games = this.unfinished.of(from);
    for (const { record } of games) this.unfinished.end(record.id, from);
    for (const game of games) this.unfinished.add(into, game);
    this.progress.advance(into, this.progress.of(from));
    for (const table of OWNED_TABLES)
      this.sql.all(`UPDATE OR IGNORE ${table} SET player = ?2 WHERE player = ?1`, from, into);
    if (this.playing().id === from) this.giveTurn(into);
    this.#rememberName(from);
    this.#delete(from);
    this.sql.all('UPDATE aliases SET player = ?2 WHERE player = ?1', from, into);
  }

  rowsOf(id: string): PlayerRows {
    const { sql } = this;
    return {
      player: sql.all<PlayerRows['player']>(
        'SELECT rowid, id, name, avatar, settings FROM players WHERE id = ?',
        id,
      )[0],
      aliases: sql.all('SELECT kind, alias FROM aliases WHERE player = ?', id),
      results: RESULT_TABLES.map((table) => ({
        table,
        ids: sql.column(`SELECT id FROM ${table} WHERE player = ?`, id),
      })),
    };
  }

  /** The player returns to their place in the list, and takes back those of their results that `heir` still has. */
  putBack({ player, aliases, results }: PlayerRows, heir: string): void {
    const { rowid, id, name, avatar, settings } = player;
    const isPlaceTaken = this.sql.has('SELECT 1 FROM players WHERE rowid = ?', rowid);
    const insert = 'INSERT INTO players (rowid, id, name, avatar, settings, turn) VALUES (?, ?, ?, ?, ?, 0)';
    this.giveTurn(this.playing().id);
    this.sql.all(insert, isPlaceTaken ? null : rowid, id, name, avatar, settings);
    this.makeNameFree(id);
    this.sql.all(`DELETE FROM aliases WHERE kind = 'id' AND alias = ?`, id);
    this.alias('name', name, id);
    for (const { kind, alias } of aliases) this.alias(kind, alias, id);
    for (const { table, ids } of results) {
      const sql = `UPDATE ${table} SET player = ? WHERE player = ? AND id IN (SELECT value FROM json_each(?))`;
      this.sql.all(sql, id, heir, JSON.stringify(ids));
    }
  }

  /** Only their ids are kept, so that a late save or an old top 10 cannot give their games to someone else. */
  deleteForGood(id: string): void {
    this.sql.all(`DELETE FROM aliases WHERE kind = 'name' AND player = ?`, id);
    this.#delete(id);
  }

  #delete(id: string): void {
    this.alias('id', id, id);
    this.sql.all('DELETE FROM logs WHERE id IN (SELECT id FROM games WHERE player = ?)', id);
    for (const table of OWNED_TABLES) this.sql.all(`DELETE FROM ${table} WHERE player = ?`, id);
    this.sql.all('DELETE FROM players WHERE id = ?', id);
  }

  /** Gives the first player, as long as they are alone, have no name and have done nothing that lasts. */
  blank(): Player | undefined {
    const [first, ...others] = this.list();
    const hasAny = (table: string): boolean =>
      table === 'games_in_progress'
        ? this.unfinished.of(first.id).some((game) => summaryOf(game).moves > 0)
        : this.sql.has(`SELECT 1 FROM ${table} WHERE player = ?`, first.id);
    return others.length > 0 || first.name || OWNED_TABLES.some(hasAny) ? undefined : first;
  }

  #rememberName(id: string): void {
    this.alias('name', this.sql.column('SELECT name FROM players WHERE id = ?', id)[0], id);
  }
}
