import { sameName } from '../../shared/players.ts';
import type { Profile } from '../../main/storage/profile.ts';

/** All that a player would miss. */
export interface Belongings {
  id: string;
  name: string;
  tileSet: string;
  /** The unfinished game, once it has a move. */
  game: { id: string; moves: number } | undefined;
  wins: string[];
  solves: string[];
  progress: Record<string, number>;
}

/** The household as the manual describes it, with no files, requests or locks. */
export class Model {
  constructor(
    public players: Belongings[],
    public playing: string,
  ) {}

  static of({ database }: Profile) {
    return database.read(({ players, games, unfinished, solves, progress }) => {
      const rows = [...games.batches()].flat().map(({ row }) => row);
      const belongings = players.list().map(({ id, name }) => {
        const record = unfinished.of(id)?.record;
        const moves = record?.log.match(/[UDLR]/g)?.length;
        return {
          id,
          name,
          tileSet: players.settingsOf(id).tileSet ?? 'ivory',
          game: moves ? { id: record.id, moves } : undefined,
          wins: rows
            .filter((row) => row.playerId === id && row.outcome && row.outcome !== 'abandoned')
            .map((row) => row.id),
          solves: solves.allOf(id).map((solve) => solve.id),
          progress: { ...progress.of(id) },
        };
      });
      return new Model(belongings, players.playing().id);
    });
  }

  get current() {
    return this.withId(this.playing);
  }

  withId(id: string) {
    return this.players.find((player) => player.id === id);
  }

  named(name: string) {
    return this.players.find((player) => sameName(player.name, name));
  }

  copy() {
    return new Model(structuredClone(this.players), this.playing);
  }

  /** In a form that can be compared. */
  sorted() {
    const players = this.players.map((each) => ({
      ...each,
      wins: each.wins.toSorted(),
      solves: each.solves.toSorted(),
    }));
    return { players, playing: this.playing };
  }

  add(id: string, name: string, tileSet = 'ivory') {
    this.players.push({ id, name, tileSet, game: undefined, wins: [], solves: [], progress: {} });
    return this.withId(id);
  }

  give(win: string, to: Belongings) {
    for (const player of this.players) player.wins = player.wins.filter((id) => id !== win);
    to.wins.push(win);
  }

  merge(from: Belongings, into: Belongings) {
    into.game ??= from.game;
    into.wins.push(...from.wins);
    into.solves.push(...from.solves);
    for (const [key, value] of Object.entries(from.progress))
      into.progress[key] = Math.max(value, into.progress[key] ?? 0);
    if (this.playing === from.id) this.playing = into.id;
    this.remove(from);
  }

  remove(player: Belongings) {
    this.players = this.players.filter((other) => other !== player);
  }
}
