import { areHome, type Board, type Direction, GAP, slide } from '../../puzzle/board.ts';
import type { Search } from '../../solver/search.ts';
import type { Solver } from '../../solver/solver.ts';
import { lessonStep } from './lesson.ts';
import { methodSteps } from './steps.ts';
import { type Lines, lineWay, remainder, topRowWay } from '../../solver/line-way.ts';

/** A position with one thing to do. The course and the review both set them. */
export interface Drill {
  readonly start: Board;
  /** The tiles to bring home. */
  readonly wanted: readonly number[];
  /** Tiles that are home at the start, and must be again at the end. */
  readonly finished: readonly number[];
}

/** Something to say a gentle word about, and how many moves had been made before it. */
export interface Slip {
  readonly kind: 'finished-tile' | 'circle';
  readonly backTo: number;
}

/** A shorter way back to the same position is trying something out. */
const SHORTEST_CIRCLE = 6;

/** The drill of solving a whole board. */
export function wholeBoardDrill(start: Board): Drill {
  const wanted = start.tiles.filter((tile) => tile !== GAP).sort((a, b) => a - b);
  return { start, wanted, finished: [] };
}

export function isMet({ wanted, finished }: Drill, board: Board): boolean {
  return areHome(board, wanted) && areHome(board, finished);
}

/** The tiles that do not matter. */
export function blankTiles({ start, wanted, finished }: Drill): number[] {
  return start.tiles.filter((tile) => tile !== GAP && !wanted.includes(tile) && !finished.includes(tile));
}

/** Whether the method reaches the drill's goal without first bringing home a tile that does not matter to it. */
export function suitsMethod(drill: Drill): boolean {
  const tiles = [...drill.finished, ...drill.wanted];
  const inOrder = methodSteps(drill.start).flatMap((step) => step.tiles);
  return inOrder.slice(0, tiles.length).every((tile) => tiles.includes(tile));
}

/** The method's moves from a board until the goal is met, or until `isDone` if that is given. */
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

/** How many whole rows, and then columns, the tiles make up. */
function linesOf(board: Board, tiles: readonly number[]): Lines {
  const { width, height } = board;
  const isFull = (first: number, step: number, count: number): boolean =>
    Array.from({ length: count }, (_, index) => first + index * step).every((tile) => tiles.includes(tile));
  let top = 0;
  let left = 0;
  while (isFull(top * width + 1, 1, width)) top++;
  while (isFull(top * width + left + 1, width, height - top)) left++;
  return { top, left };
}

/** The shortest way known to the goal that leaves the finished tiles alone, from a board that has them home. */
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

/** What has gone wrong at the last of a learner's positions, if anything. `boards` begins with the start. */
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
