import {
  type Board,
  type Direction,
  DIRECTIONS,
  GAP,
  movingCell,
  type Size,
  slideAll,
} from '../puzzle/board.ts';

// In hot loops a direction is its index in DIRECTIONS: `^ 1` reverses it, and `^ 2` mirrors it.
export const EDGE = -1;

/** Whether every board of this size gets its shortest solution and exact distances. */
export function isExactSize({ width, height }: Size): boolean {
  return width <= 4 && height <= 4;
}

/** At `gap * 4 + direction`: the cell whose tile slides into the gap, or EDGE. */
export function movingCells(size: Size): Int8Array {
  return Int8Array.from(
    { length: size.width * size.height * 4 },
    (_, move) => movingCell(size, move >> 2, DIRECTIONS[move & 3]) ?? EDGE,
  );
}

export function neighbours(size: Size, cell: number): number[] {
  return DIRECTIONS.map((direction) => movingCell(size, cell, direction)).filter((to) => to !== undefined);
}

/** Where a cell lands when the board is mirrored in its main diagonal. */
export function mirroredCell({ width, height }: Size, cell: number): number {
  return (cell % width) * height + Math.floor(cell / width);
}

/** The same puzzle with rows for columns, its tiles renumbered so that the goal is the usual one. */
export function mirrored(board: Board): Board {
  const tiles = [...board.tiles];
  board.tiles.forEach((tile, cell) => {
    tiles[mirroredCell(board, cell)] = tile === GAP ? GAP : mirroredCell(board, tile - 1) + 1;
  });
  return { width: board.height, height: board.width, tiles };
}

export function mirroredMoves(moves: readonly Direction[]): Direction[] {
  return moves.map((move) => DIRECTIONS[DIRECTIONS.indexOf(move) ^ 2]);
}

/** The board after moves that must be legal. */
export function play(board: Board, moves: readonly Direction[]): Board {
  const end = slideAll(board, moves);
  if (!end) throw new RangeError('A move slides a tile from outside the board');
  return end;
}
