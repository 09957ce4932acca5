// The Grids colours show the stage that a game has reached: the two halves while the player sorts, and then the
// fringes of one half at a time. The stage follows from the moves alone, so a resumed game and a replay agree.
import {
  type Board,
  columnOf,
  type Direction,
  homeCell,
  OPPOSITE,
  rowOf,
  type Size,
  slide,
  slideAll,
} from '../puzzle/board.ts';
import type { Game } from '../puzzle/game.ts';
import {
  type Area,
  type Halves,
  halvingsOf,
  hasFewHome,
  holds,
  SMALLEST_HALVED_SIDE,
  strangersIn,
} from '../puzzle/halves.ts';

/** A half of 10×10 is halved again. On 9×9 good players solve each half by rows. */
const LARGE_HALF = 50;

/** A stage sorts an area's tiles into `halves`, or without them solves the area. */
export interface GridsStage {
  readonly area: Area;
  readonly halves?: Halves;
}

/** A fringe by its number, a half to sort, or `aside` for a tile whose area is done or has to wait. */
export type Shade = number | 'first' | 'second' | 'aside';

/** The stages still to do. The one in hand is first. */
type Plan = readonly GridsStage[];

function firstPlan(start: Board): Plan {
  const area = { top: 0, left: 0, width: start.width, height: start.height };
  return advance([{ area, halves: halvingsOf(area)[0] }], start);
}

function isSolved(area: Area, board: Board): boolean {
  return board.tiles.every((tile, cell) => !holds(area, board, cell) || homeCell(board, tile) === cell);
}

/** Another cut takes over only when it is twice as near to sorted, so that the colours do not flicker. */
function halvesInHand(area: Area, shown: Halves, board: Board): Halves {
  const strangers = strangersIn(shown[0], board);
  const isTakingOver = ([first]: Halves): boolean =>
    2 * strangersIn(first, board) < strangers && hasFewHome(first, board);
  return halvingsOf(area).find(isTakingOver) ?? shown;
}

/** A stage once done stays done, whatever steps back over the line. */
function advance(plan: Plan, board: Board): Plan {
  if (plan.length === 0) return plan;
  const [stage, ...later] = plan;
  if (!stage.halves) return isSolved(stage.area, board) ? advance(later, board) : plan;
  const halves = halvesInHand(stage.area, stage.halves, board);
  if (strangersIn(halves[0], board) > 0)
    return halves === stage.halves ? plan : [{ ...stage, halves }, ...later];
  const next = halves.map((area) =>
    area.width * area.height >= LARGE_HALF ? { area, halves: halvingsOf(area)[0] } : { area },
  );
  return advance([...next, ...later], board);
}

const isTooSmall = ({ width, height }: Size): boolean => Math.min(width, height) < SMALLEST_HALVED_SIDE;

/** This keeps the plan after each move, so that the next move costs the same in a game of any length. */
const planAfter = new WeakMap<object, Plan>();

/** The stage that a live game has reached; none on a small or solved board. Only Undo takes a stage back. */
export function gridsStage(game: Game): GridsStage | undefined {
  if (isTooSmall(game.board)) return undefined;
  const unseen: NonNullable<Game['done']>[] = [];
  let seen = game.done;
  for (; seen && !planAfter.has(seen); seen = seen.rest) unseen.push(seen);
  const wayBack = unseen.map(({ direction }) => OPPOSITE[direction]);
  let board = slideAll(game.board, wayBack)!;
  let plan = seen ? planAfter.get(seen)! : firstPlan(board);
  for (const move of unseen.toReversed()) {
    board = slide(board, move.direction)!;
    plan = advance(plan, board);
    planAfter.set(move, plan);
  }
  return plan.at(0);
}

/** The stage at the start of a replay, and after each of its moves. */
export function gridsStages(start: Board, moves: readonly Direction[]): (GridsStage | undefined)[] {
  if (isTooSmall(start)) return [];
  let board = start;
  const plans = [firstPlan(start)];
  for (const move of moves) {
    board = slide(board, move)!;
    plans.push(advance(plans.at(-1)!, board));
  }
  return plans.map((plan) => plan.at(0));
}

/** Shades the tile whose home is `cell`. Without a stage, the fringes are the whole board's. */
export function shadeOf(size: Size, cell: number, stage?: GridsStage): Shade {
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  if (!stage) return Math.min(row, column);
  const { area, halves } = stage;
  if (!holds(area, size, cell)) return 'aside';
  if (halves) return holds(halves[0], size, cell) ? 'first' : 'second';
  // An oblong area is solved by its short lines until a square is left.
  const excess = area.width - area.height;
  return Math.min(row - area.top + Math.max(0, excess), column - area.left + Math.max(0, -excess));
}
