import { computed, signal } from '@lit-labs/signals';
import {
  chooseOffer,
  type Headway,
  headwayAfter,
  headwayFrom,
  IDLE_MS,
  type Offer,
  type PlayerRecord,
} from '../../../shared/coach/offers/index.ts';
import type { Bridge } from '../../../shared/ipc.ts';
import { sizeKey } from '../../../shared/puzzle/board.ts';
import { replay, toRecord } from '../../../shared/puzzle/game-record.ts';
import { streaks } from '../../../shared/records/days.ts';
import { Players } from '../../state/players.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { today } from '../../state/today.ts';
import { effect } from '../../ui/effect.ts';

/** A player has only a few unfinished games, so older dismissals no longer matter. */
const DISMISSALS_KEPT = 12;

type StoredRecord = Pick<PlayerRecord, 'unaidedWins' | 'streak' | 'hasPlayedToday'>;

/** Follows the game on screen and its player, and knows what the line under the board offers. */
export class Offers {
  readonly #headway = signal<Headway | undefined>(undefined);
  readonly #idleMs = signal(0);
  /** Nothing is offered until main has told the record that belongs to this game. */
  readonly #record = signal<StoredRecord | undefined>(undefined);
  #latestReading = 0;
  #lastTold = '';
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  readonly current = computed((): Offer | undefined => {
    const { session, players } = this;
    const { id, board, moves } = session.game.get();
    const record = this.#record.get();
    const headway = this.#headway.get();
    if (!record || !headway || session.isOver.get() || this.isCoached()) return undefined;
    const dismissed = this.settings
      .get()
      .dismissed.filter(({ game }) => game === id)
      .map(({ offer }) => offer);
    return chooseOffer(
      { kind: session.kind.get().name, board, moves, headway, idleMs: this.#idleMs.get(), dismissed },
      { ...record, hasWon: players.hasWon.get(), course: players.progress.get() },
    );
  });

  constructor(
    private readonly bridge: Bridge,
    private readonly session: Session,
    private readonly players: Players,
    private readonly settings: Preferences,
    private readonly isCoached: () => boolean,
  ) {
    session.listen(({ kind }) => {
      if (kind === 'started') this.#begin();
      if (kind === 'moved') this.#follow();
    });
    effect(() => {
      session.game.get();
      clearTimeout(this.#idleTimer);
      if (session.isRunning.get() && !isCoached())
        this.#idleTimer = setTimeout(() => this.#idleMs.set(IDLE_MS), IDLE_MS);
    });
    effect(() => {
      // An import, a merge or midnight changes the record in the middle of a game.
      players.all.get();
      void this.#readRecord(today());
    });
    this.#begin();
  }

  /** It is true once for each offer, so that none is spoken twice. Each new difficulty is a new offer. */
  isNews({ name }: Offer): boolean {
    const difficulty = name === 'stuck' ? this.#headway.get()?.placed : '';
    const told = `${this.session.game.get().id} ${name} ${difficulty}`;
    const isNews = told !== this.#lastTold;
    this.#lastTold = told;
    return isNews;
  }

  dismiss({ name }: Offer): void {
    const dismissed = [...this.settings.get().dismissed, { game: this.session.game.get().id, offer: name }];
    this.settings.change({ dismissed: dismissed.slice(-DISMISSALS_KEPT) });
  }

  /** A game that is resumed is as stuck as it was left. */
  #begin(): void {
    const game = this.session.game.get();
    let headway = headwayFrom(game.start);
    replay(toRecord(game), ({ board, lastMove }) => {
      if (lastMove) headway = headwayAfter(headway, board);
    });
    this.#headway.set(headway);
    this.#idleMs.set(0);
    this.#record.set(undefined);
    void this.#readRecord(today());
  }

  /** Whoever has just had help gets a fresh count. */
  #follow(): void {
    const { board, coached, moves } = this.session.game.get();
    const wasCoached = (coached?.[moves - 1] ?? '.') !== '.';
    const headway = wasCoached ? headwayFrom(board) : headwayAfter(this.#headway.get()!, board);
    this.#headway.set(headway);
    if (headway.movesSince === 0) this.#idleMs.set(0);
  }

  async #readRecord(day: string): Promise<void> {
    const { bridge } = this;
    const reading = ++this.#latestReading;
    // The effect that calls this must not come to depend on each move.
    await Promise.resolve();
    if (reading !== this.#latestReading || this.session.place.get() === 'speed') return;
    const [unaidedWins, dailyWins, ...tried] = await Promise.all([
      bridge.unaidedWins(sizeKey(this.session.game.get().board)),
      bridge.dailyWins(),
      bridge.triedDaily({ day, size: '3x3' }),
      bridge.triedDaily({ day, size: '4x4' }),
    ]);
    if (reading !== this.#latestReading) return;
    this.#record.set({
      unaidedWins,
      streak: streaks(dailyWins, day).current,
      hasPlayedToday: tried.includes(true),
    });
  }
}
