import { computed, Signal, signal } from '@lit-labs/signals';
import { WHOLE_4X4 } from '../../shared/coach/course/index.ts';
import type { Bridge, Finish, Household } from '../../shared/ipc.ts';
import type { Avatar } from '../../shared/players.ts';
import type { Settings } from '../../shared/settings.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Dealer } from './dealer.ts';
import { gameToShow, resumed } from './deals.ts';
import { Preferences } from './preferences.ts';
import { type Dealt, Session } from './session.ts';
import { UnfinishedGames } from './unfinished.ts';

/** What the window keeps of the household. The settings and the games have owners of their own. */
type Known = Omit<Household, 'settings' | 'games'>;

/** Gives the settings that choose the next deal, in a form that can be compared. */
function dealOf({ size, difficulty, speed, speedEvent }: Settings): string {
  return JSON.stringify([size, difficulty, speed, speedEvent]);
}

/** The household, and who is playing. The game on screen is always theirs. */
export class Players {
  readonly #known: Signal.State<Known>;
  readonly all = computed(() => this.#known.get().players);
  readonly photos = computed(() => this.#known.get().photos);
  readonly hasWon = computed(() => this.#known.get().hasWon);
  readonly progress = computed(() => this.#known.get().progress);
  /** Of whoever is playing. */
  readonly id = computed(() => this.#known.get().playing);
  readonly current = computed(() => this.all.get().find(({ id }) => id === this.id.get())!);

  constructor(
    private readonly bridge: Bridge,
    household: Household,
    private readonly settings: Preferences,
    private readonly session: Session,
    private readonly unfinished: UnfinishedGames,
    private readonly dealer: Dealer,
    private readonly dialogs: Dialogs,
  ) {
    this.#known = signal(household);
    bridge.on('reopened', () => void this.#rejoin());
  }

  /** Reads the players and the photos again. */
  async refresh(): Promise<void> {
    const household = await this.bridge.household();
    if (household.playing === this.id.get()) this.#known.set(household);
  }

  async switchTo(id: string): Promise<void> {
    if (id !== this.id.get()) await this.show(await this.bridge.switchPlayer(id));
  }

  async add(name: string): Promise<void> {
    await this.show(await this.bridge.addPlayer(name));
  }

  async rename(id: string, name: string): Promise<void> {
    this.#known.set(await this.bridge.renamePlayer({ id, name }));
  }

  async setAvatar(id: string, avatar: Avatar): Promise<void> {
    this.#known.set(await this.bridge.setAvatar({ id, avatar }));
  }

  async giveScore(id: string, name: string): Promise<void> {
    await this.show(await this.bridge.giveGame({ id, name }), this.session.isOver.get());
  }

  wouldBePractice(id: string, name: string): Promise<boolean> {
    return this.bridge.wouldBePractice({ id, name });
  }

  gamesThatMeet(from: string, into: string): ReturnType<Bridge['gamesThatMeet']> {
    return this.bridge.gamesThatMeet({ from, into });
  }

  /** A win turns out to be someone else's, who plays on from its result. */
  async sign(id: string, name: string): Promise<Finish | undefined> {
    const signed = await this.bridge.signGame({ id, name });
    if (signed) await this.show(signed.household, this.session.game.get().id === id);
    return signed?.finish;
  }

  advance(key: string, value: number): void {
    const known = this.#known.get();
    if (value <= (known.progress[key] ?? 0)) return;
    this.#known.set({ ...known, progress: { ...known.progress, [key]: value } });
    void this.bridge.advance({ player: known.playing, progress: { [key]: value } });
  }

  noteWin({ isFirst4x4 }: Finish): void {
    const known = this.#known.get();
    const progress = isFirst4x4 ? { ...known.progress, [WHOLE_4X4]: 1 } : known.progress;
    this.#known.set({ ...known, hasWon: true, progress });
  }

  /** Takes over main's household, with its game unless that is on screen. All changes at once, so no save is misnamed. */
  async show(household: Household, keepsResult = false): Promise<void> {
    const next = keepsResult ? undefined : await this.#gameInPlaceOfOurs(household);
    this.#known.set(household);
    this.settings.replace(household);
    this.unfinished.replace(household);
    if (next) this.dealer.takeUp(next);
  }

  /** The database is back in reach, or was recovered. The games that the window has go on, and stay their player's. */
  async #rejoin(): Promise<void> {
    const { bridge, session } = this;
    await this.dialogs.whenFree();
    const isUnderWay = session.isUnfinished.get() && session.isUnderWay.get();
    const { id, name } = this.current.get();
    let stored = await (isUnderWay ? bridge.switchPlayer(id) : bridge.household());
    // A player whom the recovery has lost is added again, or their games would end those of someone else.
    const isLost = name !== '' && !stored.players.some((player) => player.id === id);
    if (isLost) stored = await bridge.addPlayer(name);
    if (isUnderWay || isLost || stored.playing === id) this.unfinished.saveOver(stored.games);
    await this.show(await bridge.household(), isUnderWay || !session.isUnfinished.get());
  }

  /** The answer is undefined if the game on screen can stay. */
  async #gameInPlaceOfOurs(household: Household): Promise<Dealt | undefined> {
    const { playing, games, settings } = household;
    const { id, origin, log } = this.session.game.get();
    const same = games.find(({ record }) => record.id === id);
    if (same) {
      const hasChanged = same.record.origin !== origin || same.record.log.length > log.length;
      return hasChanged ? resumed(same) : undefined;
    }
    // An unfinished game that main no longer has went with a merge, or was won elsewhere and has come with an import.
    const isGone = this.unfinished.all().some((game) => this.unfinished.isOnScreen(game));
    const dealsAlike = dealOf(settings) === dealOf(this.settings.get());
    const stays = games.length === 0 && playing === this.id.get() && !isGone && dealsAlike;
    return stays ? undefined : gameToShow(household);
  }
}
