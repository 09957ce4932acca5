import type { Finish } from '../../shared/ipc.ts';
import { type SizeKey, sizeKey, smallestFirst } from '../../shared/puzzle/board.ts';
import { type GameRecord, replay, type SavedGame } from '../../shared/puzzle/game-record.ts';
import { parseBoard } from '../../shared/puzzle/notation.ts';
import { type GameSummary, toScore } from '../../shared/records/game-summary.ts';
import { checkName } from '../../shared/records/name.ts';
import { placesOf, topTen } from '../../shared/records/ranking.ts';
import { scoreSchema, valid } from '../../shared/records/schemas.ts';
import type { Order, Par, Score } from '../../shared/records/score.ts';
import { type Statistics, statisticsOf } from '../../shared/records/statistics.ts';
import { Database } from './database.ts';
import { Games } from './games.ts';
import { Health } from './health.ts';
import { gameRow, type Row } from './history-lines.ts';
import { JsonStore, type Salvage } from './json-store.ts';
import type { Try } from './player-tables.ts';
import { SettingsStore } from './settings-store.ts';

/** Begins the key of a change that adds a win. */
const WIN = 'win ';

/** The rows of every top 10. */
export type Leaderboard = JsonStore<{ scores: Score[] }>;

export function openLeaderboard(folder: string, health: Health): Leaderboard {
  const read = ({ scores }: Record<string, unknown>): Salvage<Leaderboard['value']> | undefined => {
    if (!Array.isArray(scores)) return undefined;
    const good = scores.flatMap((score) => valid(scoreSchema, score) ?? []);
    return { value: { scores: good }, intact: good.length === scores.length };
  };
  return new JsonStore(folder, 'leaderboard', read, { scores: [] }, health);
}

/** Gives the database the top-10 rows that it lacks, so that an export always holds what Best Scores shows. */
export function putBack({ value }: Leaderboard, games: Games, isRestored: boolean): void {
  for (const score of value.scores) {
    const known = games.row(score.id);
    if (!known || (known.type === 'game' && known.outcome === 'abandoned'))
      games.add({ row: { type: 'score', ...score } });
    else if (isRestored) games.rename(score.id, score.name);
  }
}

/** The ranked attempt that a game uses up, if it uses one. */
export function dailyAttempt({ origin, day, start }: GameRecord, player: string): Try | undefined {
  const board = origin === 'daily' ? parseBoard(start) : undefined;
  return board && day ? { player, day, size: sizeKey(board) } : undefined;
}

/** Finished games, the game in progress, the top 10s and the statistics. A failing disk gives a notice, never an error. */
export class Records {
  constructor(
    private readonly database: Database,
    private readonly leaderboard: Leaderboard,
    private readonly health: Health,
    private readonly settings: SettingsStore,
  ) {}

  /** Undefined when the record is not a legal win. */
  finish(record: GameRecord, name = this.settings.player): Finish | undefined {
    const row = gameRow(record, { name, finishedAt: Date.now() });
    if (!row || row.outcome === 'abandoned') return undefined;
    this.database.write((games) => games.add({ row, record }), `${WIN}${row.id}`);
    this.updateLeaderboard();
    this.health.remind();
    return this.#standingOf(this.database.read((games) => games.row(row.id)) ?? row);
  }

  /** Makes a game another player's, and tells how it stands then. */
  give(id: string, player: string): Finish | undefined {
    this.change((games) => games.give(id, player));
    const row = this.database.read((games) => games.row(id));
    return row && this.#standingOf(row);
  }

  #standingOf(row: Row): Finish {
    const score = toScore(row);
    const bestIn =
      row.type === 'game' && row.outcome === 'ranked'
        ? this.database.read((games) => games.bestIn(score))
        : [];
    return { score, places: placesOf(this.leaderboard.value.scores, score), bestIn };
  }

  /** Takes any game that is given up or helped, and keeps it only if it began ranked and has a move. */
  abandon(record: GameRecord): void {
    const row = gameRow(record, { name: this.settings.player, finishedAt: Date.now() });
    if (row?.outcome === 'abandoned') this.database.write((games) => games.add({ row, record }));
  }

  /** Tries once more to save, and counts the wins that the disk still refuses. */
  unsavedWins(): number {
    this.database.flush();
    return this.health.gamesFault
      ? this.database.unsavedKeys().filter((key) => key.startsWith(WIN)).length
      : 0;
  }

  /** A name that is not valid changes nothing. */
  rename(id: string, typed: string): void {
    const name = checkName(typed);
    if (name.ok) this.change((games) => games.rename(id, name.value));
  }

  /** The next best game moves up. The removed one stays in the history and the statistics. */
  remove(id: string): void {
    this.change((games) => games.remove(id));
  }

  /** Takes every game of the size so far out of its top 10. */
  clear(size: SizeKey): void {
    this.change((games) => games.clear(size));
  }

  setPar(id: string, par: Par): void {
    this.database.write((games) => games.setPar(id, par));
    this.updateLeaderboard();
  }

  top(size: SizeKey, order: Order): Score[] {
    this.updateLeaderboard();
    return topTen(this.leaderboard.value.scores, size, order);
  }

  updateLeaderboard(): void {
    this.leaderboard.set({
      scores: this.database.read((games) => games.sizes().flatMap((size) => games.leaders(size))),
    });
  }

  /** The sizes that have a game or a score, smallest first. */
  sizes(): SizeKey[] {
    return this.database.read((games) => games.sizes()).toSorted(smallestFirst);
  }

  /** Undefined when the game is unknown, or has no legal log. */
  loadGame(id: string): GameRecord | undefined {
    const row = this.database.read((games) => games.row(id));
    const record = row && this.database.read((games) => games.record(row));
    return record && replay(record) ? record : undefined;
  }

  triedDaily(day: string, size: SizeKey = '4x4'): boolean {
    return this.database.read(({ players }) => players.hasTried({ player: this.settings.player, day, size }));
  }

  /** Without a player, everyone's. */
  statistics(size: SizeKey, player?: string): Statistics {
    return statisticsOf(this.database.read((games) => games.played(size, player)));
  }

  /** Newest first. */
  historyPage(size: SizeKey, offset: number, count: number, player?: string): GameSummary[] {
    return this.database.read((games) => games.page(size, offset, count, player));
  }

  gameInProgress(): SavedGame | undefined {
    return this.database.read(({ players }) => players.gameInProgress(this.settings.player));
  }

  /** A daily puzzle is saved from its first move or hint, and that uses up the ranked attempt. */
  saveGame(game: SavedGame | undefined): void {
    const { player } = this.settings;
    const attempt = game && dailyAttempt(game.record, player);
    if (attempt && !this.triedDaily(attempt.day, attempt.size))
      this.database.write(({ players }) => players.markTried(attempt));
    this.database.writeOften(`game of ${player}`, ({ players }) => players.setGameInProgress(player, game));
  }

  /** For whatever may change a top 10. That is written at once: at the next start it would put a removed row back. */
  change(change: (games: Games) => void): void {
    this.database.write(change);
    this.updateLeaderboard();
    this.leaderboard.flush();
  }
}
