import {
  areHome,
  type Board,
  columnOf,
  type Direction,
  GAP,
  rowOf,
  type Size,
  solvedBoard,
} from '../puzzle/board.ts';
import { mirrored, play } from '../solver/grid.ts';
import type { Search } from '../solver/search.ts';
import { Solver } from '../solver/solver.ts';
import { type Drill, methodWay } from './drill.ts';
import { lineWay, remainder } from './line-way.ts';
import { type Phase, phasesOf } from './phases.ts';
import type { PlayedGame } from './played-game.ts';

/** The moves until a line, and all those before it, were first home together. The stages add up to the game. */
export interface Stage extends Phase, Omit<Drill, 'start'> {
  /** The moves that the method takes for the same line from the same position; turned on its side for a long column. */
  readonly method: number;
  /** A shorter way from that position, if one was found. The other tiles may end elsewhere. */
  readonly shorter: readonly Direction[] | undefined;
}

/** On a larger board a search for each line would take seconds, and the method is the only measure. */
const MOST_SEARCHED_CELLS = 25;

function tilesOf(size: Size, { kind, first, last, top, left }: Phase): number[] {
  return solvedBoard(size).tiles.filter((tile, cell) => {
    const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
    const line = 1 + (kind === 'rows' ? row : column);
    return tile !== GAP && row >= top && column >= left && line >= first && line <= last;
  });
}

function methodMoves(board: Board, phase: Phase): number {
  const rest = remainder(board, phase);
  // The method takes two rows column by column as it is.
  const isTurned = phase.kind === 'columns' && rest.height > 2;
  const start = isTurned ? mirrored(rest) : rest;
  const kind = isTurned ? 'rows' : phase.kind;
  const goal = tilesOf(start, {
    ...phase,
    kind,
    first: 1,
    last: 1 + phase.last - phase.first,
    top: 0,
    left: 0,
  });
  return methodWay({ start, goal, finished: [] }, start).length;
}

/** The fewest moves that are known for a stage's line, from any board that has the lines before it home. */
export function* knownMoves(solver: Solver, board: Board, phase: Phase): Search<number> {
  const isSearched = board.tiles.length <= MOST_SEARCHED_CELLS;
  return Math.min(
    methodMoves(board, phase),
    isSearched ? (yield* lineWay(solver, board, phase)).length : Infinity,
  );
}

/** Whether the same lines, each done in a short way, take fewer moves than the game did. */
export function* isBeatenByLines(solver: Solver, start: Board, stages: readonly Stage[]): Search<boolean> {
  // Nobody plays a larger board perfectly.
  if (start.tiles.length > MOST_SEARCHED_CELLS || stages.at(-1)!.shorter) return true;
  let [board, moves] = [start, 0];
  for (const stage of stages) {
    const way = yield* lineWay(solver, board, stage);
    [board, moves] = [play(board, way), moves + way.length];
  }
  return moves < stages.at(-1)!.to;
}

export function* stagesOf(solver: Solver, game: PlayedGame): Search<Stage[]> {
  const { boards, timesMs } = game;
  const stages: Stage[] = [];
  let [from, finished] = [0, [] as number[]];
  for (const phase of phasesOf(game)) {
    const goal = tilesOf(boards[0], phase);
    const all = [...finished, ...goal];
    let to = from;
    while (!areHome(boards[to], all)) to++;
    const isSearched = to > from && boards[0].tiles.length <= MOST_SEARCHED_CELLS;
    const way = isSearched ? yield* lineWay(solver, boards[from], phase) : undefined;
    stages.push({
      ...phase,
      from,
      to,
      goal,
      finished,
      moves: to - from,
      timeMs: timesMs[to] - timesMs[from],
      method: methodMoves(boards[from], phase),
      shorter: way && way.length < to - from ? way : undefined,
    });
    [from, finished] = [to, all];
    yield { stage: 'search' };
  }
  return stages;
}

/** The fewest moves that are known to do a stage. */
export function possibleMoves({ moves, method, shorter }: Stage): number {
  return Math.min(moves, method, shorter?.length ?? moves);
}
