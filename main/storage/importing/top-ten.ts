import type { Score } from '../../../shared/records/score.ts';
import { Tables } from '../tables/tables.ts';
import { admitPlayers, matchPlayers, newIds } from './match-players.ts';

/** Gives the rows of a top 10 that the database has lost. Those of a player who was deleted are not lost. */
export function lostScores(scores: readonly Score[], { games, players }: Tables): Score[] {
  return scores.filter(({ id, playerId }) => {
    const known = games.row(id);
    const owner = playerId && players.trace(playerId);
    return (
      (!known || (known.type === 'game' && known.outcome === 'abandoned')) && (!owner || players.has(owner))
    );
  });
}

/** Adds those rows without replays, and their players if these are lost too. Someone is playing afterwards. */
export function importTopTen(scores: readonly Score[], tables: Tables, idFor = newIds()): void {
  const { players, games } = tables;
  const lost = lostScores(scores, tables);
  // Only a row from Super15 has no time, and it has no player either.
  const signed = lost.filter(({ playerId, name, timeMs }) => timeMs !== null && (playerId ?? name));
  const incoming = [...new Map(signed.map(({ playerId: id, name }) => [name, { id, name }])).values()];
  // The top 10 is this household's own, so a player who is not in it is not one of its other names.
  const others = players.list().filter(({ name }) => !incoming.some((player) => player.name === name));
  const owners = admitPlayers(incoming, matchPlayers([...incoming, ...others], tables), tables, idFor);
  if (players.list().length === 0) players.add({ id: idFor(''), name: '' });
  for (const score of lost) {
    const playerId = score.timeMs === null ? undefined : (owners.get(score.name) ?? players.playing().id);
    games.add({ row: { type: 'score', ...score, playerId } });
  }
}
