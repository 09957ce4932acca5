// On a large board, speed solvers first sort the tiles into two halves, and then solve each half.
// The Grids colours and the review both recognise that by the rules here.
import { type Board, GAP, type Size } from './board.ts';

/** A shorter side is not worth cutting. */
export const SMALLEST_HALVED_SIDE = 6;

/** A rectangle of cells, and the tiles that belong there. */
export interface Area extends Size {
  readonly top: number;
  readonly left: number;
}

/** The left or upper half comes first, and is solved first. */
export type Halves = readonly [first: Area, second: Area];

/** An odd side can be cut on either side of its middle line. */
function cutsOf(side: number): number[] {
  return side < SMALLEST_HALVED_SIDE ? [] : [...new Set([Math.ceil(side / 2), Math.floor(side / 2)])];
}

/** All ways to cut an area in two. The usual one is first: across the longer side, with the larger half first. */
export function halvingsOf(area: Area): Halves[] {
  const leftAndRight = cutsOf(area.width).map((cut): Halves => [
    { ...area, width: cut },
    { ...area, width: area.width - cut, left: area.left + cut },
  ]);
  const topAndBottom = cutsOf(area.height).map((cut): Halves => [
    { ...area, height: cut },
    { ...area, height: area.height - cut, top: area.top + cut },
  ]);
  return area.width >= area.height ? [...leftAndRight, ...topAndBottom] : [...topAndBottom, ...leftAndRight];
}

export function holds({ top, left, width, height }: Area, size: Size, cell: number): boolean {
  const row = Math.floor(cell / size.width) - top;
  const column = (cell % size.width) - left;
  return row >= 0 && row < height && column >= 0 && column < width;
}

/** Counts the tiles in an area that belong outside it. The gap may be inside a sorted half. */
export function strangersIn(area: Area, board: Board): number {
  const isStranger = (tile: number, cell: number): boolean =>
    tile !== GAP && holds(area, board, cell) && !holds(area, board, tile - 1);
  return board.tiles.filter(isStranger).length;
}

/** Solving by rows or columns also sorts a half, but only by bringing its tiles home. */
export function hasFewHome(half: Area, board: Board): boolean {
  const home = board.tiles.filter((tile, cell) => tile === cell + 1 && holds(half, board, cell));
  return home.length <= (half.width * half.height) / 4;
}
