import { validItems } from '../../../shared/records/schemas.ts';
import { type Score, scoreSchema } from '../../../shared/records/score.ts';
import { playerNamed } from '../../../shared/players.ts';
import { Health } from './health.ts';
import { JsonStore, type Salvage } from './json-store.ts';
import { admitPlayers, matchPlayers } from '../importing/match-players.ts';
import { Tables } from '../tables/tables.ts';

/** The rows of every top 10. */
export type Leaderboard = JsonStore<{ scores: Score[] }>;

export function openLeaderboard(folder: string, health: Health): Leaderboard {
  const read = ({ scores }: Record<string, unknown>): Salvage<Leaderboard['value']> | undefined => {
    if (!Array.isArray(scores)) return undefined;
    const good = validItems(scoreSchema, scores);
    return { value: { scores: good }, intact: good.length === scores.length };
  };
  return new JsonStore(folder, 'leaderboard', read, { scores: [] }, health);
}

/**
 * Gives the database the top-10 rows that it lacks, so that an export always holds what Best Scores shows. A restored
 * database is older than the top 10, and takes its names too.
 */
export function putBack(
  scores: readonly Score[],
  tables: Tables,
  isRestored: boolean,
  idFor: (name: string) => string,
): void {
  const { games, players } = tables;
  const wanted = scores.filter(({ id, playerId }) => {
    const known = games.row(id);
    const isLacking = !known || (known.type === 'game' && known.outcome === 'abandoned');
    // A kill may have come between the removal of a player and the writing of the top 10.
    return (isLacking || isRestored) && (!playerId || players.ownerOf(playerId));
  });
  const signed = wanted.filter(({ playerId, name, timeMs }) => timeMs !== null && (playerId ?? name));
  const arrivals = [...new Map(signed.map(({ playerId: id, name }) => [name, { id, name }])).values()];
  // The top 10 is this household's own, so a player who is not in it is not one of its other names.
  const others = players.list().filter(({ name }) => !arrivals.some((arrival) => arrival.name === name));
  const owners = admitPlayers(arrivals, matchPlayers([...others, ...arrivals], tables), tables, idFor);
  for (const score of wanted) {
    // The id comes first: a damaged database may have given the top 10 no names.
    const owner = (score.playerId && players.trace(score.playerId)) ?? owners.get(score.name);
    const playerId = score.timeMs === null ? undefined : (owner ?? players.playing().id);
    if (games.add({ row: { type: 'score', ...score, playerId } })) continue;
    if (!playerId) games.rename(score.id, score.name);
    else if (owner) games.give(score.id, playerId);
  }
  for (const { id, name } of arrivals)
    if (isRestored && id && name && !playerNamed(players.list(), name)) players.rename(id, name);
}
