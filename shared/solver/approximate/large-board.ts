import { type Board, type Direction, manhattan, type Size, solvedBoard } from '../../puzzle/board.ts';
import { isExactSize, mirrored, mirroredMoves, play } from '../grid.ts';
import { type Progress, reporting, type Search, type Solution } from '../search.ts';
import { WayFinder } from '../way-between.ts';
import { beamSearch, type Tally } from './beam-search.ts';
import { plainRow } from './plain-row.ts';
import { canDropTopRow, withoutTopRow } from './remainder.ts';
import { topRowScoring, wholeBoardScoring } from './scoring.ts';

/** On a large board, one beam for the whole may still do best if the Manhattan sum is at most this. */
const NEARLY_SOLVED = 120;
/** About how many boards the beams keep, over all their depths, for a dealt board. That takes about a second. */
const EFFORT = 7e6;
const WIDEST = 85_000;
const NEARLY_SOLVED_WIDTH = 4000;
const ROUGH_WIDTH = 1000;
const NARROW_BELOW = 30;
/** These nodes take a few milliseconds, and settle most boards within 25 moves of solved. */
const PROOF_NODES = 400_000;

interface Job extends Tally {
  readonly solveExactly: (board: Board) => Search<Direction[]>;
  readonly effort: number;
}

function beamWidth({ width, height }: Size, effort: number): number {
  const cells = width * height;
  const dealtLength = (cells * (width + height)) / 2;
  // Larger boards take longer to copy.
  return Math.min(Math.ceil(effort / dealtLength / (0.7 + cells / 200)), WIDEST);
}

/** One beam for a whole board beats a beam for each line, until it is so large that the beam gets stuck. */
function suitsOneBeam({ tiles }: Board, width: number): boolean {
  return tiles.length <= (width >= 15_000 ? 49 : 36);
}

/** Generous, so that only a beam that is stuck reaches it. */
export function depthLimit(board: Board): number {
  return 2 * manhattan(board) + 3 * board.tiles.length;
}

function solveWhole(board: Board, width: number, depth: number, job: Job): Search<Direction[] | undefined> {
  return beamSearch(board, wholeBoardScoring(board), { width, depth, narrowBelow: NARROW_BELOW }, job);
}

/**
 * Peels off the top row or the left column, whichever is shorter, until what is left can be solved at once.
 * The first part that needs a beam sets the width of them all.
 */
function* solveByParts(board: Board, job: Job, knownWidth?: number): Search<Direction[]> {
  if (isExactSize(board)) return yield* job.solveExactly(board);
  if (canDropTopRow(board)) return yield* solveByParts(withoutTopRow(board), job, knownWidth);
  const turned = mirrored(board);
  if (canDropTopRow(turned))
    return mirroredMoves(yield* solveByParts(withoutTopRow(turned), job, knownWidth));
  if (board.width > board.height) return mirroredMoves(yield* solveByParts(turned, job, knownWidth));

  const width = knownWidth ?? beamWidth(board, job.effort);
  const depth = depthLimit(board);
  const whole = suitsOneBeam(board, width) && (yield* solveWhole(board, width, depth, job));
  if (whole) return whole;
  const row =
    (yield* beamSearch(board, topRowScoring(board), { width, depth, narrowBelow: 0 }, job)) ??
    (yield* plainRow(board));
  return [...row, ...(yield* solveByParts(play(board, row), job, width))];
}

function* bestEffort(board: Board, job: Job): Search<Direction[]> {
  const moves = yield* solveByParts(board, job);
  const cells = board.tiles.length;
  // A short scramble is best undone as a whole, and may need lines that were solved by chance.
  const worthTrying = !suitsOneBeam(board, 0) && manhattan(board) <= Math.min(NEARLY_SOLVED, 2 * cells);
  return (worthTrying && (yield* solveWhole(board, NEARLY_SOLVED_WIDTH, moves.length - 1, job))) || moves;
}

/** A good solution of a board of any size, labelled shortest only when a lower bound proves it. */
export function* solveLargeBoard(
  board: Board,
  solveExactly: Job['solveExactly'],
  effort = EFFORT,
): Search<Solution> {
  const finder = new WayFinder(board);
  const proof = yield* finder.find(board, solvedBoard(board), Infinity, PROOF_NODES);
  const job = { nodes: finder.nodes, solveExactly, effort };
  // A board that is kept has about two moves to try.
  const restate = (progress: Progress): Progress =>
    progress.activity === 'tables'
      ? progress
      : { ...progress, fraction: Math.min(job.nodes / (2 * effort), 1) };
  const moves = proof.moves ?? (yield* reporting(bestEffort(board, job), restate));
  return { moves, shortest: moves.length === proof.atLeast, nodes: job.nodes };
}

/** A solution in a tenth of the time, and a few moves longer. */
export function* solveRoughly(board: Board, solveExactly: Job['solveExactly']): Search<Direction[]> {
  const job = { nodes: 0, solveExactly, effort: EFFORT / 10 };
  const whole = isExactSize(board) && (yield* solveWhole(board, ROUGH_WIDTH, depthLimit(board), job));
  return whole || (yield* bestEffort(board, job));
}
