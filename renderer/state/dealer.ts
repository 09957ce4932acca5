import { computed, signal } from '@lit-labs/signals';
import { type AlbumPuzzle, stepAfter } from '../../shared/album.ts';
import type { Bridge } from '../../shared/ipc.ts';
import { type Kind, type KindNamed, levelOf, type NextDeal } from '../../shared/kinds.ts';
import { isBuiltIn } from '../../shared/pictures.ts';
import { type Board, solvedBoard } from '../../shared/puzzle/board.ts';
import { glimpseOf } from '../../shared/saved-game.ts';
import type { Settings } from '../../shared/settings.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';
import { albumDeal, attemptDeal, dealt, resumed, usualDeal } from './deals.ts';
import { Navigation, type Page } from './navigation.ts';
import { ART } from './pictures/sources.ts';
import { Preferences } from './preferences.ts';
import { type Dealt, Session } from './session.ts';
import { today } from './today.ts';

/** A game is worth a question from this many moves, or this much time. */
const WORTH_MOVES = 5;
const WORTH_MS = 30_000;

/** The one door through which every game starts. */
export class Dealer {
  /** The pages that a position was taken from, to be tried. */
  readonly #tried = signal<{ start: Board; pages: readonly Page[] } | undefined>(undefined);
  readonly wayBack = computed(() =>
    this.#tried.get()?.start === this.session.game.get().start ? this.#tried.get()?.pages : undefined,
  );
  /** New Game would deal a speed attempt. */
  readonly dealsAttempts = computed(() => {
    const { newGame } = this.session.rules.get();
    return newGame === 'attempt' || (newGame === 'usual' && this.settings.get().speed);
  });
  #latestDeal = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
    private readonly dialogs: Dialogs,
  ) {}

  /** Plays a given board. False when the player stays with their game. */
  play(kind: Kind, start: Board): Promise<boolean> {
    return this.#replace(dealt(kind, start));
  }

  newGame(): Promise<void> {
    return this.#follow(this.session.rules.get().newGame);
  }

  /** What follows a win. */
  async next(): Promise<void> {
    if (!(await this.takeUpUnfinished())) await this.#follow(this.session.rules.get().next);
  }

  /** The usual deal, after a change of settings that is kept only if the game starts. */
  deal(change: Partial<Settings> = {}): Promise<void> {
    return this.#replaceSoon(usualDeal({ ...this.settings.get(), ...change }), change);
  }

  /** As `deal`, but never a speed attempt: for a choice that promises an ordinary game. */
  dealOrdinary(change: Partial<Settings>): Promise<void> {
    return this.deal({ ...change, speed: false });
  }

  playPicture(puzzle: AlbumPuzzle): Promise<void> {
    return this.#replaceSoon(albumDeal(puzzle));
  }

  async tryFrom(start: Board): Promise<void> {
    const pages = this.navigation.pages.get();
    if (await this.play({ name: 'given', by: 'review' }, start)) this.#tried.set({ start, pages });
  }

  async restart(): Promise<void> {
    const { session } = this;
    const { log, start } = session.game.get();
    // Until the first move or hint, or the start of the clock, it is still the first attempt.
    const isUntouched = !log && !session.isUnderWay.get();
    const kind = isUntouched ? session.kind.get() : session.rules.get().restart;
    await this.play(
      kind.name === 'daily' && kind.day !== today() ? { ...kind, attempt: 'late' } : kind,
      start,
    );
  }

  /** Puts a player's own game on screen. The one that was there is over, or is someone else's and waits for them. */
  takeUp(own: Dealt): void {
    this.session.start(own, true);
  }

  /** Someone who has signed a result may have an unfinished game behind it. True if that is now on screen. */
  async takeUpUnfinished(): Promise<boolean> {
    const result = this.session.game.get();
    const saved = this.session.isOver.get() ? await this.bridge.gameInProgress() : undefined;
    if (!saved || !glimpseOf(saved) || this.session.game.get() !== result) return false;
    this.takeUp(resumed(saved));
    return true;
  }

  /** The next board of a speed attempt, under the same clock. */
  goOn(kind: KindNamed<'speed'>, start: Board): void {
    this.session.start({ ...dealt(kind, start), clockMs: this.session.clockMs() }, false);
  }

  /** Help ends a game's ranking for good, so it is asked about once the game is worth something. */
  async mayHelp(): Promise<boolean> {
    if (this.session.rules.get().standing !== 'ranked' || !this.#isWorthKeeping()) return true;
    return this.dialogs.confirm(() => ({ ...text().takeHelp, cancel: text().leave.keep }));
  }

  /** Shows the current game, ready for a move. */
  resume(): void {
    this.navigation.show('puzzle');
    this.session.paused.set(false);
  }

  async #follow(nextDeal: NextDeal): Promise<void> {
    const kind = this.session.kind.get();
    const wayBack = this.wayBack.get();
    if (nextDeal === 'review' && wayBack) return this.navigation.open(...wayBack);
    if (nextDeal === 'attempt' && kind.name === 'speed')
      return this.#replaceSoon(attemptDeal(this.settings.get(), kind));
    if (kind.name !== 'album') return this.deal();
    const { width, height } = this.session.game.get().start;
    if (nextDeal === 'samePicture')
      return this.playPicture({ picture: kind.picture, size: { width, height }, difficulty: levelOf(kind) });
    const step = stepAfter(kind.picture);
    return step ? this.playPicture(step) : this.navigation.open({ page: 'album' });
  }

  /** A later wish, or a dialog that has opened meanwhile, overtakes a deal that takes time. */
  async #replaceSoon(dealing: Dealt | Promise<Dealt>, change?: Partial<Settings>): Promise<void> {
    const thisDeal = ++this.#latestDeal;
    const next = await dealing;
    if (thisDeal === this.#latestDeal && !this.dialogs.isOpen.get()) await this.#replace(next, change);
  }

  /** It asks first when the current game is worth keeping, or when the player has yet to see it. */
  async #replace(next: Dealt, change: Partial<Settings> = {}): Promise<boolean> {
    const { session } = this;
    const wasUnseen = session.isOver.get() && (await this.takeUpUnfinished());
    const asks = wasUnseen || (session.rules.get().asksBeforeLeaving !== 'never' && this.#isWorthKeeping());
    if (asks && !(await this.#confirmLeaving(next))) return false;
    session.end();
    if (Object.keys(change).length > 0) this.settings.change(change);
    this.navigation.show('puzzle');
    session.start(next, false);
    return true;
  }

  #isWorthKeeping(): boolean {
    const { session } = this;
    const isOld = session.game.get().moves >= WORTH_MOVES || session.clockMs() >= WORTH_MS;
    return session.isUnderWay.get() && (isOld || session.rules.get().asksBeforeLeaving === 'atOnce');
  }

  #confirmLeaving(next: Dealt): Promise<boolean> {
    const { start, moves } = this.session.game.get();
    const { standing } = this.session.rules.get();
    return this.dialogs.confirm(() => {
      const { title, body, endsUnfinished, countsUnfinished, retryIsPractice, confirm, keep } = text().leave;
      const follows = [
        standing === 'practice' ? endsUnfinished : countsUnfinished,
        next.game.origin === 'repeat' && next.game.start === start && retryIsPractice,
      ];
      // A child on the way to an album picture cannot read the answers.
      const pictures =
        next.kind.name === 'album' && isBuiltIn(next.kind.picture)
          ? { confirm: { url: ART[next.kind.picture], crop: 0.5 }, cancel: solvedBoard(start) }
          : undefined;
      return {
        title,
        body: [body(moves), ...follows.filter(Boolean)].join(' '),
        confirm,
        cancel: keep,
        pictures,
      };
    });
  }
}
