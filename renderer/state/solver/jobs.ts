import { shortestWay } from '../../../shared/coach/method/index.ts';
import { planHints } from '../../../shared/coach/hints/index.ts';
import { findShortest } from '../../../shared/solver/played/shortest-known.ts';
import { estimateChart, studyGame } from '../../../shared/coach/review/index.ts';
import type { Board, Direction } from '../../../shared/puzzle/board.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { Shortest } from '../../../shared/records/score.ts';
import type { Search, Solution } from '../../../shared/solver/search.ts';
import type { Solver } from '../../../shared/solver/solver.ts';

/** All that the worker can do. A job takes the solver, then arguments that survive structured cloning. */
export const JOBS = {
  solve: (solver: Solver, board: Board): Search<Solution> => solver.solve(board),
  distances: (solver: Solver, start: Board, moves: readonly Direction[]): Search<number[]> =>
    solver.distances(start, moves),
  findShortest,
  shortestWay,
  planHints,
  studyGame,
  estimateChart: (_: Solver, record: GameRecord, shortest: Shortest): Search<number[]> =>
    estimateChart(record, shortest),
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [Solver, ...infer Rest] ? Rest : never;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Search<infer Result> ? Result : never;
