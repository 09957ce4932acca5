import { isDeepStrictEqual } from 'node:util';
import { replay } from '../../shared/puzzle/game-record.ts';
import { glimpseOf, type SavedGame } from '../../shared/saved-game.ts';
import type { Offer, Taken } from '../../shared/records/import-report.ts';
import {
  type ComputerSettings,
  DEFAULT_SETTINGS,
  type Settings,
  splitSettings,
} from '../../shared/settings.ts';
import type { Player } from '../../shared/players.ts';
import { admitPlayers, matchPlayers } from '../storage/importing/match-players.ts';
import { tryOf } from '../storage/tables/progress-tables.ts';
import { giveUp } from '../storage/records.ts';
import { StagedHistory } from '../storage/importing/staged-history.ts';
import { Tables } from '../storage/tables/tables.ts';
import type { BackedUpPlayer, BackupHeader } from './header.ts';

/** The window's place belongs to the other computer, and so does version 1's photo. A setting that is absent has its default. */
function portable(settings: Partial<Settings>): Partial<Settings> {
  const { window: _place, picture, ...others } = { ...splitSettings(DEFAULT_SETTINGS).personal, ...settings };
  return picture === 'own' ? others : { ...others, picture };
}

/** An unfinished game, unless it has ended here or is no further than it is here. A day has only one ranked attempt. */
function resumable(saved: SavedGame | undefined, player: string, ours: Tables): SavedGame | undefined {
  if (!saved || !glimpseOf(saved) || replay(saved.record)?.won) return undefined;
  const { id, log } = saved.record;
  const row = ours.games.row(id);
  const own = ours.unfinished.of(player)?.record;
  // An earlier state of the same game would be a way to take moves back.
  if (own?.id === id) return log.startsWith(own.log) && log !== own.log ? saved : undefined;
  if (row || ours.players.list().some((other) => ours.unfinished.of(other.id)?.record.id === id))
    return undefined;
  const attempt = tryOf(saved.record, player);
  return attempt && ours.progress.hasTried(attempt)
    ? {
        ...saved,
        record: { ...saved.record, origin: 'repeat' },
        kind: { name: 'daily', day: attempt.day, attempt: 'again' },
      }
    : saved;
}

/** The players of a backup, matched with those here. What only adds is taken; what would replace something is offered. */
export class IncomingHousehold {
  readonly #everyone: BackedUpPlayer[];
  /** The name of whoever was playing there. */
  readonly #playing: string;
  readonly #hasPlayers: boolean;
  readonly #matches: Map<string, Player>;
  /** Nobody has played here yet, so the household is most likely moving to this computer. */
  readonly #isMovingIn: boolean;

  constructor({ players, settings: own, game }: BackupHeader, staged: StagedHistory, ours: Tables) {
    const { playing = '', values: settings } = own ?? {};
    this.#hasPlayers = players !== undefined;
    if (!players) staged.dropSignedTries();
    const names = staged.names().filter((name) => name || players);
    // What a backup without players holds under no name goes to its name last used, or else to whoever plays here.
    this.#playing = players ? playing : playing || (names.at(-1) ?? ours.players.playing().name);
    const listed = new Map(players?.map((player) => [player.name, player]));
    this.#everyone = [...new Set([...listed.keys(), ...names, this.#playing])].map((name) => ({
      name,
      ...listed.get(name),
      ...(name === this.#playing && { settings, game }),
    }));
    this.#matches = matchPlayers(this.#everyone, ours, (name) => staged.games.idsNamed(name));
    this.#isMovingIn = ours.players.blank() !== undefined;
  }

  get newcomers(): number {
    return this.#everyone.length - this.#matches.size;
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

  offers(ours: Tables, computer: ComputerSettings): Offer[] {
    return this.#everyone.flatMap(({ name: player, settings, game: saved }) => {
      const here = this.#sameAs(player, ours);
      if (!here) return [];
      const own = { ...DEFAULT_SETTINGS, ...ours.players.settingsOf(here.id), ...computer };
      const differs = settings && !isDeepStrictEqual({ ...own, ...portable(settings) }, own);
      const game = glimpseOf(resumable(saved, here.id, ours));
      const running = ours.unfinished.of(here.id);
      const offer: Offer = {
        player,
        name: this.#matches.get(player)?.name ?? player,
        settings: differs ? { replaces: !this.#isMovingIn } : undefined,
        game: game && { ...game, replaces: !!glimpseOf(running) && running?.record.id !== saved?.record.id },
      };
      return offer.settings || offer.game ? [offer] : [];
    });
  }

  /** Adds all but their games, and returns each name's id here. */
  admit(ours: Tables, taken: Taken): Map<string, string> {
    const { players, unfinished, progress, solves, training } = ours;
    const offeredTo = new Map(this.#everyone.map(({ name }) => [name, this.#sameAs(name, ours)]));
    const owners = admitPlayers(this.#everyone, this.#matches, ours);
    const playing = owners.get(this.#playing)!;
    const first = offeredTo.get(this.#playing);
    if (this.#isMovingIn && first) {
      players.changeSettings(playing, players.settingsOf(first.id));
      if (![...owners.values()].includes(first.id)) players.merge(first.id, playing);
      players.giveTurn(playing);
    }
    for (const player of this.#everyone) {
      const id = owners.get(player.name)!;
      const takes = (part: keyof Taken): boolean =>
        !offeredTo.get(player.name) || taken[part].includes(player.name);
      if (player.settings && takes('settings')) {
        players.changeSettings(id, splitSettings(portable(player.settings)).personal);
        unfinished.dropUntouched(id);
      }
      const game = takes('game') ? resumable(player.game, id, ours) : undefined;
      const ended = game && unfinished.of(id)?.record;
      if (ended && ended.id !== game.record.id) giveUp(ours, id, ended, Date.now());
      if (game) unfinished.replace(id, game);
      progress.advance(id, player.progress ?? {});
      for (const solve of player.solves ?? []) solves.put(id, solve);
      for (const attempt of player.training ?? []) training.add(id, attempt);
    }
    return this.#hasPlayers ? owners : owners.set('', playing);
  }

  /** They come with the settings of whoever was playing there. */
  computerSettings(taken: Taken): Partial<ComputerSettings> {
    const { settings } = this.#everyone.find(({ name }) => name === this.#playing)!;
    return settings && taken.settings.includes(this.#playing)
      ? splitSettings(portable(settings)).computer
      : {};
  }

  /** Whose settings and game theirs would replace. */
  #sameAs(name: string, { players }: Tables): Player | undefined {
    return (
      this.#matches.get(name) ?? (this.#isMovingIn && name === this.#playing ? players.playing() : undefined)
    );
  }
}
