import { computed, signal, type Signal } from '@lit-labs/signals';
import type { Settings } from '../../../shared/settings.ts';
import { chooseSquare } from '../../../shared/tictactoe/opponent.ts';
import {
  EMPTY_GRID,
  type Grid,
  type Outcome,
  outcomeOf,
  play,
  turnOf,
} from '../../../shared/tictactoe/rules.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { Announcer } from '../../ui/announcer.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';
import { text } from '../../ui/text.ts';
import { describeSquare, describeState } from './describe.ts';
import { showResult } from './result-dialog.ts';

/** Long enough to see one's own mark land first. */
const REPLY_MS = 400;
const COMPUTER = 'O';

type Opponent = Settings['opponent'];

/** The round in play and the tally, against one opponent. */
class Match {
  readonly grid: Signal.State<Grid> = signal(EMPTY_GRID);
  readonly tally = signal<Readonly<Record<Outcome['result'], number>>>({ X: 0, O: 0, draw: 0 });
  readonly isComputersTurn = computed(() => {
    const grid = this.grid.get();
    return this.opponent !== 'human' && turnOf(grid) === COMPUTER && !outcomeOf(grid);
  });

  constructor(
    private readonly opponent: Opponent,
    isInView: () => boolean,
    private readonly dialogs: Dialogs,
    private readonly announcer: Announcer,
  ) {
    if (opponent === 'human') return;

    let reply: number | undefined;
    effect(() => {
      clearTimeout(reply);
      if (!this.isComputersTurn.get() || !isInView()) return;
      reply = setTimeout(() => this.#mark(chooseSquare(this.grid.get(), opponent, secureRandom)), REPLY_MS);
    });
  }

  /** A player's move. It is dropped, not queued, while the computer is to move. */
  play(square: number): void {
    if (!this.isComputersTurn.get()) this.#mark(square);
  }

  newRound(): void {
    this.grid.set(EMPTY_GRID);
    this.#announce(text().ticTacToeSpeech.newRound);
  }

  status(): string {
    return describeState(this.grid.get(), this.opponent === 'human' ? undefined : COMPUTER);
  }

  #mark(square: number): void {
    const grid = play(this.grid.get(), square);
    if (!grid) return this.#announce(text().ticTacToeSpeech.taken);
    this.grid.set(grid);
    const outcome = outcomeOf(grid);
    if (outcome) void this.#finish(outcome);
    else this.#announce(describeSquare(grid, square));
  }

  async #finish(outcome: Outcome): Promise<void> {
    const tally = this.tally.get();
    this.tally.set({ ...tally, [outcome.result]: tally[outcome.result] + 1 });
    this.announcer.silence();
    const computerWon = this.opponent !== 'human' && outcome.result === COMPUTER;
    await showResult(this.dialogs, this.grid.get(), outcome, computerWon);
    this.newRound();
  }

  #announce(event: string): void {
    this.announcer.say(`${event}. ${this.status()}`);
  }
}

/** One match for each opponent: a change of opponent loses nothing, and no round counts against two. */
export class Matches {
  readonly current: Signal.Computed<Match>;

  constructor(settings: Preferences, navigation: Navigation, dialogs: Dialogs, announcer: Announcer) {
    const isInView = (opponent: Opponent): boolean =>
      settings.get().opponent === opponent &&
      navigation.game.get() === 'ticTacToe' &&
      !navigation.coversGame.get();
    const against = (opponent: Opponent): Match =>
      new Match(opponent, () => isInView(opponent), dialogs, announcer);
    const all = { human: against('human'), beatable: against('beatable'), perfect: against('perfect') };
    this.current = computed(() => all[settings.get().opponent]);
  }
}
