import {
  type Board,
  columnOf,
  GAP,
  homeCell,
  OPPOSITE,
  rowOf,
  type Size,
  slide,
  slideAll,
} from '../puzzle/board.ts';
import type { Game } from '../puzzle/game.ts';

const LEAST_SIDE = 6;
/** A half of 10×10. On 9×9 good players solve each half by rows, without sorting it again. */
const LARGE_HALF = 50;

/** A rectangle of cells, and the tiles that belong there. */
interface Area extends Size {
  readonly top: number;
  readonly left: number;
}

/** A step of the grids method: to sort a area's tiles into its halves, or without `half` to solve it. */
export interface GridsStage {
  readonly area: Area;
  /** The left or upper one, which is solved first. */
  readonly half?: Area;
}

/** A fringe by its number, a half to sort, or `aside` for a tile whose area is done or has to wait. */
export type Shade = number | 'first' | 'second' | 'aside';

/** Across the longer side, and a square into left and right. The first is the larger. */
function halvesOf(area: Area): Area[] {
  const [side, edge] =
    area.width >= area.height ? (['width', 'left'] as const) : (['height', 'top'] as const);
  const cut = Math.ceil(area[side] / 2);
  return [
    { ...area, [side]: cut },
    { ...area, [side]: area[side] - cut, [edge]: area[edge] + cut },
  ];
}

function stagesOf(area: Area): GridsStage[] {
  const halves = halvesOf(area);
  return [
    { area, half: halves[0] },
    ...halves.flatMap((half) => (half.width * half.height >= LARGE_HALF ? stagesOf(half) : { area: half })),
  ];
}

function holds({ top, left, width, height }: Area, size: Size, cell: number): boolean {
  const [row, column] = [rowOf(size, cell) - top, columnOf(size, cell) - left];
  return row >= 0 && row < height && column >= 0 && column < width;
}

/** The gap may be inside a sorted half: a player goes straight on from there, and fetches its last tile later. */
function isDone({ area, half }: GridsStage, board: Board): boolean {
  return board.tiles.every((tile, cell) => {
    if (!holds(half ?? area, board, cell)) return true;
    return half ? tile === GAP || holds(half, board, homeCell(board, tile)) : homeCell(board, tile) === cell;
  });
}

/** The number of stages done after each move, so that the next move costs the same in a game of any length. */
const doneAfter = new WeakMap<object, number>();

/**
 * The stage that the game's moves have reached; none on a small or solved board. A stage once done stays done, whatever
 * steps back over the line, until Undo takes back the move that did it.
 */
export function gridsStage(game: Game): GridsStage | undefined {
  const { width, height } = game.board;
  if (Math.min(width, height) < LEAST_SIDE) return undefined;
  const stages = stagesOf({ top: 0, left: 0, width, height });
  const advance = (done: number, board: Board): number =>
    done < stages.length && isDone(stages[done], board) ? advance(done + 1, board) : done;

  const unseen: NonNullable<Game['done']>[] = [];
  let seen = game.done;
  for (; seen && !doneAfter.has(seen); seen = seen.rest) unseen.push(seen);
  const wayBack = unseen.map(({ direction }) => OPPOSITE[direction]);
  let board = slideAll(game.board, wayBack)!;
  let done = seen ? doneAfter.get(seen)! : advance(0, board);
  for (const move of unseen.toReversed()) {
    board = slide(board, move.direction)!;
    done = advance(done, board);
    doneAfter.set(move, done);
  }
  return stages.at(done);
}

/** Of the tile whose home is `cell`. Without a stage, the fringes are the whole board's. */
export function shadeOf(size: Size, cell: number, stage?: GridsStage): Shade {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  if (!stage) return Math.min(row, column);
  const { area, half } = stage;
  if (!holds(area, size, cell)) return 'aside';
  if (half) return holds(half, size, cell) ? 'first' : 'second';
  // An oblong area is solved by its short lines until a square is left.
  const excess = area.width - area.height;
  return Math.min(row - area.top + Math.max(0, excess), column - area.left + Math.max(0, -excess));
}
