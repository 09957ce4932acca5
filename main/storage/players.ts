import { WHOLE_4X4 } from '../../shared/coach/course/index.ts';
import type { Household, PlayerRequests } from '../../shared/ipc.ts';
import { type Avatar, playerNamed, STAND_IN } from '../../shared/players.ts';
import { glimpseOf, type SavedGame } from '../../shared/saved-game.ts';
import { DEFAULT_SETTINGS, type Settings, splitSettings } from '../../shared/settings.ts';
import { type Change, Database } from './database.ts';
import { Health } from './files/health.ts';
import { newPlayerId } from './tables/player-table.ts';
import { type Merge, merge, undoMerge } from './merge.ts';
import { Records } from './records.ts';
import { withKind } from './migrations/released-kind.ts';
import { SettingsStore } from './files/settings-store.ts';

/** The household. Each act is one transaction, and returns what the window shows after it. */
export class Players {
  #lastMerge: Merge | undefined;

  constructor(
    private readonly database: Database,
    private readonly computer: SettingsStore,
    private readonly records: Records,
    private readonly health: Health,
  ) {}

  /** The id of whoever is playing. */
  get playing(): string {
    return this.database.read(({ players }) => players.playing().id);
  }

  household(): Household {
    const { playing } = this;
    return this.database.read(({ players, photos, games, progress }) => ({
      players: players.list(),
      photos: photos.list(),
      playing,
      settings: this.settings(),
      hasWon: games.hasWon(playing),
      progress: { ...progress.of(playing), ...(games.whole4x4s(playing).length > 0 && { [WHOLE_4X4]: 1 }) },
      game: this.unfinished(),
    }));
  }

  /** Of whoever is playing. */
  unfinished(): SavedGame | undefined {
    return this.database.read(({ unfinished, games }) => {
      const saved = unfinished.of(this.playing);
      return saved && withKind(saved, this.settings(), games);
    });
  }

  /** What the window has to go by while the database is out of reach. */
  standIn(): Household {
    return {
      players: [{ ...STAND_IN, name: this.computer.playing.name }],
      photos: [],
      playing: STAND_IN.id,
      settings: { ...DEFAULT_SETTINGS, ...this.computer.get() },
      hasWon: true,
      progress: {},
      game: undefined,
    };
  }

  /** The computer's, and those of whoever is playing as far as they can be read. */
  settings(): Settings {
    const own = !this.database.fault && this.database.read(({ players }) => players.settingsOf(this.playing));
    return { ...DEFAULT_SETTINGS, ...own, ...this.computer.get() };
  }

  changeSettings(player: string, patch: Partial<Settings>): void {
    const { computer, personal } = splitSettings(patch);
    this.computer.update(computer);
    const names = Object.keys(personal);
    // The stand-in's settings are not the player's, so a change to them says nothing about those.
    if (names.length === 0 || player === STAND_IN.id) return;
    this.records.saveFor(player, ({ players }, id) => players.changeSettings(id, personal), {
      key: `${names.join()} of ${player}`,
      isFrequent: true,
    });
  }

  holdings(id: string): ReturnType<PlayerRequests['holdings']> {
    return this.database.read(({ games, unfinished }) => ({
      games: games.count(id),
      unfinished: glimpseOf(unfinished.of(id)),
    }));
  }

  switchTo(id: string): Household {
    return this.act(({ players }) => players.giveTurn(id));
  }

  /** A first player who has no name and has done nothing is nobody else, and takes the name. */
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

  /** Whoever signs a win takes the turn too, and if they are new, a copy of the settings that they won with. */
  give(game: string, name: string, withTurn: boolean): Household {
    const [first, ...others] = this.#read(({ players }) => players.list());
    if (withTurn && !first.name && others.length === 0) return this.rename(first.id, name);
    const known = this.#idOf(name);
    const id = known ?? newPlayerId();
    return this.act(({ players, games }) => {
      players.add({ id, name });
      if (withTurn && !known) players.changeSettings(id, players.settingsOf(players.playing().id));
      games.give(game, id);
      if (withTurn) players.giveTurn(id);
    });
  }

  /** Notes in the computer's file who is playing, once the database has committed that. */
  mirror(): void {
    if (this.database.fault || this.health.gamesFault) return;
    this.computer.follow(this.database.read(({ players }) => players.playing()));
  }

  #idOf(name: string): string | undefined {
    return this.#read(({ players }) => playerNamed(players.list(), name)?.id);
  }

  /** An act is a reason to try the file again at once. */
  #read: Database['read'] = (query) => {
    if (this.database.fault) this.database.flush();
    return this.database.read(query);
  };

  /** Makes a change that may alter a top 10 or who is playing. */
  act(change: Change): Household {
    this.records.change(change);
    this.mirror();
    this.computer.flush();
    return this.household();
  }
}
