import { computed, signal } from '@lit-labs/signals';
import { type Size, sizeKey } from '../../../shared/puzzle/board.ts';
import { type Game, startGame } from '../../../shared/puzzle/game.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { isSpeedGame, sizesOf } from '../../../shared/speed/events.ts';
import { type Discipline, type Solve, splitsOf } from '../../../shared/speed/solves.ts';
import { Clock } from '../../state/clock.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { type PlayEvent, Session } from '../../state/session.ts';
import { effect } from '../../ui/effect.ts';
import { SolveLog } from './solve-log.ts';

interface Attempt extends Discipline {
  readonly id: string;
  /** The boards that have not been dealt yet. */
  readonly toCome: readonly Size[];
  readonly earlier: readonly Game[];
  readonly splits: readonly number[];
  /** From its first move an attempt counts, in the session that is on then. */
  readonly session?: number;
}

/** Makes solves of the games of a speed session. An event is a run of ordinary games under one clock. */
export class Attempts {
  readonly #attempt = signal<Attempt | undefined>(undefined);
  readonly #clock: Clock;
  /** The time of the event that has just ended. */
  readonly #finalMs = signal<number | undefined>(undefined);

  readonly isOn = computed(() => isSpeedGame(this.settings.get(), this.session.game.get()));
  readonly isBlind = computed(
    () => this.#attempt.get()?.event === 'blindfold' && this.session.game.get().moves > 0,
  );
  /** Which board of a run this is. */
  readonly place = computed(() => {
    const { earlier = [], toCome = [] } = this.#attempt.get() ?? {};
    return { board: earlier.length + 1, of: earlier.length + 1 + toCome.length };
  });
  /** An event's clock runs on between its boards, and in Blindfold before the first move. */
  readonly #isEventUnderWay = computed(() => {
    const { event = 'single', session } = this.#attempt.get() ?? {};
    return event === 'blindfold' || (event !== 'single' && session !== undefined);
  });
  readonly isTimingEvent = computed(
    () => this.#isEventUnderWay.get() && !this.session.paused.get() && !this.navigation.coversPuzzle.get(),
  );
  /** Nobody may study the board while the clock waits. */
  readonly isWaiting = computed(() => this.#isEventUnderWay.get() && !this.isTimingEvent.get());

  constructor(
    private readonly session: Session,
    private readonly settings: Preferences,
    private readonly navigation: Navigation,
    private readonly log: SolveLog,
  ) {
    this.#clock = new Clock(
      () => performance.now(),
      () => queueMicrotask(() => this.pauseIfUnderWay()),
    );
    effect(() => (this.isTimingEvent.get() ? this.#clock.start() : this.#clock.stop()));
    session.listen((event) => this.#follow(event));
    this.#begin(session.game.get());
  }

  clockMs(): number {
    const event = this.#attempt.get()?.event ?? 'single';
    return this.#finalMs.get() ?? (event === 'single' ? this.session.clockMs() : this.#clock.read());
  }

  pauseIfUnderWay(): void {
    if (this.#isEventUnderWay.get()) this.session.paused.set(true);
    else this.session.pauseIfUnderWay();
  }

  /** Ends a blindfold attempt, solved or not. False when none is under way. */
  takeOffBlindfold(): boolean {
    if (!this.isBlind.get()) return false;
    const game = this.session.game.get();
    this.#end(game, game.won);
    return true;
  }

  #follow(event: PlayEvent): void {
    const [attempt, game] = [this.#attempt.get(), this.session.game.get()];
    if (event.kind === 'started') {
      if (attempt && game.id === `${attempt.id}-${attempt.earlier.length}`) return;
      if (event.left) this.#end(event.left, attempt?.event === 'blindfold' && event.left.won);
      this.#begin(game);
    } else if (event.kind === 'helped') {
      this.#end(game, false);
    } else if (event.kind === 'moved' && attempt && attempt.session === undefined) {
      const counted = { ...attempt, session: this.log.open() };
      this.#attempt.set(counted);
      this.log.begin(solveOf(counted, game, 0, false));
    } else if (event.kind === 'won' && attempt && attempt.event !== 'blindfold') {
      if (attempt.toCome.length === 0) this.#end(game, true);
      // The other listeners have yet to hear of this win.
      else queueMicrotask(() => this.#dealNext(attempt, game));
    }
  }

  #begin(game: Game): void {
    const { speedEvent, size, speedSession } = this.settings.get();
    const isEvent = game.origin === 'event' && game.moves === 0;
    const counts = this.isOn.get() && !game.helped && (isEvent || game.origin === 'random');
    this.#finalMs.set(undefined);
    this.#clock.reset(0);
    const attempt: Attempt = {
      id: game.id,
      event: isEvent ? speedEvent : 'single',
      size: sizeKey(isEvent ? size : game.start),
      toCome: isEvent ? sizesOf(speedEvent, size).slice(1) : [],
      earlier: [],
      splits: [],
      session: game.moves > 0 ? speedSession : undefined,
    };
    this.#attempt.set(counts ? attempt : undefined);
    this.log.underWay.set(counts ? game.id : undefined);
    if (this.isTimingEvent.get()) this.#clock.start();
  }

  #dealNext(attempt: Attempt, won: Game): void {
    const [size, ...toCome] = attempt.toCome;
    const earlier = [...attempt.earlier, won];
    this.#attempt.set({ ...attempt, toCome, earlier, splits: splitsUntil(attempt, this.#clock.read()) });
    this.session.start(
      startGame({ id: `${attempt.id}-${earlier.length}`, origin: 'event', start: deal(size, secureRandom) }),
    );
  }

  #end(game: Game, isSolved: boolean): void {
    const attempt = this.#attempt.get();
    if (attempt?.session !== undefined) {
      const timeMs = attempt.event === 'single' ? game.timeMs : Math.round(this.#clock.read());
      this.#finalMs.set(attempt.event === 'single' ? undefined : timeMs);
      void this.log.add(solveOf({ ...attempt, session: attempt.session }, game, timeMs, isSolved));
    }
    this.#attempt.set(undefined);
    this.log.underWay.set(undefined);
  }
}

function splitsUntil({ splits }: Attempt, timeMs: number): number[] {
  return [...splits, Math.round(timeMs) - splits.reduce((sum, ms) => sum + ms, 0)];
}

function solveOf(
  attempt: Attempt & { session: number },
  last: Game,
  timeMs: number,
  isSolved: boolean,
): Solve {
  const { id, event, size, session, earlier } = attempt;
  const games = [...earlier, last];
  const splits = (): number[] => (earlier.length > 0 ? splitsUntil(attempt, timeMs) : splitsOf(last));
  return {
    id,
    event,
    size,
    session,
    timeMs,
    moves: games.reduce((sum, { moves }) => sum + moves, 0),
    isDnf: !isSolved,
    boards: games.map((game) => ({ start: formatBoard(game.start), game: game.won ? game.id : undefined })),
    splits: isSolved ? splits() : [],
  };
}
