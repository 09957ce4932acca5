import { shortestWay } from '../../../shared/coach/drill.ts';
import { planHints } from '../../../shared/coach/hint.ts';
import { findPar } from '../../../shared/coach/par.ts';
import { estimateChart, studyGame } from '../../../shared/coach/study.ts';
import type { Board, Direction } from '../../../shared/puzzle/board.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { Par } from '../../../shared/records/score.ts';
import type { Search } from '../../../shared/solver/search.ts';
import type { Solution, Solver } from '../../../shared/solver/solver.ts';

/** All that the worker can do. A job takes the solver, then arguments that survive structured cloning. */
export const JOBS = {
  solve: (solver: Solver, board: Board): Search<Solution> => solver.solve(board),
  distances: (solver: Solver, start: Board, moves: readonly Direction[]): Search<number[]> =>
    solver.distances(start, moves),
  findPar,
  shortestWay,
  planHints,
  studyGame,
  estimateChart: (_: Solver, record: GameRecord, par: Par): Search<number[]> => estimateChart(record, par),
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [Solver, ...infer Rest] ? Rest : never;
export type JobResult<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Search<infer Result> ? Result : never;
