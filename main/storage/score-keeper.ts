import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import { formatEvent, type HistoryEvent } from '../../shared/records/history-event.ts';
import {
  afterEvent,
  EMPTY_LEADERBOARD,
  type Leaderboard,
  leaderboardOf,
  missingEvents,
} from '../../shared/records/leaderboard.ts';
import type { Score } from '../../shared/records/score.ts';
import { type LeaderboardFile, readLeaderboard } from '../../shared/records/stored-forms.ts';
import type { Health } from './health.ts';
import type { History } from './history.ts';
import { JsonFile, type JsonForm } from './json-file.ts';
import { writeThroughStore } from './store-writer.ts';

const FORM: JsonForm<LeaderboardFile> = {
  file: 'leaderboard',
  empty: { historyBytes: 0, ...EMPTY_LEADERBOARD },
  read: readLeaderboard,
  delayMs: 100,
  write: writeThroughStore,
};

/** Keeps the leaderboard in step with the history. The history is written first, so it is the one to believe. */
export class ScoreKeeper {
  readonly #history: History;
  readonly #file: JsonFile<LeaderboardFile>;
  #board: Leaderboard;
  /** Whether the leaderboard is known to sum up the whole history. */
  #inStep: boolean;
  #rebuilt: Promise<void> = Promise.resolve();

  constructor(folder: string, history: History, health: Health) {
    this.#history = history;
    this.#file = new JsonFile(folder, FORM, health);
    const { historyBytes, ...board } = this.#file.value;
    this.#board = board;
    const found = history.bytes();
    this.#inStep = found !== null && found === historyBytes;
    const endIsLost = found !== null && historyBytes !== null && found < historyBytes;
    if (endIsLost && found > 0) history.markDamaged();
    if (!this.#inStep) void this.rebuild(endIsLost);
  }

  async leaderboard(): Promise<Leaderboard> {
    await this.#rebuilt;
    return this.#board;
  }

  /** The score of a recent or leading win. The ledger drops a repeat of any other. */
  knownWin(id: string): Score | undefined {
    return [...this.#board.recent, ...this.#board.scores].find((score) => score.id === id);
  }

  /** As `knownWin`, and also right after a kill that left the leaderboard behind. */
  hasWon(id: string): boolean {
    return this.knownWin(id) !== undefined || (!this.#inStep && this.#history.endsWithWin(id));
  }

  /** Resolves when the event is on the disk. */
  add(event: HistoryEvent, record?: GameRecord): Promise<void> {
    const durable = this.#history.append([formatEvent(event, record)]);
    this.#board = afterEvent(this.#board, event);
    if (event.type === 'remove') return Promise.all([durable, this.rebuild()]).then(() => undefined);
    // These two come during play and change no table, so the write can wait for the next win or for quitting.
    const quiet = event.type === 'daily' || (event.type === 'game' && event.outcome === 'abandoned');
    if (!quiet) this.#save();
    return durable;
  }

  /** For an import, which ends with `rebuild`. False when the disk refuses the lines. */
  async addLines(lines: readonly string[]): Promise<boolean> {
    this.#inStep = false;
    await this.#history.append(lines);
    return this.#history.saved;
  }

  rebuild(endIsLost = false): Promise<void> {
    this.#inStep = false;
    this.#rebuilt = this.#rebuild(endIsLost);
    return this.#rebuilt;
  }

  flush(): void {
    this.#history.flush();
    if (this.#historyBytes() !== this.#file.value.historyBytes || this.#historyBytes() === null) this.#save();
    this.#file.flush();
  }

  async #rebuild(endIsLost: boolean): Promise<void> {
    await this.#history.read(({ ledger, fault }) => {
      const missing = fault ? [] : missingEvents(this.#board, ledger, endIsLost);
      if (missing.length > 0) void this.#history.append(missing.map((event) => formatEvent(event)));
    });
    await this.#history.read(({ ledger, fault }) => {
      if (fault) return;
      this.#board = leaderboardOf(ledger);
      this.#inStep = true;
    });
    this.#save();
  }

  #historyBytes(): number | null {
    return this.#inStep ? this.#history.bytes() : null;
  }

  #save(): void {
    this.#file.set({ historyBytes: this.#historyBytes(), ...this.#board });
  }
}
