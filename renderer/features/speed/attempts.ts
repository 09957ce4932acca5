import type { KindNamed } from '../../../shared/kinds.ts';
import { isSolved, sizeOfKey } from '../../../shared/puzzle/board.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { sizesOf } from '../../../shared/speed/events.ts';
import { sessionBeganOf, type Solve, splitsOf, withSession } from '../../../shared/speed/solves.ts';
import { Dealer } from '../../state/dealer.ts';
import { Preferences } from '../../state/preferences.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { type PlayEvent, Session } from '../../state/session.ts';
import { SolveLog } from './solve-log.ts';

type Attempt = KindNamed<'speed'>;

/**
 * Leads a speed attempt from board to board, and stores its solve. It keeps nothing of its own: the boards so far are
 * in the game's kind and the clock is the session's, so an attempt is saved and resumed as any game is.
 */
export class Attempts {
  constructor(
    private readonly session: Session,
    private readonly dealer: Dealer,
    private readonly settings: Preferences,
    private readonly log: SolveLog,
  ) {
    session.listen((event) => this.#follow(event));
  }

  #follow(event: PlayEvent): void {
    const { session } = this;
    const { moves, won, helped, board } = session.game.get();
    // A board may have been dealt long before its first move.
    if (event.kind === 'moved' && moves === 1) this.#openSession();
    const attempt = session.kind.get();
    // It counts from its first move, and ends with the first help.
    if (attempt.name !== 'speed' || attempt.isRetry || moves + attempt.earlier.length === 0) return;
    if (event.kind === 'helped') this.#end(attempt, false);
    if (helped) return;
    // It is stored as a DNF until it ends, so that no crash can hide it. A new attempt may end it while it is off screen.
    if ((event.kind === 'moved' && moves === 1) || event.kind === 'setAside')
      this.log.keep(this.#solve(attempt, false));
    if (event.kind === 'ended') this.#end(attempt, isSolved(board));
    // A won game cannot be resumed, so a blindfold that is never taken off ends as its last move leaves it.
    if (event.kind === 'moved' && won && session.isBlind.get())
      this.log.keep(this.#solve(attempt, isSolved(board)));
    if (event.kind !== 'won') return;

    const next = sizesOf(attempt.event, sizeOfKey(attempt.size)).at(attempt.earlier.length + 1);
    const earlier = this.#boards(attempt);
    // The other listeners have yet to hear of this win.
    if (next) queueMicrotask(() => this.dealer.goOn({ ...attempt, earlier }, deal(next, secureRandom)));
    else if (session.isOver.get()) this.#end(attempt, true);
  }

  /** Begins a session if there is none, or if it has lapsed. An attempt keeps its session from here on, however long it waits. */
  #openSession(): void {
    const attempt = this.session.kind.get();
    if (attempt.name !== 'speed' || attempt.isRetry || attempt.earlier.length > 0) return;
    const settings = this.settings.get();
    const now = Date.now();
    if (sessionBeganOf(settings, attempt, now)) return;
    this.settings.change(withSession(settings, attempt, now, now));
    this.session.kind.set({ ...attempt, sessionBegan: now });
  }

  #end(attempt: Attempt, isFinished: boolean): void {
    this.log.add(this.#solve(attempt, isFinished));
    const settings = this.settings.get();
    const now = Date.now();
    if (sessionBeganOf(settings, attempt, now) === attempt.sessionBegan)
      this.settings.change(withSession(settings, attempt, attempt.sessionBegan, now));
  }

  /** The one on screen is among them. */
  #boards({ earlier }: Attempt): Attempt['earlier'] {
    const { id, start, moves } = this.session.game.get();
    const splitMs = earlier.reduce((left, board) => left - board.splitMs, Math.round(this.session.clockMs()));
    return [...earlier, { game: id, start: formatBoard(start), moves, splitMs }];
  }

  #solve(attempt: Attempt, isFinished: boolean): Solve {
    const { event, size, sessionBegan, earlier } = attempt;
    const last = this.session.game.get();
    const boards = this.#boards(attempt);
    const splits = (): number[] =>
      earlier.length > 0 ? boards.map(({ splitMs }) => splitMs) : splitsOf(last);
    return {
      id: boards[0].game,
      event,
      size,
      session: sessionBegan,
      timeMs: boards.reduce((sum, { splitMs }) => sum + splitMs, 0),
      moves: boards.reduce((sum, { moves }) => sum + moves, 0),
      isDnf: !isFinished,
      boards: boards.map(({ start, game }) =>
        game === last.id && !last.won ? { start, log: last.log } : { start, game },
      ),
      splits: isFinished ? splits() : [],
    };
  }
}
