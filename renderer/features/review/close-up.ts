import { columnOf, gapCell, movingCell, rowOf } from '../../../shared/puzzle/board.ts';
import type { Comparison } from '../../state/navigation.ts';

/** A run of rows or of columns. */
interface Extent {
  readonly first: number;
  readonly count: number;
}

/** Up to this side a board is readable whole, even at half the smallest window. */
const SMALLEST_SIDE = 5;

function extentOf(lines: readonly number[], side: number): Extent {
  const first = Math.min(...lines);
  const used = Math.max(...lines) - first + 1;
  const count = Math.min(side, Math.max(used, SMALLEST_SIDE));
  return { first: Math.max(0, Math.min(side - count, first - Math.floor((count - used) / 2))), count };
}

/** The part of the board in which either way moves a tile. Two whole 10×10 boards are too small to read. */
export function closeUp({ start, played, shorter }: Pick<Comparison, 'start' | 'played' | 'shorter'>): {
  rows: Extent;
  columns: Extent;
} {
  const cells = new Set([gapCell(start)]);
  for (const moves of [played, shorter]) {
    let gap = gapCell(start);
    for (const move of moves) cells.add((gap = movingCell(start, gap, move)!));
  }
  const rows = [...cells].map((cell) => rowOf(start, cell));
  const columns = [...cells].map((cell) => columnOf(start, cell));
  return { rows: extentOf(rows, start.height), columns: extentOf(columns, start.width) };
}
