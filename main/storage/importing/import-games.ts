import { nameOrNone } from '../../../shared/records/name.ts';
import type { Entry } from '../tables/game-table.ts';
import { Tables } from '../tables/tables.ts';
import { gameRow, type Row } from './history-lines.ts';

/** Gives the row as it may enter the history. A game's result is what its log proves, whatever the row claims. */
export function verified({ row, record }: Entry): Entry | undefined {
  if (row.type === 'score')
    return row.moves > 0 ? { row: { ...row, name: nameOrNone(row.name) } } : undefined;
  const game = record && gameRow(record, row);
  // A win whose log stops short is damage, not a game that was given up.
  if (!game || (game.outcome === 'abandoned' && row.outcome !== 'abandoned')) return undefined;
  return { row: { ...game, playerId: row.playerId }, record };
}

/** A score that is here but removed is not new. The player is asked before it comes back. */
export function isNew(row: Row, { games }: Tables): boolean {
  return games.lacks(row) && (row.type === 'game' || games.row(row.id)?.type !== 'score');
}

/** Adds the games that are new, as `admit` corrects them, and returns their ids. */
export function importGames(
  entries: readonly Entry[],
  ours: Tables,
  admit: (entry: Entry) => Entry | undefined,
): string[] {
  return entries.flatMap((entry) => {
    const admitted = isNew(entry.row, ours) ? admit(entry) : undefined;
    return admitted && ours.games.add(admitted) ? [entry.row.id] : [];
  });
}
