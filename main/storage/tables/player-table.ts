import { randomBytes } from 'node:crypto';
import { type Avatar, AVATARS, freeName, type Player, sameName } from '../../../shared/players.ts';
import { glimpseOf } from '../../../shared/saved-game.ts';
import type { Settings } from '../../../shared/settings.ts';
import { ProgressTables } from './progress-tables.ts';
import { readSettings } from '../files/read-settings.ts';
import { Sql } from './sql.ts';
import { UnfinishedTable } from './unfinished-table.ts';

/** The tables whose rows belong to a `player`. */
const OWNED_TABLES = ['games', 'tries', 'games_in_progress', 'progress', 'solves', 'training'];

export function newPlayerId(): string {
  return randomBytes(8).toString('hex');
}

/** One that none of the players has, while there are any. */
export function freeAvatar(players: readonly Player[]): Avatar {
  const taken = players.map(({ avatar }) => avatar);
  return AVATARS.find((each) => !taken.includes(each)) ?? AVATARS[taken.length % AVATARS.length];
}

/** Who the players are, whose turn it is, and their settings. */
export class PlayerTable {
  constructor(
    private readonly sql: Sql,
    private readonly progress: ProgressTables,
    private readonly unfinished: UnfinishedTable,
  ) {}

  /** In the order in which they came. */
  list(): Player[] {
    return this.sql.all('SELECT id, name, avatar FROM players ORDER BY rowid');
  }

  playing(): Player {
    return this.sql.all<Player>('SELECT id, name, avatar FROM players ORDER BY turn DESC, rowid LIMIT 1')[0];
  }

  has(id: string): boolean {
    return this.sql.has('SELECT 1 FROM players WHERE id = ?', id);
  }

  /** The id that this one has become. It leads to nobody if they were removed, and is undefined if never seen. */
  trace(id: string): string | undefined {
    const sql = `SELECT player FROM aliases WHERE kind = 'id' AND alias = ?`;
    return this.has(id) ? id : this.sql.column(sql, id).at(0);
  }

  /** As `trace`, for a name that a player has had. */
  traceName(name: string, isExact: boolean): string | undefined {
    const sql = `SELECT alias, player FROM aliases WHERE kind = 'name' ORDER BY alias = ? DESC`;
    const aliases = this.sql.all<{ alias: string; player: string }>(sql, name);
    return aliases.find(({ alias }) => (isExact ? alias === name : sameName(alias, name)))?.player;
  }

  /** Whose a save is. One for a player who has been removed is nobody's, and one from the stand-in is the current player's. */
  ownerOf(id: string): string | undefined {
    const traced = this.trace(id) ?? this.playing().id;
    return this.has(traced) ? traced : undefined;
  }

  /** Unless they are here. A name in use gets a number. */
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
    this.sql.all('UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ?', id);
  }

  rename(id: string, name: string): void {
    this.#rememberName(id);
    this.sql.all('UPDATE players SET name = ? WHERE id = ?', name, id);
  }

  setAvatar(id: string, avatar: Avatar): void {
    this.sql.all('UPDATE players SET avatar = ? WHERE id = ?', avatar, id);
  }

  /** Those that they have set. */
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
    const game = this.unfinished.of(from);
    if (game && glimpseOf(game)) this.unfinished.save(into, game);
    this.sql.all('DELETE FROM games_in_progress WHERE player = ?', from);
    this.progress.advance(into, this.progress.of(from));
    for (const table of OWNED_TABLES)
      this.sql.all(`UPDATE OR IGNORE ${table} SET player = ?2 WHERE player = ?1`, from, into);
    if (this.playing().id === from) this.giveTurn(into);
    this.remove(from);
    this.sql.all('UPDATE aliases SET player = ?2 WHERE player = ?1', from, into);
  }

  remove(id: string): void {
    this.#rememberName(id);
    this.alias('id', id, id);
    this.sql.all('DELETE FROM logs WHERE id IN (SELECT id FROM games WHERE player = ?)', id);
    for (const table of OWNED_TABLES) this.sql.all(`DELETE FROM ${table} WHERE player = ?`, id);
    this.sql.all('DELETE FROM players WHERE id = ?', id);
  }

  /** The first player, as long as they are alone, have no name and have done nothing that lasts. */
  blank(): Player | undefined {
    const [first, ...others] = this.list();
    const hasAny = (table: string): boolean =>
      table === 'games_in_progress'
        ? glimpseOf(this.unfinished.of(first.id)) !== undefined
        : this.sql.has(`SELECT 1 FROM ${table} WHERE player = ?`, first.id);
    return others.length > 0 || first.name || OWNED_TABLES.some(hasAny) ? undefined : first;
  }

  #rememberName(id: string): void {
    this.alias('name', this.sql.column('SELECT name FROM players WHERE id = ?', id)[0], id);
  }
}
