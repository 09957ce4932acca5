import { type Avatar, type Player, playerNamed, sameName } from '../../../shared/players.ts';
import { newPlayerId } from '../tables/player-table.ts';
import { Tables } from '../tables/tables.ts';

/** This is a player as a backup or a top 10 knows them. There, no two have exactly the same name. */
export interface IncomingPlayer {
  readonly name: string;
  /** Versions 1 and 2 had none. */
  readonly id?: string;
  readonly avatar?: Avatar;
}

/**
 * Maps each incoming player's name to the player that they are here. That is the player with their id, or else with their
 * name, or else the one who has had that name, or else the one who holds their games. `gamesOf` gives those games' ids.
 */
export function matchPlayers(
  incoming: readonly IncomingPlayer[],
  { players, games }: Tables,
  gamesOf: (name: string) => readonly string[] = () => [],
): Map<string, Player> {
  const here = players.list();
  const everyone = [...here, ...players.everyone()];
  const matches = new Map<string, Player>();
  const withId = (id: string | undefined): Player | undefined => everyone.find((player) => player.id === id);
  const unmatched = (): Player[] => here.filter((player) => ![...matches.values()].includes(player));
  function byPast({ id, name }: IncomingPlayer): Player | undefined {
    // Versions 1 and 2 told `ann` from `Ann`, and neither may pass for the other.
    const hasTwin = incoming.some((other) => other.name !== name && sameName(other.name, name));
    const traced = (id && players.trace(id)) ?? players.traceName(name, hasTwin);
    if (traced) return withId(traced);
    const shared = gamesOf(name).find((game) => games.row(game)?.playerId);
    return withId(shared && games.row(shared)?.playerId);
  }
  const ways: ((theirs: IncomingPlayer) => Player | undefined)[] = [
    ({ id }) => withId(id && players.trace(id)),
    ({ name }) => unmatched().find((player) => player.name === name),
    ({ name }) => playerNamed(unmatched(), name),
    // Two ids are two people, even if one has since taken the other's name.
    (theirs) => {
      const player = byPast(theirs);
      return player && (!theirs.id || unmatched().includes(player)) ? player : undefined;
    },
  ];
  for (const way of ways) {
    for (const theirs of incoming) {
      const player = matches.get(theirs.name) ?? way(theirs);
      if (player) matches.set(theirs.name, player);
    }
  }
  return matches;
}

/** Gives each name a new id, and the same one again: a change that waits for the disk is made many times. */
export function newIds(): (name: string) => string {
  const ids = new Map<string, string>();
  return (name) => {
    if (!ids.has(name)) ids.set(name, newPlayerId());
    return ids.get(name)!;
  };
}

/** Adds those who are not here, and returns everyone's id here, by their name there. */
export function admitPlayers(
  incoming: readonly IncomingPlayer[],
  matches: ReadonlyMap<string, Player>,
  { players }: Tables,
  idFor = newIds(),
): Map<string, string> {
  return new Map(
    incoming.map((theirs) => {
      const id = matches.get(theirs.name)?.id ?? theirs.id ?? idFor(theirs.name);
      players.add({ ...theirs, id });
      if (theirs.id && theirs.id !== id) players.alias('id', theirs.id, id);
      return [theirs.name, id];
    }),
  );
}
