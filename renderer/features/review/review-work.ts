import { signal } from '@lit-labs/signals';
import { INSIGHT_GAMES } from '../../../shared/coach/progress/index.ts';
import type { Study } from '../../../shared/coach/review/index.ts';
import { type Direction, sizeKey } from '../../../shared/puzzle/board.ts';
import type { Shortest } from '../../../shared/records/score.ts';
import { isExactSize } from '../../../shared/solver/grid.ts';
import { Analysis } from '../../state/analysis.ts';
import { bridge } from '../../state/bridge.ts';
import type { WatchedGame } from '../../state/navigation.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { LineOfPlay } from './line-of-play.ts';

/** With the study and the par, that keeps the solver under ten seconds for a game of any length. */
const EXACT_BUDGET_MS = 7000;

export interface Distances {
  readonly values: readonly number[];
  readonly isExact: boolean;
}

/** The worker's answers about one game, as they arrive: the quickest first. */
export class ReviewWork {
  readonly study = signal<Study | undefined>(undefined);
  readonly par = signal<Shortest | undefined>(undefined);
  readonly distances = signal<Distances | undefined>(undefined);
  /** The mean of the player's other recent games of this size. */
  readonly usual = signal<{ moves: number; games: number } | undefined>(undefined);
  readonly solution = signal<readonly Direction[] | undefined>(undefined);
  readonly state = signal<'working' | 'done' | 'failed'>('working');
  readonly #cancelled = new AbortController();

  constructor(
    private readonly solver: SolverClient,
    private readonly analysis: Analysis,
    private readonly record: WatchedGame,
    private readonly line: LineOfPlay,
  ) {}

  async run(): Promise<void> {
    const { solver, analysis, record } = this;
    const options = { signal: this.#cancelled.signal };
    this.state.set('working');
    try {
      this.study.set(await analysis.studyOf(record, options));
      if (!record.pasted) await this.#readUsual();
      const par = await analysis.shortestOf(record, options);
      this.par.set(par);
      this.distances.set({
        values: await solver.run('estimateChart', [record, par], options),
        isExact: false,
      });
      if (isExactSize(this.line.start)) await this.#findExactDistances();
      this.state.set('done');
    } catch {
      this.state.set('failed');
    }
  }

  /** Only on request: above 4×4 it takes seconds. */
  async findSolution(): Promise<void> {
    if (this.solution.get()) return;
    const { signal: cancelled } = this.#cancelled;
    try {
      this.solution.set((await this.solver.run('solve', [this.line.start], { signal: cancelled })).moves);
    } catch (error) {
      if (!cancelled.aborted) throw error;
    }
  }

  cancel(): void {
    this.#cancelled.abort();
  }

  async #readUsual(): Promise<void> {
    const wins = await bridge.recentWins(sizeKey(this.line.start));
    const others = wins.filter(({ id }) => id !== this.record.id).slice(0, INSIGHT_GAMES.recent);
    if (others.length > 1)
      this.usual.set({
        moves: Math.round(others.reduce((sum, { moves }) => sum + moves, 0) / others.length),
        games: others.length,
      });
  }

  async #findExactDistances(): Promise<void> {
    const budget = AbortSignal.timeout(EXACT_BUDGET_MS);
    const signal = AbortSignal.any([budget, this.#cancelled.signal]);
    try {
      this.distances.set({
        values: await this.solver.run('distances', [this.line.start, this.line.moves], { signal }),
        isExact: true,
      });
    } catch (error) {
      if (!budget.aborted) throw error;
    }
  }
}
