import { type DatedSummary, type StudySummary, summarise } from '../../shared/coach/progress/index.ts';
import type { Study } from '../../shared/coach/review/index.ts';
import type { Bridge } from '../../shared/ipc.ts';
import type { SizeKey } from '../../shared/puzzle/board.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Shortest } from '../../shared/records/score.ts';
import type { WatchedGame } from './navigation.ts';
import { type RunOptions, SolverClient } from './solver/client.ts';

interface Searches {
  readonly id: string;
  readonly shortest: Promise<Shortest>;
  readonly study: Promise<Study>;
}

/** Works out the study and the Shortest of won games. It stores what lasts of the player's own. */
export class Analysis {
  /** Nobody can cancel these, so a review of the latest win joins them. */
  #ofLatestWin: Searches | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly solver: SolverClient,
  ) {}

  beginOnWin(record: GameRecord): void {
    const study = this.studyOf(record);
    // The review's first sentence waits for the study alone, so that goes first.
    const shortest = study.then((found) => {
      this.#storeSummary(record, found);
      return this.#storedShortest(record);
    });
    this.#ofLatestWin = { id: record.id, study, shortest };
    // After a failure, Try again searches afresh.
    shortest.catch(() => (this.#ofLatestWin = undefined));
  }

  studyOf(record: GameRecord, options?: RunOptions): Promise<Study> {
    if (this.#ofLatestWin?.id === record.id) return this.#ofLatestWin.study;
    return this.solver.run('studyGame', [record], options);
  }

  shortestOf(record: WatchedGame, options?: RunOptions): Promise<Shortest> {
    if (record.pasted) return this.solver.run('findShortest', [record], options);
    if (this.#ofLatestWin?.id === record.id) return this.#ofLatestWin.shortest;
    return this.#storedShortest(record, options);
  }

  /** A stored game has one Shortest. It is worked out the first time that it is wanted. */
  async #storedShortest(record: GameRecord, options?: RunOptions): Promise<Shortest> {
    const stored = (await this.bridge.scoreOf(record.id))?.par;
    if (stored) return stored;
    const shortest = await this.solver.run('findShortest', [record], options);
    await this.bridge.setShortest({ id: record.id, par: shortest });
    return shortest;
  }

  #storeSummary({ id }: GameRecord, study: Study): StudySummary {
    const summary = summarise(study);
    void this.bridge.setStudySummary({ id, summary });
    return summary;
  }

  /** Lists the player's latest wins, newest first. It studies those that lack one, and tells how far that has come. */
  async recentSummaries(
    size: SizeKey,
    most: number,
    signal?: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<DatedSummary[]> {
    const wins = (await this.bridge.recentWins(size)).slice(0, most);
    const games: DatedSummary[] = [];
    for (const [index, { id, finishedAt, summary }] of wins.entries()) {
      const record = summary ? undefined : await this.bridge.loadGame(id);
      if (record) onProgress?.(index / wins.length);
      const known = record ? this.#storeSummary(record, await this.studyOf(record, { signal })) : summary;
      if (known) games.push({ ...known, finishedAt });
    }
    return games;
  }
}
