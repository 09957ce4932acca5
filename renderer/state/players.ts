import { computed, Signal, signal } from '@lit-labs/signals';
import { WHOLE_4X4 } from '../../shared/coach/course/index.ts';
import type { Bridge, Finish, Household } from '../../shared/ipc.ts';
import type { Avatar } from '../../shared/players.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Dealer } from './dealer.ts';
import { gameToShow } from './deals.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';

/** What the window keeps of the household. The settings and the game have owners of their own. */
type Known = Omit<Household, 'settings' | 'game'>;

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

  holdings(id: string): ReturnType<Bridge['holdings']> {
    return this.bridge.holdings(id);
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
    const stays = keepsResult || this.#isOnScreen(household);
    const next = stays ? undefined : await gameToShow(household);
    this.#known.set(household);
    this.settings.replace(household);
    if (next) this.dealer.takeUp(next);
  }

  /** The database is back in reach, or was recovered. A game that is under way on screen goes on, and stays its player's. */
  async #rejoin(): Promise<void> {
    const { bridge, session } = this;
    await this.dialogs.whenFree();
    const isOver = (): boolean => session.game.get().won || session.isOver.get();
    if (isOver() || !session.isUnderWay.get()) return this.show(await bridge.household(), isOver());
    const household = await bridge.switchPlayer(this.id.get());
    const { playing: player, game: stored } = household;
    // A recovery can bring back an earlier game, which would keep this one from being saved.
    if (stored && stored.record.id !== session.game.get().id)
      void bridge.leaveGame({ player, record: stored.record });
    if (!isOver()) void bridge.saveGame({ player, game: session.saved() });
    await this.show(household, true);
  }

  #isOnScreen({ playing, game, settings }: Household): boolean {
    const { id, origin, log } = this.session.game.get();
    if (game)
      return game.record.id === id && game.record.origin === origin && game.record.log.length <= log.length;
    // A game under way that main no longer has was won elsewhere, and has come with an import.
    if (playing !== this.id.get() || this.session.isUnderWay.get()) return false;
    const [before, after] = [this.settings.get(), settings].map(({ size, difficulty, speed, speedEvent }) =>
      JSON.stringify([size, difficulty, speed, speedEvent]),
    );
    return before === after;
  }
}
