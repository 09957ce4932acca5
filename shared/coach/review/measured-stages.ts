import { type Board, type Direction, gapCell, gapPath } from '../../puzzle/board.ts';
import type { Search } from '../../solver/search.ts';
import { Solver } from '../../solver/solver.ts';
import { shortestWay } from '../method/index.ts';
import type { Pace } from './pace.ts';
import { type Stage, stagesOf } from './stages.ts';
import { type PlayedGame, withoutLoops } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { methodWayOf, type PlayedStep, stepsOf } from './played-steps.ts';
import { sum } from '../../sums.ts';

/** A stage of the game, measured. The stages add up to the game. */
export interface MeasuredStage extends Stage {
  readonly moves: number;
  /** How many of them the coach dictated. With any, the stage costs nothing. */
  readonly coached: number;
  readonly timeMs: number;
  /** The moves that the method takes for the same tiles from the same position; turned on its side for a long column. */
  readonly method: number;
  readonly steps: readonly PlayedStep[];
  /** A shorter way from that position, if one was found. The other tiles may end elsewhere. */
  readonly shorter: readonly Direction[] | undefined;
  /** The moves that `shorter` saves, scaled down where those of all stages are more than the game is over par. */
  readonly extra: number;
  readonly pausedMs: number;
  /** The one measure that stages are ranked by: the extra moves at the player's own pace, and the pauses. */
  readonly costMs: number;
}

/** Above this, a rough solution stands in for par: the solver's would take seconds. */
const MOST_SOLVED_CELLS = 49;

/** The shortest of a search's way, the method's, and the player's own without its circles. */
export function* bestKnownWay(
  solver: Solver,
  game: PlayedGame,
  stage: Stage,
  from: number,
  method = methodWayOf(game.boards[from], stage),
): Search<Direction[]> {
  const start = game.boards[from];
  const path = withoutLoops(game, { from, to: stage.to }).map((at) => game.boards[at]);
  const own = path.slice(1).map((board, index) => gapPath(path[index], gapCell(board))[0]);
  // Sorting also prepares the halves, so the fewest moves that merely sort would be bad advice.
  if (stage.kind === 'sort') return own;
  const ways = [yield* shortestWay(solver, { ...stage, start }, start), method, own];
  return ways.toSorted((a, b) => a.length - b.length)[0];
}

/** How many of `blamed` moves the game is over par. A good game spends moves on one line to save more on the next. */
function* overPar(solver: Solver, start: Board, moves: number, blamed: number): Search<number> {
  if (blamed === 0) return 0;
  const rough = (yield* solver.solveRoughly(start)).length;
  const isSettled = blamed <= moves - rough || start.tiles.length > MOST_SOLVED_CELLS;
  const par = isSettled ? rough : Math.min(rough, (yield* solver.solve(start)).moves.length);
  return Math.max(0, Math.min(blamed, moves - par));
}

export function* measureStages(
  solver: Solver,
  game: PlayedGame,
  pace: Pace,
  coachedIn: (span: Span) => number,
): Search<MeasuredStage[]> {
  const { boards, timesMs } = game;
  const measured: Omit<MeasuredStage, 'costMs'>[] = [];
  for (const stage of stagesOf(game)) {
    const { from, to } = stage;
    const moves = to - from;
    const coached = coachedIn(stage);
    const method = methodWayOf(boards[from], stage);
    const way =
      moves > 0 && coached === 0 ? yield* bestKnownWay(solver, game, stage, from, method) : undefined;
    measured.push({
      ...stage,
      moves,
      coached,
      timeMs: timesMs[to] - timesMs[from],
      method: method.length,
      steps: stepsOf(game, stage),
      shorter: way && way.length < moves ? way : undefined,
      extra: moves - (way?.length ?? moves),
      pausedMs: coached === 0 ? sum(pace.pausesMs.slice(from, to)) : 0,
    });
    yield { activity: 'search' };
  }
  const blamed = sum(measured.map(({ extra }) => extra));
  const over = yield* overPar(solver, boards[0], game.moves.length, blamed);
  const extraAt = (count: number): number =>
    over && Math.round((sum(measured.slice(0, count).map(({ extra }) => extra)) * over) / blamed);
  return measured.map((stage, index) => {
    // Rounded as running totals, so that the shares add up.
    const extra = extraAt(index + 1) - extraAt(index);
    const costMs = Math.round(extra * pace.moveMs) + stage.pausedMs;
    return { ...stage, extra, costMs, shorter: over > 0 ? stage.shorter : undefined };
  });
}

export function costliestFirst<Costly extends { costMs: number }>(stages: readonly Costly[]): Costly[] {
  return stages.toSorted((a, b) => b.costMs - a.costMs);
}
