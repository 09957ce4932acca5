import { isDeepStrictEqual } from 'node:util';
import type { Player } from '../../shared/players.ts';
import type { BackupPreview, GameOffer, Join, Offer, Taken } from '../../shared/records/import-report.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import {
  type ComputerSettings,
  DEFAULT_SETTINGS,
  type Settings,
  splitSettings,
} from '../../shared/settings.ts';
import { admitPlayers, matchPlayers } from '../storage/importing/match-players.ts';
import { idsInOrder, interleave } from '../storage/importing/order.ts';
import { StagedHistory } from '../storage/importing/staged-history.ts';
import { withKind } from '../storage/migrations/released-kind.ts';
import { Tables } from '../storage/tables/tables.ts';
import type { BackedUpPlayer, BackupHeader } from './header.ts';
import { gameOffers, takeGames } from './incoming-game.ts';

/** Version 1's photo belongs to the other computer. A setting that is absent has its default. */
function personal(settings: Partial<Settings>): Partial<Settings> {
  const { picture, ...others } = splitSettings({ ...DEFAULT_SETTINGS, ...settings }).personal;
  return picture === 'own' ? others : { ...others, picture };
}

type IncomingPlayer = BackedUpPlayer & { readonly unfinished: readonly SavedGame[] };

/** The players of a backup, matched with those here. What only adds is taken; what would replace something is offered. */
export class IncomingHousehold {
  /** These are the language, the theme and the sound. The window's place belongs to the other computer. */
  readonly computerSettings: Partial<ComputerSettings>;
  readonly #everyone: IncomingPlayer[];
  readonly #removed: IncomingPlayer[];
  /** This is the name of whoever was playing there. */
  readonly #playing: string;
  readonly #hasPlayers: boolean;
  readonly #matches: Map<string, Player>;
  /** Nobody has played here yet, so the household is most likely moving to this computer. */
  readonly #isMovingIn: boolean;

  constructor({ players, settings: own, game, removals }: BackupHeader, staged: StagedHistory, ours: Tables) {
    const { playing = '', values: settings } = own ?? {};
    const { window: _place, ...computer } = splitSettings(settings ?? {}).computer;
    this.computerSettings = computer;
    this.#hasPlayers = players !== undefined;
    if (!players) staged.dropSignedTries();
    const names = staged.names().filter((name) => name || players);
    // What a backup without players holds under no name goes to its name last used, or else to whoever plays here.
    this.#playing = players ? playing : playing || (names.at(-1) ?? ours.players.playing().name);
    const listed = new Map(players?.map((player) => [player.name, player]));
    this.#everyone = [...new Set([...listed.keys(), ...names, this.#playing])].map((name) => {
      const player = { name, ...listed.get(name), ...(name === this.#playing && { settings, game }) };
      const games = player.games ?? (player.game ? [player.game] : []);
      return {
        ...player,
        unfinished: games.map((each) => withKind(each, player.settings ?? {}, staged.games)),
      };
    });
    this.#removed = this.#everyone.filter(({ id }) =>
      removals?.some(({ kind, subject }) => kind === 'player' && subject === id),
    );
    // A removed player is known only by their id, so that their games never join a namesake's.
    const matchable = this.#everyone.filter(
      (player) => !this.#removed.includes(player) || ours.players.has(ours.players.trace(player.id!) ?? ''),
    );
    this.#matches = matchPlayers(matchable, ours, (name) => staged.games.idsNamed(name));
    this.#isMovingIn = ours.players.blank() !== undefined;
  }

  get newcomers(): number {
    return this.#present().filter(({ name }) => !this.#matches.has(name)).length;
  }

  /** These are the ids here of those who are not removed there. */
  get matchedIds(): string[] {
    return this.#present().flatMap(({ name }) => this.#matches.get(name)?.id ?? []);
  }

  joins({ players }: Tables): Join[] {
    return this.#present().flatMap(({ id, name: player }) => {
      const here = this.#isMovingIn ? undefined : this.#matches.get(player);
      return here ? [{ player, here, isCertain: id !== undefined && players.trace(id) === here.id }] : [];
    });
  }

  hasProgress({ progress: ours, solves, training }: Tables): boolean {
    return this.#everyone.some(({ name, progress = {}, solves: theirs = [], training: tries = [] }) => {
      const here = ours.of(this.#matches.get(name)?.id ?? '');
      const isFurther = Object.entries(progress).some(([key, value]) => value > (here[key] ?? 0));
      return (
        isFurther || theirs.some((solve) => solves.lacks(solve)) || tries.some((each) => training.lacks(each))
      );
    });
  }

  offers(ours: Tables): Offer[] {
    // Two players of the backup are one here if they have been merged since.
    const offered = new Map<string, GameOffer[]>();
    return this.#present().flatMap(({ name: player, settings, unfinished }) => {
      const here = this.#sameAs(player, ours);
      if (!here) return [];
      const own = { ...DEFAULT_SETTINGS, ...ours.players.settingsOf(here.id) };
      const differs = settings && !isDeepStrictEqual({ ...own, ...personal(settings) }, own);
      const earlier = offered.get(here.id) ?? [];
      const games = gameOffers(unfinished, here.id, ours, earlier);
      offered.set(here.id, [...earlier, ...games]);
      const offer: Offer = {
        player,
        name: this.#matches.get(player)?.name ?? player,
        settings: differs ? { replaces: !this.#isMovingIn } : undefined,
        games,
      };
      return offer.settings || offer.games.length > 0 ? [offer] : [];
    });
  }

  computerOffer({ players, games }: Tables, own: ComputerSettings): BackupPreview['computer'] {
    const isTheirTurn = this.#isMovingIn || this.#matches.get(this.#playing)?.id === players.playing().id;
    return {
      hasSettings: !isDeepStrictEqual({ ...own, ...this.computerSettings }, own),
      turn: isTheirTurn ? undefined : this.#playing,
      isNew: players.list().every(({ id, name }) => !name && !games.hasWon(id)),
    };
  }

  /** Adds the players with their settings and unfinished games, and returns each name's id here. */
  admit(ours: Tables, taken: Taken): Map<string, string> {
    const { players } = ours;
    const joining = this.#everyone.filter(({ name }) => !taken.apart?.includes(name));
    const offeredTo = new Map(joining.map(({ name }) => [name, this.#sameAs(name, ours)]));
    const matches = new Map([...this.#matches].filter(([name]) => offeredTo.has(name)));
    const owners = admitPlayers(this.#everyone, matches, ours);
    const playing = owners.get(this.#playing)!;
    const first = offeredTo.get(this.#playing);
    if (this.#isMovingIn && first) {
      players.changeSettings(playing, players.settingsOf(first.id));
      if (![...owners.values()].includes(first.id)) players.merge(first.id, playing);
    }
    if (this.#isMovingIn || taken.turn) players.giveTurn(playing);
    for (const { name, settings, unfinished } of this.#everyone) {
      const id = owners.get(name)!;
      const isNewHere = !offeredTo.get(name);
      if (settings && (isNewHere || taken.settings.includes(name))) {
        players.changeSettings(id, personal(settings));
        // The next deal is to follow the new settings.
        ours.unfinished.dropFreshDeals(id);
      }
      const wanted = unfinished.filter(({ record }) => isNewHere || taken.games.includes(record.id));
      takeGames(wanted, id, ours);
    }
    return this.#hasPlayers ? owners : owners.set('', playing);
  }

  /** Adds the progress, the solves and the training. The games must be in, because they date the solves. */
  addProgress(ours: Tables, owners: ReadonlyMap<string, string>): void {
    const { sql } = ours;
    const idOf = ({ id }: { id: string }): string => id;
    for (const { name, progress = {}, solves = [], training = [] } of this.#everyone) {
      const player = owners.get(name)!;
      const ourSolves = idsInOrder(sql, 'solves');
      const ourTraining = idsInOrder(sql, 'training');
      ours.progress.advance(player, progress);
      for (const solve of solves) ours.solves.put(player, solve);
      for (const attempt of training) ours.training.add(player, attempt);
      interleave(sql, 'solves', ourSolves, solves.map(idOf));
      interleave(sql, 'training', ourTraining, training.map(idOf));
    }
  }

  #present(): IncomingPlayer[] {
    return this.#everyone.filter((player) => !this.#removed.includes(player));
  }

  /** Gives the player whose settings and game theirs would replace. */
  #sameAs(name: string, { players }: Tables): Player | undefined {
    return (
      this.#matches.get(name) ?? (this.#isMovingIn && name === this.#playing ? players.playing() : undefined)
    );
  }
}
