import { computed, signal } from '@lit-labs/signals';
import { type AlbumStep, stepAfter } from '../../shared/album.ts';
import { gradedDeal } from '../../shared/coach/difficulty.ts';
import type { Board } from '../../shared/puzzle/board.ts';
import { replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import { type Game, type GameSetup, isRanked, startGame } from '../../shared/puzzle/game.ts';
import { deal } from '../../shared/puzzle/shuffle.ts';
import { localDay } from '../../shared/records/days.ts';
import type { Settings } from '../../shared/settings.ts';
import { isSpeedGame, sizesOf } from '../../shared/speed/events.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';
import { Navigation, type Page } from './navigation.ts';
import { Preferences } from './preferences.ts';
import { secureRandom } from './secure-random.ts';
import { Session } from './session.ts';

/** A game is worth a question from this many moves, or this much time. */
const WORTH_MOVES = 5;
const WORTH_MS = 30_000;

export type NewSetup = Omit<GameSetup, 'id'>;
type DealChoice = Pick<Settings, 'size' | 'difficulty'> & Partial<Pick<Settings, 'speed' | 'speedEvent'>>;

function gameFrom(setup: NewSetup): Game {
  return startGame({ ...setup, id: crypto.randomUUID() });
}

/** A graded deal is quicker than starting the worker, so it runs in the window and lets it draw at each pause. */
async function dealSetup({ size, difficulty, speed, speedEvent = 'single' }: DealChoice): Promise<NewSetup> {
  if (speed && speedEvent !== 'single')
    return { origin: 'event', start: deal(sizesOf(speedEvent, size)[0], secureRandom) };
  if (speed || difficulty === 'random') return { origin: 'random', start: deal(size, secureRandom) };
  const search = gradedDeal(size, difficulty, secureRandom);
  for (;;) {
    const step = search.next();
    if (step.done) return { origin: difficulty, start: step.value };
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function dealGame(choice: DealChoice): Promise<Game> {
  return gameFrom(await dealSetup(choice));
}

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
  /** The player's game in progress, while a result that was handed to them is on screen. */
  #waiting: SavedGame | undefined;

  constructor(
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
  ) {}

  /** The one way to another game: it asks first when the current one is worth keeping. False when the player stays. */
  async play(setup: NewSetup, change?: Partial<Settings>): Promise<boolean> {
    if (this.#waiting) await this.takeUp(this.#waiting);
    const asks = this.#isWorthKeeping() && !isSpeedGame(this.settings.get(), this.session.game.get());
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
    if (this.#waiting) await this.takeUp(this.#waiting);
    else if (step) await this.playPicture(step);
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

  /** Puts a player's own game on screen, or a new one. The game that was there is someone else's, and waits for them. */
  async takeUp(saved: SavedGame | undefined): Promise<void> {
    this.#waiting = undefined;
    const resumed = saved && replay(saved.record);
    this.session.start(
      resumed ?? (await dealGame(this.settings.get())),
      resumed ? saved.clockMs : 0,
      'waits',
    );
  }

  /** A player's own game waits only behind a result: a move on a new board would be saved over it. */
  async takeUpAfterResult(saved: SavedGame | undefined): Promise<void> {
    if (this.session.game.get().won) this.#waiting = saved;
    else if (saved) await this.takeUp(saved);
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
