import { type AlbumPuzzle, stepAfter } from '../../shared/album.ts';
import {
  type Kind,
  type KindNamed,
  levelOf,
  type NextDeal,
  type Place,
  placeOf,
} from '../../shared/kinds.ts';
import { type Board, sameBoard, sizeKey } from '../../shared/puzzle/board.ts';
import { placeOfSaved, rulesOfSaved, type SavedGame, summaryOf } from '../../shared/saved-game.ts';
import type { Settings } from '../../shared/settings.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';
import { albumDeal, attemptDeal, dealt, resumed, usualDeal } from './deals.ts';
import { confirmLeaving, confirmPractice, givesAway, isWorthKeeping } from './leave-questions.ts';
import { Navigation } from './navigation.ts';
import { Preferences } from './preferences.ts';
import { type Dealt, Session } from './session.ts';
import { today } from './today.ts';
import { UnfinishedGames } from './unfinished.ts';

/** Every game starts or goes on through the dealer. A new game ends only the one in its own place. */
export class Dealer {
  #latestDeal = 0;

  constructor(
    private readonly session: Session,
    private readonly unfinished: UnfinishedGames,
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

  /** After a win, a game that waits where the next would be dealt goes on first. */
  async next(): Promise<void> {
    const { next } = this.session.rules.get();
    const usual = this.settings.get().speed ? 'speed' : 'ordinary';
    if (!this.continueIn(next === 'usual' ? usual : this.session.place.get())) await this.#follow(next);
  }

  /** Continues the unfinished game last played. With none, it does what Next does. */
  async playOn(): Promise<void> {
    const last = this.unfinished.waiting.get().at(0);
    if (!this.session.isOver.get()) this.resume();
    else if (last) this.continueIn(placeOfSaved(last));
    else await this.next();
  }

  /** Enters or leaves the speed session, and continues the game that waits there or else deals one. */
  async goTo(place: 'speed' | 'ordinary', change: Partial<Settings> = {}): Promise<void> {
    if (!this.continueIn(place, change)) await this.deal({ ...change, speed: place === 'speed' });
  }

  /** Shows the game of that place, ready for a move. The answer is false if there is none. */
  continueIn(place: Place, change: Partial<Settings> = {}): boolean {
    const { session } = this;
    if (session.place.get() !== place || session.isOver.get()) {
      const waiting = this.unfinished.in(place);
      if (!waiting) return false;
      session.setAside();
      session.start(resumed(waiting), true);
    }
    this.#latestDeal++;
    // The settings follow the game, so that the next deal is like it.
    const { width, height } = session.game.get().start;
    if (place === 'ordinary') this.settings.change({ ...change, speed: false, size: { width, height } });
    if (place === 'speed') this.settings.change({ ...change, speed: true });
    this.resume();
    return true;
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

  /** The next board of a speed attempt, under the same clock. */
  goOn(kind: KindNamed<'speed'>, start: Board): void {
    this.session.start({ ...dealt(kind, start), clockMs: this.session.clockMs() }, false);
  }

  /** Help ends a game's ranking for good, so it is asked about once the game is worth something. */
  async mayHelp(): Promise<boolean> {
    const { session } = this;
    const isRanked = session.isUnfinished.get() && session.rules.get().standing === 'ranked';
    if (!isRanked || !isWorthKeeping(session.saved())) return true;
    return this.dialogs.confirm(() => ({ ...text().takeHelp, cancel: text().leave.keep }));
  }

  /** A board's solution or review is help with any unfinished game that began or stands there. */
  async mayStudy(board: Board): Promise<boolean> {
    const { session, unfinished } = this;
    const { start, board: position } = session.game.get();
    const isOnScreen = session.isUnfinished.get() && (sameBoard(start, board) || sameBoard(position, board));
    const waiting = unfinished.waiting.get().filter((game) => givesAway(board, game));
    if ((isOnScreen && !(await this.mayHelp())) || !(await this.#mayMakePractice(waiting))) return false;
    if (isOnScreen) session.markHelped();
    for (const game of waiting) unfinished.markHelped(game);
    return true;
  }

  /** Shows the current game, ready for a move. */
  resume(): void {
    this.navigation.show('puzzle');
    this.session.paused.set(false);
  }

  async #follow(nextDeal: NextDeal): Promise<void> {
    const kind = this.session.kind.get();
    if (nextDeal === 'attempt' && kind.name === 'speed')
      return this.#replaceSoon(attemptDeal(this.settings.get(), kind));
    if (nextDeal === 'ordinary') return this.dealOrdinary({});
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

  async #replace(next: Dealt, change: Partial<Settings> = {}): Promise<boolean> {
    const { session, unfinished } = this;
    const { start } = next.game;
    const place = placeOf(next.kind, sizeKey(start));
    const givenAway = place === 'open' ? unfinished.all().filter((game) => givesAway(start, game)) : [];
    if (givenAway.length > 0 && !(await this.#mayMakePractice(givenAway))) return false;
    const replaced = unfinished.in(place);
    if (replaced && this.#needsQuestion(replaced)) {
      const isRetry = next.game.origin === 'repeat' && start === session.game.get().start;
      const isOnScreen = unfinished.isOnScreen(replaced);
      if (!(await confirmLeaving(this.dialogs, replaced, { isOnScreen, isRetry: isRetry && isOnScreen }))) {
        // The answer was "Keep playing", and a result is nothing to play.
        if (session.isOver.get()) this.continueIn(place);
        return false;
      }
    }
    for (const game of givenAway) unfinished.markHelped(game);
    unfinished.makeRoomIn(place);
    if (Object.keys(change).length > 0) this.settings.change(change);
    this.navigation.show('puzzle');
    session.start(next, false);
    return true;
  }

  #needsQuestion(game: SavedGame): boolean {
    const asks = rulesOfSaved(game).asksBeforeLeaving !== 'never';
    const isOutOfSight = !this.unfinished.isOnScreen(game) && summaryOf(game).moves > 0;
    // Space ends the attempt on screen without a word, but one that is out of sight must not become a DNF so.
    if (isOutOfSight && rulesOfSaved(game).atWin === 'row') return true;
    // Someone who has just signed a result may not know of the game behind it.
    return asks && (isWorthKeeping(game) || (isOutOfSight && this.session.isOver.get()));
  }

  async #mayMakePractice(games: readonly SavedGame[]): Promise<boolean> {
    for (const game of games) if (!(await confirmPractice(this.dialogs, game))) return false;
    return true;
  }
}
