// A table's results are in the order of their row numbers, which no clock can change. To join two histories, the
// results of each keep their own order, and dates only decide which of the two gives the next one.
import { Sql } from '../tables/sql.ts';

/** A solve has no date of its own, so it goes by its last board or its session. */
const DATES: Partial<Record<string, string>> = {
  games: 'finished_at',
  training: `json ->> 'at'`,
  solves: `ifnull((SELECT finished_at FROM games WHERE games.id = json ->> '$.boards[#-1].game'), json ->> 'session')`,
};

export function idsInOrder(sql: Sql, table: string): string[] {
  return sql.column(`SELECT id FROM ${table} ORDER BY rowid`);
}

/** Where the two lists disagree about what both have, `ours` stands. */
export function interleaved(
  ours: readonly string[],
  theirs: readonly string[],
  isEarlier: (their: string, our: string) => boolean,
): string[] {
  const isOurs = new Set(ours);
  const isTheirs = new Set(theirs);
  const joined = new Set<string>();
  let next = 0;
  for (const our of ours) {
    for (; next < theirs.length; next++) {
      const their = theirs[next];
      if (joined.has(their)) continue;
      if (isOurs.has(their) || !(isTheirs.has(our) || isEarlier(their, our))) break;
      joined.add(their);
    }
    joined.add(our);
  }
  return [...new Set([...joined, ...theirs])];
}

/** Renumbers the rows that the two lists name. Unless `isEarlier` is given, it goes by their dates. */
export function interleave(
  sql: Sql,
  table: string,
  ours: readonly string[],
  theirs: readonly string[],
  isEarlier?: (their: string, our: string) => boolean,
): void {
  const query = `SELECT id, rowid AS place, ifnull(${DATES[table] ?? 'NULL'}, 0) AS date FROM ${table}`;
  const rows = new Map(
    sql.all<{ id: string; place: number; date: number }>(query).map((row) => [row.id, row]),
  );
  const stored = (ids: readonly string[]): string[] => ids.filter((id) => rows.has(id));
  const byDate = (their: string, our: string): boolean => rows.get(their)!.date < rows.get(our)!.date;
  const order = interleaved(stored(ours), stored(theirs), isEarlier ?? byDate).map(
    (id) => rows.get(id)!.place,
  );
  const places = order.toSorted((a, b) => a - b);
  // A row goes by way of a negative number, because its new one may still be taken.
  for (const [index, place] of order.entries())
    if (place !== places[index])
      sql.all(`UPDATE ${table} SET rowid = ? WHERE rowid = ?`, -places[index], place);
  sql.all(`UPDATE ${table} SET rowid = -rowid WHERE rowid < 0`);
}
