import { computed, signal } from '@lit-labs/signals';
import { type AlbumStep, stepAfter } from '../../shared/album.ts';
import type { Bridge } from '../../shared/ipc.ts';
import type { Board } from '../../shared/puzzle/board.ts';
import { replay } from '../../shared/puzzle/game-record.ts';
import { isRanked } from '../../shared/puzzle/game.ts';
import { localDay } from '../../shared/records/days.ts';
import type { Settings } from '../../shared/settings.ts';
import { isSpeedGame } from '../../shared/speed/events.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';
import { dealSetup, gameFrom, type NewSetup } from './deals.ts';
import { Navigation, type Page } from './navigation.ts';
import { Preferences } from './preferences.ts';
import { Session } from './session.ts';

/** A game is worth a question from this many moves, or this much time. */
const WORTH_MOVES = 5;
const WORTH_MS = 30_000;

/** Starts games. */
export class Dealer {
  /** The pages that a position was taken from, to be tried. */
  readonly #tried = signal<{ start: Board; pages: readonly Page[] } | undefined>(undefined);
  readonly wayBack = computed(() =>
    this.#tried.get()?.start === this.session.game.get().start ? this.#tried.get()?.pages : undefined,
  );
  /** The speed panel takes its place, except in a game with help and in a position that is being tried. */
  readonly hasResultCard = computed(() => {
    const game = this.session.game.get();
    return !isSpeedGame(this.settings.get(), game) || game.helped || this.wayBack.get() !== undefined;
  });
  #latestDeal = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
  ) {}

  /** The one way to another game: it asks first when the current one is worth keeping. False when the player stays. */
  async play(setup: NewSetup, change?: Partial<Settings>): Promise<boolean> {
    const wasUnseen = await this.takeUpUnfinished();
    const asks =
      wasUnseen || (this.#isWorthKeeping() && !isSpeedGame(this.settings.get(), this.session.game.get()));
    if (asks && !(await this.#confirmLeaving(setup))) return false;
    if (change) this.settings.change(change);
    this.navigation.show('puzzle');
    this.session.start(gameFrom(setup));
    return true;
  }

  /** A change of settings is kept only if the game starts. */
  async newGame(wish?: Partial<Settings>): Promise<void> {
    // A speed session has only random deals.
    const change = (wish?.difficulty ?? 'random') === 'random' ? wish : { ...wish, speed: false };
    const thisDeal = ++this.#latestDeal;
    const setup = await dealSetup({ ...this.settings.get(), ...change });
    if (thisDeal !== this.#latestDeal || this.dialogs.isOpen.get()) return;
    await this.play(setup, change);
  }

  async tryFrom(start: Board): Promise<void> {
    const pages = this.navigation.pages.get();
    if (await this.play({ origin: 'custom', start })) this.#tried.set({ start, pages });
  }

  async playPicture({ picture, ...choice }: AlbumStep): Promise<void> {
    await this.play({ ...(await dealSetup(choice)), picture });
  }

  /** What follows a win. */
  async next(): Promise<void> {
    const { picture } = this.session.game.get();
    const step = picture && stepAfter(picture);
    if (await this.takeUpUnfinished()) return;
    if (step) await this.playPicture(step);
    else if (picture) this.navigation.open({ page: 'album' });
    else await this.newGame();
  }

  async restart(): Promise<void> {
    const { log, origin, start, day, picture, challenge } = this.session.game.get();
    const again = day && day !== localDay(new Date()) ? 'custom' : 'repeat';
    // Until the first move or hint it is still the first attempt.
    await this.play({
      origin: origin === 'event' || (log && origin !== 'challenge') ? again : origin,
      start,
      day,
      picture,
      challenge,
    });
  }

  /** Someone who has signed a result may have an unfinished game behind it. True if that is now on screen. */
  async takeUpUnfinished(): Promise<boolean> {
    const result = this.session.game.get();
    const saved = result.won ? await this.bridge.gameInProgress() : undefined;
    const game = saved && replay(saved.record);
    if (!game?.moves || this.session.game.get() !== result) return false;
    this.session.start(game, saved!.clockMs, 'waits');
    return true;
  }

  /** Help ends a game's ranking for good, so it is asked about from the same point as leaving. */
  async mayHelp(): Promise<boolean> {
    if (!isRanked(this.session.game.get()) || !this.#isWorthKeeping()) return true;
    return this.dialogs.confirm(() => ({ ...text().takeHelp, cancel: text().leave.keep }));
  }

  /** Shows the current game, ready for a move. */
  resume(): void {
    this.navigation.show('puzzle');
    this.session.paused.set(false);
  }

  #isWorthKeeping(): boolean {
    const { session } = this;
    const { moves, origin } = session.game.get();
    // The day's puzzle has one ranked attempt, however young.
    return (
      session.isUnderWay.get() &&
      (moves >= WORTH_MOVES || session.clockMs() >= WORTH_MS || origin === 'daily')
    );
  }

  #confirmLeaving(next: NewSetup): Promise<boolean> {
    const game = this.session.game.get();
    return this.dialogs.confirm(() => {
      const { title, body, endsUnfinished, countsUnfinished, retryIsPractice, confirm, keep } = text().leave;
      const follows = [
        isRanked(game) ? countsUnfinished : endsUnfinished,
        next.origin === 'repeat' && next.start === game.start && retryIsPractice,
      ];
      return { title, body: [body(game.moves), ...follows.filter(Boolean)].join(' '), confirm, cancel: keep };
    });
  }
}
