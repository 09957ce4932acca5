// The app does not use this review. It stays only because a release offered `reviewGame` and `quickReview`.
import { type Board, type Direction, manhattan } from '../puzzle/board.ts';
import type { TimedMove } from '../puzzle/game-record.ts';
import type { Par } from '../records/score.ts';
import type { Search } from '../solver/search.ts';
import { isExactSize, type Solver } from '../solver/solver.ts';
import { costliestShortcuts } from './costliest.ts';
import { estimateDistances } from './estimate.ts';
import { lineWay, remainder } from './line-way.ts';
import { type Phase, phasesOf } from './phases.ts';
import { layOut, type PlayedGame } from './played-game.ts';
import { costliestPiece, movesLost, type Shortcut } from './shortcut.ts';

/** A part of the game that could have been shorter. */
export interface Stretch {
  /** It leads from the position after `from` moves to the one after `to`. */
  readonly from: number;
  readonly to: number;
  /** The board at `from`, where both ways begin. */
  readonly start: Board;
  readonly played: readonly Direction[];
  /** A proven shortest way to the same position, on every size. Empty when the player came back to `start`. */
  readonly shorter: readonly Direction[];
  readonly movesLost: number;
  /** The lost moves' share of the time that the stretch took. */
  readonly timeLostMs: number;
}

export interface ReviewedPhase extends Phase {
  /** A way to finish the same lines in fewer moves, if one was found. The other tiles may end elsewhere. */
  readonly shorter: readonly Direction[] | undefined;
}

export interface Review {
  /** Whether `distances` are true distances or estimates. */
  readonly exact: boolean;
  /** The distance to solved at the start, and after each move. */
  readonly distances: readonly number[];
  /** Above 4×4, the best solution known: never longer than the game itself. */
  readonly par: Par;
  /** The solver's way from the start. Above 4×4 it may be longer than par. */
  readonly solution: readonly Direction[];
  readonly phases: readonly ReviewedPhase[];
  /** At most three, costliest first. In an exact review, only a perfect game has none. */
  readonly stretches: readonly Stretch[];
}

/** Reviews a finished game. Throws a RangeError when a move is illegal or the last does not solve the board. */
export function* reviewGame(solver: Solver, start: Board, timedMoves: readonly TimedMove[]): Search<Review> {
  if (!isExactSize(start)) return yield* quickReview(solver, start, timedMoves);
  const game = yield* layOut(start, timedMoves);
  const distances = yield* solver.distances(start, game.moves);
  const solution = yield* solver.solve(start);
  const found = yield* costliestShortcuts(game);
  const shortcuts = found.length > 0 ? found : yield* lastWrongTurn(solver, game, distances);
  const par = { moves: distances[0], shortest: true };
  return {
    exact: true,
    distances,
    par,
    solution: solution.moves,
    ...(yield* adviceOf(solver, game, shortcuts, par)),
  };
}

/**
 * The review with estimated distances, which costs one solution however long the game is. Up to 4×4 it can
 * stand in while the exact distances of a very long game are worked out.
 */
export function* quickReview(solver: Solver, start: Board, timedMoves: readonly TimedMove[]): Search<Review> {
  const game = yield* layOut(start, timedMoves);
  const solution = yield* solver.solve(start);
  const shortcuts = yield* costliestShortcuts(game);
  const distances = yield* estimateDistances(game, solution.moves.length, shortcuts);
  const par = { moves: distances[0], shortest: solution.shortest || distances[0] === manhattan(start) };
  return {
    exact: false,
    distances,
    par,
    solution: solution.moves,
    ...(yield* adviceOf(solver, game, shortcuts, par)),
  };
}

function* adviceOf(
  solver: Solver,
  game: PlayedGame,
  shortcuts: readonly Shortcut[],
  par: Par,
): Search<Pick<Review, 'phases' | 'stretches'>> {
  // A perfect game may spend moves on one row to save more on the next, which is no fault.
  const perfect = par.shortest && par.moves === game.moves.length;
  const phases: ReviewedPhase[] = [];
  for (const phase of phasesOf(game)) {
    const count = phase.last - phase.first + 1;
    const lines = phase.kind === 'rows' ? { top: count, left: 0 } : { top: 0, left: count };
    const way = perfect
      ? undefined
      : yield* lineWay(solver, remainder(game.boards[phase.from], phase), lines);
    phases.push({ ...phase, shorter: way && way.length < phase.moves ? way : undefined });
  }
  return { phases, stretches: shortcuts.map((shortcut) => stretchOf(game, shortcut)) };
}

/** A game can be good in every short stretch and still take the longer road. This finds where it turned off. */
function* lastWrongTurn(solver: Solver, game: PlayedGame, distances: number[]): Search<Shortcut[]> {
  const from = distances.findLastIndex((distance, position) => distances[position + 1] > distance);
  if (from < 0) return [];
  const { moves } = yield* solver.solve(game.boards[from]);
  return [costliestPiece(game, { from, to: game.moves.length, way: moves })];
}

function stretchOf({ boards, moves, timesMs }: PlayedGame, shortcut: Shortcut): Stretch {
  const { from, to, way } = shortcut;
  const lost = movesLost(shortcut);
  return {
    from,
    to,
    start: boards[from],
    played: moves.slice(from, to),
    shorter: way,
    movesLost: lost,
    timeLostMs: Math.round(((timesMs[to] - timesMs[from]) * lost) / (to - from)),
  };
}
