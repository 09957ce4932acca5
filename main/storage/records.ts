import { setImmediate } from 'node:timers/promises';
import { type SizeKey, smallestFirst } from '../../shared/puzzle/board.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import { type GameSummary, toScore } from '../../shared/records/game-summary.ts';
import { type GameEvent, gameEvent } from '../../shared/records/history-event.ts';
import { checkName, type NameFault } from '../../shared/records/name.ts';
import { placesOf, topTen } from '../../shared/records/ranking.ts';
import { gameRecordSchema, valid } from '../../shared/records/schemas.ts';
import type { Order, Par, Places, Score } from '../../shared/records/score.ts';
import { type Statistics, statisticsOf } from '../../shared/records/statistics.ts';
import type { Result } from '../../shared/result.ts';
import type { History } from './history.ts';
import type { ScoreKeeper } from './score-keeper.ts';

/** A record that the history could not read back is refused now, not lost later. */
function endedNow(record: GameRecord, name: string): GameEvent | undefined {
  return valid(gameRecordSchema, record) && gameEvent(record, { name, finishedAt: Date.now() });
}

/** Finished games, the top 10s and the statistics. A failing disk gives a notice, never a rejection. */
export class Records {
  readonly #history: History;
  readonly #keeper: ScoreKeeper;
  readonly #onWin: (id: string) => void;
  #lastAbandoned: string | undefined;

  constructor(history: History, keeper: ScoreKeeper, onWin: (id: string) => void) {
    this.#onWin = onWin;
    this.#history = history;
    this.#keeper = keeper;
  }

  /** Undefined when the record is not a legal win. */
  async finish(record: GameRecord, name: string): Promise<{ score: Score; places: Places } | undefined> {
    const event = endedNow(record, name);
    if (!event || event.outcome === 'abandoned') return undefined;
    if (!this.#keeper.knownWin(event.id)) await this.#keeper.add(event, record);
    this.#onWin(event.id);
    const { scores } = await this.#keeper.leaderboard();
    const score = this.#keeper.knownWin(event.id) ?? toScore(event);
    return { score, places: placesOf(scores, score) };
  }

  /** Takes any game that is given up or helped, and keeps it only if it began ranked and has a move. */
  async abandon(record: GameRecord): Promise<void> {
    const event = endedNow(record, '');
    if (event?.outcome !== 'abandoned' || event.id === this.#lastAbandoned) return;
    this.#lastAbandoned = event.id;
    await this.#keeper.add(event, record);
  }

  /** Returns the name as it was stored. */
  async rename(id: string, name: string): Promise<Result<string, NameFault>> {
    const checked = checkName(name);
    if (checked.ok) await this.#keeper.add({ type: 'rename', id, name: checked.value });
    return checked;
  }

  /** The next best game moves up. The removed one stays in the history and the statistics. */
  remove(id: string): Promise<void> {
    return this.#keeper.add({ type: 'remove', id });
  }

  /** Takes every game of the size so far out of its top 10. */
  clear(size: SizeKey): Promise<void> {
    return this.#keeper.add({ type: 'clear', size });
  }

  setPar(id: string, par: Par): Promise<void> {
    return this.#keeper.add({ type: 'par', id, par });
  }

  async top(size: SizeKey, order: Order): Promise<Score[]> {
    return topTen((await this.#keeper.leaderboard()).scores, size, order);
  }

  /** The sizes that have a game or a score, smallest first. */
  async sizes(): Promise<SizeKey[]> {
    const { sizes } = await this.#keeper.leaderboard();
    return sizes.toSorted(smallestFirst);
  }

  loadGame(id: string): Promise<GameRecord | undefined> {
    return this.#history.loadGame(id);
  }

  async triedDaily(day: string): Promise<boolean> {
    return (await this.#keeper.leaderboard()).days.includes(day);
  }

  markDaily(day: string): Promise<void> {
    return this.#keeper.add({ type: 'daily', day });
  }

  async statistics(size: SizeKey): Promise<Statistics> {
    const games = await this.#history.read(({ ledger }) => ledger.games(size));
    await setImmediate();
    return statisticsOf(games, setImmediate);
  }

  /** Newest first. */
  async historyPage(
    size: SizeKey,
    offset: number,
    count: number,
  ): Promise<{ total: number; games: GameSummary[] }> {
    const all = await this.#history.read(({ ledger }) => ledger.games(size));
    const end = Math.max(0, all.length - offset);
    const games = all.slice(Math.max(0, end - count), end).toReversed();
    return {
      total: all.length,
      games: games.map((game) => {
        const { timeMs, outcome, origin, day } = game;
        return { ...toScore(game), timeMs, outcome, origin, ...(day && { day }) };
      }),
    };
  }
}
