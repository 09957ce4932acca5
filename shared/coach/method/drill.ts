import { areHome, type Board, type Direction, GAP, slide } from '../../puzzle/board.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';
import { lessonStep } from './lesson.ts';
import { methodSteps } from './steps.ts';
import { tileRun } from './tile-run.ts';
import { type Lines, lineWay, remainder, topRowWay } from '../../solver/line-way.ts';

/** A drill is a position with one thing to do. The course and the review both set them. */
export interface Drill {
  readonly start: Board;
  /** These tiles are to be brought home. */
  readonly wanted: readonly number[];
  /** These tiles are home at the start, and must be again at the end. */
  readonly finished: readonly number[];
}

/** A slip gets a gentle word. `backTo` counts the moves that were made before it. */
export interface Slip {
  readonly kind: 'finished-tile' | 'circle';
  readonly backTo: number;
}

/** A shorter way back to the same position is trying something out. */
const SHORTEST_CIRCLE = 6;

export function wholeBoardDrill(start: Board): Drill {
  return { start, wanted: tileRun(1, start.tiles.length - 1), finished: [] };
}

export function isMet({ wanted, finished }: Drill, board: Board): boolean {
  return areHome(board, wanted) && areHome(board, finished);
}

/** Tiles that do not matter to a drill are blank. */
export function blankTiles({ start, wanted, finished }: Drill): number[] {
  return start.tiles.filter((tile) => tile !== GAP && !wanted.includes(tile) && !finished.includes(tile));
}

/** A drill suits the method if that ends it without first bringing home a tile that does not matter to it. */
export function suitsMethod(drill: Drill): boolean {
  const tiles = [...drill.finished, ...drill.wanted];
  const inOrder = methodSteps(drill.start).flatMap((step) => step.tiles);
  return inOrder.slice(0, tiles.length).every((tile) => tiles.includes(tile));
}

/** The method plays from a board until the drill is met, or until `isDone` if that is given. */
export function methodWay(
  drill: Drill,
  from: Board,
  isDone = (board: Board): boolean => isMet(drill, board),
): Direction[] {
  const moves: Direction[] = [];
  for (let board = from; !isDone(board); board = slide(board, moves.at(-1)!)!)
    moves.push(lessonStep(board)!.move);
  return moves;
}

/** This counts the whole rows, and then the columns, that the tiles make up. */
function linesOf(board: Board, tiles: readonly number[]): Lines {
  const { width, height } = board;
  const hasAll = (line: readonly number[]): boolean => line.every((tile) => tiles.includes(tile));
  let top = 0;
  let left = 0;
  while (hasAll(tileRun(top * width + 1, width))) top++;
  while (hasAll(tileRun(top * width + left + 1, height - top, width))) left++;
  return { top, left };
}

/** This is the shortest way known that leaves the finished tiles alone. The board must have them home. */
export function* shortestWay(solver: Solver, { wanted, finished }: Drill, board: Board): Search<Direction[]> {
  const done = linesOf(board, finished);
  const all = linesOf(board, [...finished, ...wanted]);
  const rest = remainder(board, done);
  const placed = finished.length - (board.tiles.length - rest.tiles.length);
  const lines = { top: all.top - done.top, left: all.left - done.left };
  return yield* placed > 0 || lines.top + lines.left === 0
    ? topRowWay(rest, placed, placed + wanted.length)
    : lineWay(solver, rest, lines);
}

/** This tells what has gone wrong at the last of a learner's positions, if anything. `boards` begins with the start. */
export function slipOf(drill: Drill, boards: readonly Board[], isByMethod = true): Slip | undefined {
  const now = boards.at(-1)!;
  if (!areHome(now, drill.finished))
    return { kind: 'finished-tile', backTo: boards.findLastIndex((board) => areHome(board, drill.finished)) };

  // On a whole board, what the method has finished meanwhile counts too. A shortest way may well move it again.
  const steps =
    isByMethod && blankTiles(drill).length === 0
      ? boards.map((board) => lessonStep(board)?.number ?? Infinity)
      : [0];
  const furthest = Math.max(...steps);
  if (steps.at(-1)! < furthest) return { kind: 'finished-tile', backTo: steps.lastIndexOf(furthest) };

  // Blank tiles all look alike, so only the others tell two positions apart.
  const seen = (board: Board): string =>
    [GAP, ...drill.wanted, ...drill.finished].map((tile) => board.tiles.indexOf(tile)).join();
  const first = boards.findIndex((board) => seen(board) === seen(now));
  return boards.length - 1 - first >= SHORTEST_CIRCLE ? { kind: 'circle', backTo: first } : undefined;
}
