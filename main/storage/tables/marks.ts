import type { Removable } from '../../../shared/records/removals.ts';

/** Gives the SQL condition that the id in `column` is not that of a removed thing. */
export function isNotRemoved(kind: Removable['kind'], column = 'id'): string {
  return `${column} NOT IN (SELECT subject FROM removals WHERE kind = '${kind}')`;
}

/** A game is hidden with its player or its solve. The condition reads only columns that the indexes hold. */
export const IS_SHOWN_GAME = `${isNotRemoved('player', `ifnull(player, '')`)} AND number NOT IN (
  SELECT number FROM games WHERE id IN (SELECT value FROM removals, json_each(removals.games) WHERE kind = 'solve'))`;
