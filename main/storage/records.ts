import { WHOLE_4X4 } from '../../shared/coach/course/index.ts';
import type { Finish } from '../../shared/ipc.ts';
import { type Player, playerNamed } from '../../shared/players.ts';
import { type SizeKey, smallestFirst } from '../../shared/puzzle/board.ts';
import { type GameRecord, replay } from '../../shared/puzzle/game-record.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import { streaks } from '../../shared/records/days.ts';
import { toScore } from '../../shared/records/game-summary.ts';
import { checkName } from '../../shared/records/name.ts';
import { placesOf, topTen } from '../../shared/records/ranking.ts';
import type { Order, Shortest, Score } from '../../shared/records/score.ts';
import { type Change, Database, type WriteOptions } from './database.ts';
import { Health } from './files/health.ts';
import { type GameRow, gameRow } from './importing/history-lines.ts';
import { type Leaderboard, leadersOf } from './files/leaderboard.ts';
import { tryOf } from './tables/progress-tables.ts';
import { Tables } from './tables/tables.ts';

/** Takes any game that is given up or helped, and keeps it only if it began ranked and has a move. */
export function giveUp({ games }: Tables, playerId: string, record: GameRecord, finishedAt: number): void {
  const row = gameRow(record, { name: '', finishedAt });
  if (row?.outcome === 'abandoned') games.add({ row: { ...row, playerId }, record });
}

/** Keeps finished games, unfinished ones and the top 10s. A save that the disk refuses gives a notice, never an error. */
export class Records {
  /** These are the players as last read, who name the wins that wait for the database. */
  #players: readonly Player[] = [];

  constructor(
    private readonly database: Database,
    private readonly leaderboard: Leaderboard,
    private readonly health: Health,
  ) {}

  /** Saves something of a player's. The change gets the id that they have by the time that it is made. */
  saveFor(player: string, change: (tables: Tables, id: string) => void, options?: WriteOptions): void {
    this.database.write((tables) => {
      const id = tables.players.ownerOf(player);
      if (id) change(tables, id);
    }, options);
  }

  /** The answer is undefined if the record is not a legal win. */
  finish(player: string, record: GameRecord): Finish | undefined {
    const row = gameRow(record, { name: '', finishedAt: Date.now() });
    if (!row || row.outcome === 'abandoned') return undefined;
    this.saveFor(player, ({ games }, playerId) => games.add({ row: { ...row, playerId }, record }), {
      key: `win ${row.id}`,
      loss: 'win',
    });
    this.health.remind();
    this.updateLeaderboard();
    const standing = this.database.fault ? undefined : this.standingOf(row.id);
    return standing ?? this.#standingWhileWaiting(row, player);
  }

  standingOf(id: string): Finish | undefined {
    return this.database.read(({ games, progress }) => {
      const row = games.row(id);
      if (!row?.playerId) return undefined;
      const score = toScore(row);
      const isRanked = row.type === 'game' && row.outcome === 'ranked';
      const day = row.type === 'game' && row.origin !== 'custom' && row.day;
      return {
        score,
        places: placesOf(this.leaderboard.value.scores, score),
        bestIn: isRanked ? games.bestIn(score) : [],
        usual: isRanked ? games.usualBefore(score) : undefined,
        streak: day ? streaks(games.dailyWins(row.playerId), day).current : undefined,
        // Version 2 kept this in the progress, and not with the game.
        isFirst4x4: games.whole4x4s(row.playerId).join() === id && !progress.of(row.playerId)[WHOLE_4X4],
      };
    });
  }

  /** The top 10 has a file of its own, so a win ranks even while the database lacks it. */
  #standingWhileWaiting(row: GameRow, playerId: string): Finish {
    const name = this.#players.find(({ id }) => id === playerId)?.name ?? '';
    const score = toScore({ ...row, playerId, name });
    const scores = [...this.leaderboard.value.scores.filter(({ id }) => id !== row.id), score];
    const places = row.outcome === 'ranked' ? placesOf(scores, score) : {};
    if (places.moves || places.time) this.leaderboard.set({ scores });
    return { score, places, bestIn: [], isFirst4x4: false };
  }

  /** The top 10 shows a signature at once, even while that waits for the database. */
  noteSignature(id: string, typed: string): void {
    const { id: playerId, name } = playerNamed(this.#players, typed) ?? { id: undefined, name: typed };
    const signed = (score: Score): Score => (score.id === id ? toScore({ ...score, name, playerId }) : score);
    if (this.database.fault) this.leaderboard.set({ scores: this.leaderboard.value.scores.map(signed) });
    this.updateLeaderboard();
    this.leaderboard.flush();
  }

  /** A daily puzzle's first save with a move or a hint uses up the ranked attempt. */
  saveGame(player: string, game: SavedGame): void {
    const { id: gameId, log } = game.record;
    const isBegun = log !== '' || game.clockMs > 0;
    this.saveFor(
      player,
      ({ unfinished, progress }, id) => {
        const attempt = tryOf(game.record, id);
        if (attempt) progress.markTried(attempt);
        unfinished.save(id, game);
      },
      { key: `game ${gameId}`, loss: isBegun ? 'something' : 'nothing', isFrequent: true },
    );
  }

  leave(player: string, record: GameRecord): void {
    const now = Date.now();
    this.saveFor(
      player,
      (tables, id) => {
        const attempt = tryOf(record, id);
        if (attempt) tables.progress.markTried(attempt);
        tables.unfinished.end(record.id);
        giveUp(tables, id, record, now);
      },
      { key: `game ${record.id}`, loss: record.log ? 'something' : 'nothing', isFrequent: !record.log },
    );
  }

  forfeit(player: string, record: GameRecord): void {
    const now = Date.now();
    this.saveFor(player, (tables, id) => giveUp(tables, id, record, now));
  }

  /** Renames a row from Super15. A name that is not valid changes nothing. */
  rename(id: string, typed: string): void {
    const name = checkName(typed);
    if (name.ok) this.change(({ games }) => games.rename(id, name.value));
  }

  setShortest(id: string, par: Shortest): void {
    this.database.write(({ games }) => games.setShortest(id, par), { loss: 'nothing' });
    this.updateLeaderboard();
  }

  top(size: SizeKey, order: Order): Score[] {
    this.updateLeaderboard();
    return topTen(this.leaderboard.value.scores, size, order);
  }

  updateLeaderboard(): void {
    if (this.database.fault) return;
    this.#players = this.database.read(({ players }) => players.list());
    this.leaderboard.set({ scores: this.database.read(leadersOf) });
  }

  scoredSizes(): SizeKey[] {
    this.updateLeaderboard();
    const latestFirst = this.leaderboard.value.scores.toSorted(
      (a, b) => (b.finishedAt ?? 0) - (a.finishedAt ?? 0),
    );
    return [...new Set(latestFirst.map(({ size }) => size))];
  }

  /** Gives the sizes that have a game or a score, smallest first. */
  sizes(): SizeKey[] {
    const sizes = this.database.fault
      ? [...new Set(this.leaderboard.value.scores.map(({ size }) => size))]
      : this.database.read(({ games }) => games.sizes());
    return sizes.toSorted(smallestFirst);
  }

  scoreOf(id: string): Score | undefined {
    return this.database.fault
      ? this.leaderboard.value.scores.find((score) => score.id === id)
      : this.database.read(({ games }) => games.row(id));
  }

  /** The answer is undefined if the game is unknown, or has no legal log. */
  loadGame(id: string): GameRecord | undefined {
    const record = this.database.read(({ games }) => games.record(games.row(id)));
    return record && replay(record) ? record : undefined;
  }

  /** Makes a change that may alter a top 10. Its file is written at once, or at the next start if a kill comes first. */
  change(change: Change): void {
    this.database.decide(change);
    this.updateLeaderboard();
    this.leaderboard.flush();
  }
}
