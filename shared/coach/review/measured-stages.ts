// This file measures each stage against two yardsticks from the position where it began: the method, and the shortest way known.
// A stage is judged alone. Its shortest way may leave a harder board, so the stages' extra moves may be more than the game's.
import { type Board, type Direction, gapCell, gapPath } from '../../puzzle/board.ts';
import { isExactSize } from '../../solver/grid.ts';
import { type PlayedGame, withoutLoops } from '../../solver/played/played-game.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';
import { sum } from '../../sums.ts';
import { shortestWay } from '../method/index.ts';
import type { OwnMoves } from './coached.ts';
import type { Pace } from './pace.ts';
import { methodWayOf, type PlayedStep, stepsOf } from './played-steps.ts';
import { type Stage, stagesOf } from './stages.ts';

/** The moves and times of a game's stages add up to the game's. */
export interface MeasuredStage extends Stage {
  readonly moves: number;
  /** The coach dictated this many of them. */
  readonly coached: number;
  readonly timeMs: number;
  /** This is the stage's Goal. For a long column the method is turned on its side. */
  readonly goal: number;
  readonly steps: readonly PlayedStep[];
  /** This is a shorter way from the stage's start, if one was found. The other tiles may end elsewhere. */
  readonly shorter: readonly Direction[] | undefined;
  /** No way that leaves the finished tiles alone beats `shorter`, or without one the stage as played. */
  readonly isProven: boolean;
  /** These are the player's own moves over `shorter`. A game that is all but a shortest one has none. */
  readonly extra: number;
  readonly pausedMs: number;
  /** Stages are ranked by this: the extra moves at the player's own pace, and the pauses. */
  readonly costMs: number;
}

/** Fewer extra moves are not worth a sentence or a drill. */
export const WORTH_MOVES = 4;
/** Above this, a rough solution stands in for the Shortest: the solver's would take seconds. */
const MOST_SOLVED_CELLS = 49;

/** This picks the shortest of a search's way, the method's, and the player's own without its circles. */
export function* bestKnownWay(
  solver: Solver,
  game: PlayedGame,
  stage: Stage,
  from: number,
): Search<{ way: Direction[]; isProven: boolean }> {
  const start = game.boards[from];
  const path = withoutLoops(game, { from, to: stage.to }).map((at) => game.boards[at]);
  const own = path.slice(1).map((board, index) => gapPath(path[index], gapCell(board))[0]);
  // Sorting also prepares the halves, so the fewest moves that merely sort would be bad advice.
  if (stage.kind === 'sort' || own.length === 0) return { way: own, isProven: own.length === 0 };
  const found = yield* shortestWay(solver, { ...stage, start }, start);
  const [way] = [found, methodWayOf(start, stage), own].toSorted((a, b) => a.length - b.length);
  return { way, isProven: way === found && isExactSize(start) && stage.kind !== 'fringe' };
}

/** Such a game spends moves on one stage to save more on the next, which is no fault. */
function* isNearShortest(solver: Solver, start: Board, moves: number): Search<boolean> {
  if (moves - (yield* solver.solveRoughly(start)).length >= WORTH_MOVES) return false;
  if (start.tiles.length > MOST_SOLVED_CELLS) return true;
  return moves - (yield* solver.solve(start)).moves.length < WORTH_MOVES;
}

export function* measureStages(
  solver: Solver,
  game: PlayedGame,
  pace: Pace,
  ownMoves: OwnMoves,
): Search<MeasuredStage[]> {
  const { boards, timesMs } = game;
  const isFaultless = yield* isNearShortest(solver, boards[0], game.moves.length);
  const ownPauses = pace.pausesMs.map((ms, from) => ms * ownMoves({ from, to: from + 1 }));
  const measured: MeasuredStage[] = [];
  for (const stage of stagesOf(game)) {
    const { from, to } = stage;
    const moves = to - from;
    const { way, isProven } = yield* bestKnownWay(solver, game, stage, from);
    const extra = isFaultless ? 0 : Math.max(0, ownMoves(stage) - way.length);
    const pausedMs = sum(ownPauses.slice(from, to));
    measured.push({
      ...stage,
      moves,
      coached: moves - ownMoves(stage),
      timeMs: timesMs[to] - timesMs[from],
      goal: methodWayOf(boards[from], stage).length,
      steps: stepsOf(game, stage),
      shorter: way.length < moves ? way : undefined,
      isProven,
      extra,
      pausedMs,
      costMs: Math.round(extra * pace.moveMs) + pausedMs,
    });
    yield { activity: 'search' };
  }
  return measured;
}

export function costliestFirst<Costly extends { costMs: number }>(stages: readonly Costly[]): Costly[] {
  return stages.toSorted((a, b) => b.costMs - a.costMs);
}
