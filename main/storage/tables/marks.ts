import type { Removable } from '../../../shared/records/removals.ts';

/** Gives the SQL condition that the id in `column` is not that of a removed thing. */
export function isNotRemoved(kind: Removable['kind'], column = 'id'): string {
  return `${column} NOT IN (SELECT subject FROM removals WHERE kind = '${kind}')`;
}

/** Help ends a speed attempt, though its board can still be played out. */
const UNHELPED = `SELECT id, json FROM games_in_progress WHERE json ->> '$.record.log' NOT GLOB '*h*'`;

/** Gives the ids of all boards of the speed attempts that have yet to end. An attempt's solve has the id of its first. */
export const WAITING_BOARDS = `SELECT id FROM (${UNHELPED})
  UNION ALL SELECT value ->> 'game' FROM (${UNHELPED}) AS waiting, json_each(waiting.json, '$.kind.earlier')`;

/** A game is hidden with its player or its solve, and while its speed attempt waits. The condition reads only columns that the indexes hold. */
export const IS_SHOWN_GAME = `${isNotRemoved('player', `ifnull(player, '')`)} AND number NOT IN (
  SELECT number FROM games WHERE id IN (SELECT value FROM removals, json_each(removals.games) WHERE kind = 'solve'
    UNION ALL ${WAITING_BOARDS}))`;
