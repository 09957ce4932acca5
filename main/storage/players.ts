import { randomUUID } from 'node:crypto';
import { WHOLE_4X4 } from '../../shared/coach/course/index.ts';
import type { Household, PlayerRequests } from '../../shared/ipc.ts';
import { type Avatar, playerNamed } from '../../shared/players.ts';
import { markedAt } from '../../shared/records/removals.ts';
import { isFreshDeal, rivalOf, summaryOf } from '../../shared/saved-game.ts';
import { DEFAULT_SETTINGS, type Settings, splitSettings } from '../../shared/settings.ts';
import { type Change, Database } from './database.ts';
import { newPlayerId } from './tables/player-table.ts';
import { type Merge, merge, undoMerge } from './merge.ts';
import { Records } from './records.ts';
import { Tables } from './tables/tables.ts';
import { SettingsStore } from './files/settings-store.ts';

/** Returns the change that gives a game to a player. A score that leaves the top 10 by this counts as removed. */
function giving(game: string): (tables: Tables, player: string) => void {
  const mark = { id: randomUUID(), kind: 'given' as const, games: [game], ...markedAt(new Date()) };
  return ({ games, removals }, player) => {
    const giver = games.row(game)?.playerId;
    if (giver && games.wouldBePractice(game, player)) removals.add({ ...mark, subject: giver });
    games.give(game, player);
  };
}

/** Reads and changes the household. Each act is one transaction, and returns what the window shows after it. */
export class Players {
  #lastMerge: Merge | undefined;

  constructor(
    private readonly database: Database,
    private readonly computer: SettingsStore,
    private readonly records: Records,
  ) {}

  /** This is the id of whoever is playing. */
  get playing(): string {
    return this.database.read(({ players }) => players.playing().id);
  }

  household(): Household {
    const { playing } = this;
    return this.database.read(({ players, photos, games, unfinished, progress }) => ({
      players: players.list(),
      photos: photos.list(),
      playing,
      settings: this.settings(),
      hasWon: games.hasWon(playing),
      progress: { ...progress.of(playing), ...(games.whole4x4s(playing).length > 0 && { [WHOLE_4X4]: 1 }) },
      games: unfinished.of(playing),
    }));
  }

  /** Gives the computer's settings, and those of whoever is playing as far as they can be read. */
  settings(): Settings {
    const own = !this.database.fault && this.database.read(({ players }) => players.settingsOf(this.playing));
    return { ...DEFAULT_SETTINGS, ...own, ...this.computer.get() };
  }

  changeSettings(player: string, patch: Partial<Settings>): void {
    const { computer, personal } = splitSettings(patch);
    this.computer.update(computer);
    const names = Object.keys(personal);
    if (names.length === 0) return;
    const options = { key: `${names.join()} of ${player}`, isFrequent: true };
    this.records.saveFor(player, ({ players }, id) => players.changeSettings(id, personal), options);
  }

  gameCount(id: string): number {
    return this.database.read(({ games }) => games.count(id));
  }

  /** Gives the pairs of unfinished games that would meet in one place if the two players were merged. */
  gamesThatMeet(from: string, into: string): ReturnType<PlayerRequests['gamesThatMeet']> {
    return this.database.read(({ unfinished }) =>
      unfinished.of(from).flatMap((ends) => {
        const stays = isFreshDeal(ends) ? undefined : rivalOf(ends, unfinished.of(into));
        return stays ? [{ stays: summaryOf(stays), ends: summaryOf(ends) }] : [];
      }),
    );
  }

  switchTo(id: string): Household {
    return this.act(({ players }) => players.giveTurn(id));
  }

  /** If the only player has no name and has done nothing, they take the name and nobody is added. */
  add(name: string): Household {
    const blank = this.#read(({ players }) => players.blank());
    if (blank) return this.rename(blank.id, name);
    const id = this.#idOf(name) ?? newPlayerId();
    return this.act(({ players }) => {
      players.add({ id, name });
      players.giveTurn(id);
    });
  }

  rename(id: string, name: string): Household {
    const isFree = (this.#idOf(name) ?? id) === id;
    return this.act(({ players }) => isFree && players.rename(id, name));
  }

  setAvatar(id: string, avatar: Avatar): Household {
    return this.act(({ players }) => players.setAvatar(id, avatar));
  }

  merge(from: string, into: string): Household {
    const now = Date.now();
    let made: Merge | undefined;
    const household = this.act((tables) => (made = merge(tables, from, into, now)));
    this.#lastMerge = made;
    return household;
  }

  undoMerge(): Household {
    const last = this.#lastMerge;
    const household = this.act((tables) => last && undoMerge(tables, last));
    this.#lastMerge = undefined;
    return household;
  }

  /** Makes a stored game that of the player with this name, who is made if there is none. */
  give(game: string, name: string): Household {
    const id = this.#idOf(name) ?? newPlayerId();
    const giveTo = giving(game);
    return this.act((tables) => {
      tables.players.add({ id, name });
      giveTo(tables, id);
    });
  }

  /**
   * Whoever signs a win takes the turn too, and if they are new, a copy of the settings that they won with.
   * A new name on an unnamed player's win is that player's.
   * While the database is out of reach, the signature waits with its win.
   */
  sign(game: string, name: string): Household | undefined {
    const newId = newPlayerId();
    const giveTo = giving(game);
    this.database.write((tables) => {
      const { players, games } = tables;
      const holder = playerNamed(players.list(), name);
      const unnamed = players
        .list()
        .find((player) => !player.name && player.id === games.row(game)?.playerId);
      if (unnamed && !holder) return players.rename(unnamed.id, name);
      const id = holder?.id ?? newId;
      players.add({ id, name });
      if (id === newId) players.changeSettings(id, players.settingsOf(players.playing().id));
      giveTo(tables, id);
      players.giveTurn(id);
    });
    this.records.noteSignature(game, name);
    return this.database.fault ? undefined : this.household();
  }

  /** The answer is no while the database is out of reach, so that a signature is never refused. */
  wouldBePractice(game: string, name: string): boolean {
    const id = !this.database.fault && this.#idOf(name);
    return !!id && this.database.read(({ games }) => games.wouldBePractice(game, id));
  }

  #idOf(name: string): string | undefined {
    return this.#read(({ players }) => playerNamed(players.list(), name)?.id);
  }

  /** Reads for a player's act. If the file is out of reach, it is tried again at once. */
  #read: Database['read'] = (query) => {
    if (this.database.fault) this.database.flush();
    return this.database.read(query);
  };

  /** Makes a change that may alter a top 10 or who is playing. */
  act(change: Change): Household {
    this.records.change(change);
    this.computer.flush();
    return this.household();
  }
}
