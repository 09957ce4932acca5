export type Mark = 'X' | 'O';

/** The nine squares, row by row. */
export type Grid = readonly (Mark | undefined)[];
export type Line = readonly [number, number, number];
export type Outcome = { readonly result: Mark; readonly line: Line } | { readonly result: 'draw' };

export const SIDE = 3;
export const EMPTY_GRID: Grid = Array.from({ length: SIDE * SIDE }, () => undefined);

// oxfmt-ignore
const LINES: readonly Line[] = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

export function placeOf(square: number): { row: number; column: number } {
  return { row: Math.floor(square / SIDE), column: square % SIDE };
}

export function freeSquares(grid: Grid): number[] {
  return [...grid.keys()].filter((square) => !grid[square]);
}

export function turnOf(grid: Grid): Mark {
  return grid.filter(Boolean).length % 2 === 0 ? 'X' : 'O';
}

/** Undefined while the round goes on. */
export function outcomeOf(grid: Grid): Outcome | undefined {
  for (const line of LINES) {
    const mark = grid[line[0]];
    if (mark && mark === grid[line[1]] && mark === grid[line[2]]) return { result: mark, line };
  }
  return grid.every(Boolean) ? { result: 'draw' } : undefined;
}

/** Undefined when the square is not free, or the round is over. */
export function play(grid: Grid, square: number): Grid | undefined {
  if (!(square in grid) || grid[square] || outcomeOf(grid)) return undefined;
  return grid.with(square, turnOf(grid));
}
