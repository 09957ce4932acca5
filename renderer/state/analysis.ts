import { type Insight, insightOf } from '../../shared/coach/progress/index.ts';
import type { Study } from '../../shared/coach/review/index.ts';
import type { Bridge } from '../../shared/ipc.ts';
import type { SizeKey } from '../../shared/puzzle/board.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Shortest } from '../../shared/records/score.ts';
import { type RunOptions, SolverClient } from './solver/client.ts';

interface Searches {
  readonly id: string;
  readonly par: Promise<Shortest>;
  readonly study: Promise<Study>;
}

export type DatedInsight = Insight & { readonly finishedAt: number };

/** Works out the par and the study of won games, and stores what lasts of them. */
export class Analysis {
  /** Nobody can cancel these, so a review of the latest win joins them. */
  #ofLatestWin: Searches | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly solver: SolverClient,
  ) {}

  beginOnWin(record: GameRecord): void {
    // The review's sentence waits for the study alone.
    const study = this.studyOf(record);
    const searches = { id: record.id, study, par: study.then(() => this.#findShortest(record)) };
    this.#ofLatestWin = searches;
    // So that Try again searches afresh.
    Promise.all([searches.par, searches.study]).catch(() => (this.#ofLatestWin = undefined));
  }

  /** A game has one par. It is worked out the first time that it is wanted. */
  parOf(record: GameRecord, options?: RunOptions): Promise<Shortest> {
    return this.#ofLatestWin?.id === record.id ? this.#ofLatestWin.par : this.#findShortest(record, options);
  }

  async #findShortest(record: GameRecord, options?: RunOptions): Promise<Shortest> {
    const stored = (await this.bridge.scoreOf(record.id))?.par;
    if (stored) return stored;
    const par = await this.solver.run('findShortest', [record], options);
    await this.bridge.setPar({ id: record.id, par });
    return par;
  }

  async studyOf(record: GameRecord, options?: RunOptions): Promise<Study> {
    if (this.#ofLatestWin?.id === record.id) return this.#ofLatestWin.study;
    const study = await this.solver.run('studyGame', [record], options);
    void this.bridge.setInsight({ id: record.id, insight: insightOf(study) });
    return study;
  }

  /** Of the player's latest wins, newest first. It studies those that lack one, and tells how far that has come. */
  async recentInsights(
    size: SizeKey,
    most: number,
    signal?: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<DatedInsight[]> {
    const wins = (await this.bridge.recentWins(size)).slice(0, most);
    const games: DatedInsight[] = [];
    for (const [index, { id, finishedAt, insight }] of wins.entries()) {
      const record = insight ? undefined : await this.bridge.loadGame(id);
      if (record) onProgress?.(index / wins.length);
      const known = record ? insightOf(await this.studyOf(record, { signal })) : insight;
      if (known) games.push({ ...known, finishedAt });
    }
    return games;
  }
}
