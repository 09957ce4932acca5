export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
export const GAP = 0;

/** The way the tile moves: `L` slides the tile on the gap's right to the left. */
export type Direction = 'U' | 'D' | 'L' | 'R';
export const DIRECTIONS: readonly Direction[] = ['U', 'D', 'L', 'R'];
export const OPPOSITE: Readonly<Record<Direction, Direction>> = { U: 'D', D: 'U', L: 'R', R: 'L' };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells are numbered from 0, row by row; `tiles[cell]` is the tile there. */
export interface Board extends Size {
  readonly tiles: readonly number[];
}

/** A size as a key, width first: `4x4`. */
export type SizeKey = `${number}x${number}`;

export function sizeKey({ width, height }: Size): SizeKey {
  return `${width}x${height}`;
}

export function sizeOfKey(key: SizeKey): Size {
  const [width, height] = key.split('x').map(Number);
  return { width, height };
}

export function smallestFirst(first: SizeKey, second: SizeKey): number {
  const a = sizeOfKey(first);
  const b = sizeOfKey(second);
  return a.width * a.height - b.width * b.height || a.width - b.width;
}

export function isValidSize({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);
}

export function rowOf(size: Size, cell: number): number {
  return Math.floor(cell / size.width);
}

export function columnOf(size: Size, cell: number): number {
  return cell % size.width;
}

export function homeCell(size: Size, tile: number): number {
  return tile === GAP ? size.width * size.height - 1 : tile - 1;
}

export function areHome(board: Board, tiles: readonly number[]): boolean {
  return tiles.every((tile) => board.tiles[homeCell(board, tile)] === tile);
}

export function solvedBoard({ width, height }: Size): Board {
  const cells = width * height;
  return { width, height, tiles: Array.from({ length: cells }, (_, cell) => (cell + 1) % cells) };
}

export function isSolved(board: Board): boolean {
  return board.tiles.every((tile, cell) => homeCell(board, tile) === cell);
}

export function sameBoard(a: Board, b: Board): boolean {
  return (
    a.width === b.width && a.height === b.height && a.tiles.every((tile, cell) => tile === b.tiles[cell])
  );
}

export function gapCell(board: Board): number {
  return board.tiles.indexOf(GAP);
}

export function rowsOf({ width, height, tiles }: Board): number[][] {
  return Array.from({ length: height }, (_, row) => tiles.slice(row * width, (row + 1) * width));
}

export function swapCells(board: Board, a: number, b: number): Board {
  const tiles = [...board.tiles];
  tiles[a] = board.tiles[b];
  tiles[b] = board.tiles[a];
  return { width: board.width, height: board.height, tiles };
}

/** The cell whose tile would slide into `gap`, or undefined at the edge. */
export function movingCell(size: Size, gap: number, direction: Direction): number | undefined {
  switch (direction) {
    case 'U':
      return rowOf(size, gap) < size.height - 1 ? gap + size.width : undefined;
    case 'D':
      return rowOf(size, gap) > 0 ? gap - size.width : undefined;
    case 'L':
      return columnOf(size, gap) < size.width - 1 ? gap + 1 : undefined;
    case 'R':
      return columnOf(size, gap) > 0 ? gap - 1 : undefined;
  }
}

/** The board after one move, or undefined when no tile can go that way. */
export function slide(board: Board, direction: Direction): Board | undefined {
  const gap = gapCell(board);
  const from = movingCell(board, gap, direction);
  return from === undefined ? undefined : swapCells(board, gap, from);
}

/** The board after all the moves, or undefined when one is illegal. */
export function slideAll(board: Board, moves: Iterable<Direction>): Board | undefined {
  const tiles = [...board.tiles];
  let gap = gapCell(board);
  for (const direction of moves) {
    const from = movingCell(board, gap, direction);
    if (from === undefined) return undefined;
    tiles[gap] = tiles[from];
    tiles[from] = GAP;
    gap = from;
  }
  return { width: board.width, height: board.height, tiles };
}

/** The moves that lead back from where these end. */
export function takenBack(moves: readonly Direction[]): Direction[] {
  return moves.map((move) => OPPOSITE[move]).toReversed();
}

/** The moves that bring the gap to `cell`: along its row first, then along the column. */
export function gapPath(board: Board, cell: number): Direction[] {
  const gap = gapCell(board);
  const across = columnOf(board, cell) - columnOf(board, gap);
  const down = rowOf(board, cell) - rowOf(board, gap);
  return [
    ...Array<Direction>(Math.abs(across)).fill(across > 0 ? 'L' : 'R'),
    ...Array<Direction>(Math.abs(down)).fill(down > 0 ? 'U' : 'D'),
  ];
}

/** The moves that push the tile in `cell`, and those in its way, toward the gap; none when it is out of line. */
export function pushMoves(board: Board, cell: number): Direction[] {
  const path = gapPath(board, cell);
  return path.every((direction) => direction === path[0]) ? path : [];
}

export function cellDistance(size: Size, a: number, b: number): number {
  return Math.abs(rowOf(size, a) - rowOf(size, b)) + Math.abs(columnOf(size, a) - columnOf(size, b));
}

/** How far the tiles are from home in total: no solution is shorter. */
export function manhattan(board: Board): number {
  return board.tiles.reduce(
    (sum, tile, cell) => (tile === GAP ? sum : sum + cellDistance(board, cell, homeCell(board, tile))),
    0,
  );
}
