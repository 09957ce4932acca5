import { type Avatar, type Player, playerNamed, sameName } from '../../../shared/players.ts';
import { newPlayerId } from '../tables/player-table.ts';
import { Tables } from '../tables/tables.ts';

/** A player as a backup or a top 10 knows them. There, no two have exactly the same name. */
export interface Arrival {
  readonly name: string;
  /** Versions 1 and 2 had none. */
  readonly id?: string;
  readonly avatar?: Avatar;
}

/**
 * Who each arrival is here, by their name there: the player with their id, else with their name, else who has had
 * that name, else who holds their games. `gamesOf` gives the ids of those.
 */
export function matchPlayers(
  arrivals: readonly Arrival[],
  { players, games }: Tables,
  gamesOf: (name: string) => readonly string[] = () => [],
): Map<string, Player> {
  const here = players.list();
  const everyone = [...here, ...players.everyone()];
  const matches = new Map<string, Player>();
  const withId = (id: string | undefined): Player | undefined => everyone.find((player) => player.id === id);
  const unmatched = (): Player[] => here.filter((player) => ![...matches.values()].includes(player));
  function byPast({ id, name }: Arrival): Player | undefined {
    // Versions 1 and 2 told `ann` from `Ann`, and neither may pass for the other.
    const hasTwin = arrivals.some((other) => other.name !== name && sameName(other.name, name));
    const traced = (id && players.trace(id)) ?? players.traceName(name, hasTwin);
    if (traced) return withId(traced);
    const shared = gamesOf(name).find((game) => games.row(game)?.playerId);
    return withId(shared && games.row(shared)?.playerId);
  }
  const ways: ((arrival: Arrival) => Player | undefined)[] = [
    ({ id }) => withId(id && players.trace(id)),
    ({ name }) => unmatched().find((player) => player.name === name),
    ({ name }) => playerNamed(unmatched(), name),
    // Two ids are two people, even if one has since taken the other's name.
    (arrival) => {
      const player = byPast(arrival);
      return player && (!arrival.id || unmatched().includes(player)) ? player : undefined;
    },
  ];
  for (const way of ways) {
    for (const arrival of arrivals) {
      const player = matches.get(arrival.name) ?? way(arrival);
      if (player) matches.set(arrival.name, player);
    }
  }
  return matches;
}

/** Gives each name a new id, and the same one again: a change that waits for the disk is made many times. */
export function newIds(): (name: string) => string {
  const ids = new Map<string, string>();
  return (name) => ids.get(name) ?? ids.set(name, newPlayerId()).get(name)!;
}

/** Adds the arrivals who are not here, and returns everyone's id here, by their name there. */
export function admitPlayers(
  arrivals: readonly Arrival[],
  matches: ReadonlyMap<string, Player>,
  { players }: Tables,
  idFor = newIds(),
): Map<string, string> {
  return new Map(
    arrivals.map((arrival) => {
      const id = matches.get(arrival.name)?.id ?? arrival.id ?? idFor(arrival.name);
      players.add({ ...arrival, id });
      if (arrival.id && arrival.id !== id) players.alias('id', arrival.id, id);
      return [arrival.name, id];
    }),
  );
}
