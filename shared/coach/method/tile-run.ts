/** Lists the tiles of a line. They are 1 apart in a row, and the board's width apart in a column. */
export function tileRun(first: number, count: number, step = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step);
}
