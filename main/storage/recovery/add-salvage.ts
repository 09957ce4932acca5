import type { Player } from '../../../shared/players.ts';
import { importGames, verified } from '../importing/import-games.ts';
import { idsInOrder, interleave } from '../importing/order.ts';
import type { Entry } from '../tables/game-table.ts';
import { Tables } from '../tables/tables.ts';
import type { Salvage } from './salvage.ts';
import { tablesOf } from './soundness.ts';

/** The order of the rows in these tables is shown to the player. */
const ORDERED = ['games', 'solves', 'training', 'players', 'photos'];
/** Rows of these tables are deleted in ordinary use, so an older file would bring back what is over. */
const SHORT_LIVED = ['removals', 'games_in_progress'];
/** The importer adds the logs, which never change. The other two tables describe only their own file. */
const NOT_TAKEN = ['logs', 'revision', 'untold_notices'];

/** Where both files have a row, the newer file's stands. If its table reads whole, rows that it lacks are deleted. */
function takeRows(table: string, found: Tables, { sql }: Tables, isOlder: boolean, isWhole: boolean): void {
  const rows = found.sql.all<Record<string, string>>(`SELECT * FROM ${table}`);
  const columns = sql.column(`SELECT name FROM pragma_table_info(?) WHERE name <> 'number'`, table);
  const excluded = columns.map((column) => `excluded."${column}"`).join();
  const names = columns.map((column) => `"${column}"`).join();
  const upsert = `INSERT INTO ${table} (${names}) VALUES (${columns.map(() => '?').join()})
    ON CONFLICT DO ${isOlder ? 'NOTHING' : `UPDATE SET (${names}) = (${excluded})`}`;
  // A game that the importer has refused stays out.
  const known = new Set(table === 'games' ? idsInOrder(sql, table) : []);
  if (isWhole && !isOlder) sql.all(`DELETE FROM ${table}`);
  for (const row of rows)
    if (table !== 'games' || known.has(row.id)) sql.all(upsert, ...columns.map((column) => row[column]));
}

/** A player whom the newer file lacks was deleted, merged or lost. Their results go, move or get the player back. */
function settlePlayers(newer: readonly Player[], before: readonly Player[], ours: Tables): void {
  const { players, removals, sql } = ours;
  const owners = sql.column('SELECT player FROM games WHERE player NOT NULL UNION SELECT player FROM solves');
  const known = [...before, ...players.everyone()];
  for (const id of new Set([...known.map((player) => player.id), ...owners])) {
    if (newer.some((player) => player.id === id)) continue;
    const alias = sql.column(`SELECT player FROM aliases WHERE kind = 'id' AND alias = ?`, id).at(0);
    const [lastName = ''] = sql.column(
      `SELECT alias FROM aliases WHERE kind = 'name' AND player = ? ORDER BY rowid DESC`,
      id,
    );
    const player = known.find((each) => each.id === id) ?? { id, name: lastName };
    // Format 2 had no ids, so its copy and its database give one player two.
    const namesake = removals.has('player', id) ? undefined : newer.find(({ name }) => name === player.name);
    const heir = alias ?? namesake?.id;
    players.add(player);
    const isDeleted =
      heir === id || (heir !== undefined && !players.has(heir) && players.trace(heir) !== undefined);
    if (isDeleted) players.deleteForGood(id);
    else if (heir) players.merge(id, heir);
    else if (!removals.has('player', id)) players.makeNameFree(id);
  }
}

/** Imports the games of a damaged file, and follows all else that has changed in it. An older file only adds. */
export function addSalvage({ database, torn }: Salvage, ours: Tables, isOlder: boolean): void {
  const found = new Tables(database);
  const order = ORDERED.map((table) => idsInOrder(ours.sql, table));
  const before = ours.players.everyone();
  const admit = (entry: Entry): Entry | undefined => (entry.record ? verified(entry) : entry);
  for (const batch of found.games.batches()) importGames(batch, ours, admit);
  for (const table of tablesOf(database))
    if (!NOT_TAKEN.includes(table) && !(isOlder && SHORT_LIVED.includes(table)))
      takeRows(table, found, ours, isOlder, !torn.includes(table));
  ours.sql.all('DELETE FROM logs WHERE id NOT IN (SELECT id FROM games)');
  for (const [index, table] of ORDERED.entries()) {
    const theirs = idsInOrder(found.sql, table);
    if (isOlder) interleave(ours.sql, table, order[index], theirs);
    else interleave(ours.sql, table, theirs, order[index], () => true);
  }
  settlePlayers(isOlder ? before : found.players.everyone(), before, ours);
}
