import type { Size } from '../../puzzle/board.ts';
import { EDGE, mirroredCell, movingCells } from '../grid.ts';
import { reporting, type Search } from '../search.ts';
import { wordsFor } from './bit-matrix.ts';
import { fillTable } from './fill-table.ts';
import { hopShift, type LayoutIndex, type Layouts } from './layouts.ts';
import { buildHops, factorial, type Hops } from './orders.ts';
import type { PatternTable } from './pattern-table.ts';
import { buildRepeatFilter } from './repeats.ts';

export interface Recipe {
  /**
   * Three groups that share out all the tiles, so that their distances add up to a lower bound.
   * The first two are equally large, and the third is no larger.
   */
  readonly groups: readonly (readonly number[])[];
  readonly longestRepeat: number;
}

/** Everything that a search reads. Nothing in it changes once it is built. */
export interface Tables {
  readonly groups: Recipe['groups'];
  readonly patterns: readonly PatternTable[];
  /** The bits of all the patterns, end to end. */
  readonly bits: Int32Array;
  /** How far apart two patterns start in `bits`, and two orders of one pattern. */
  readonly patternBits: number;
  readonly orderBits: number;
  readonly cells: LayoutIndex['cells'];
  readonly hops: Hops;
  readonly repeatFilter: Int32Array;
  /**
   * A square board has two views, each with its own bound: as it is, and mirrored in its diagonal. For an oblong
   * one they are the same. At `view * 64 + gap * 4 + direction` is that move in that view, as
   * `mask of both cells << 16 | hopShift << 9 | to << 5 | from`, so that a shift by it is a shift by `from`.
   */
  readonly viewMoves: Int32Array;
}

function packMove(from: number, to: number, direction: number): number {
  return (((1 << from) | (1 << to)) << 16) | (hopShift(direction) << 9) | (to << 5) | from;
}

function listViewMoves(size: Size): Int32Array {
  const viewMoves = new Int32Array(128);
  movingCells(size).forEach((from, move) => {
    if (from === EDGE) return;
    const to = move >> 2;
    const direction = move & 3;
    viewMoves[move] = packMove(from, to, direction);
    viewMoves[64 + move] =
      size.width === size.height
        ? packMove(mirroredCell(size, from), mirroredCell(size, to), direction ^ 2)
        : viewMoves[move];
  });
  return viewMoves;
}

export function* buildTables(size: Size, index: LayoutIndex, recipe: Recipe): Search<Tables> {
  const { groups, longestRepeat } = recipe;
  const repeatFilter = yield* buildRepeatFilter(size, longestRepeat);
  const hops = yield* buildHops(groups[0].length);
  const layouts: Layouts[] = [];
  for (const tiles of groups) layouts.push(yield* index.layouts(tiles.length));

  const wordsPerOrder = wordsFor(Math.max(...layouts.map(({ count }) => count)));
  const wordsOf = (tiles: readonly number[]): number =>
    wordsFor(factorial(tiles.length)) * 32 * wordsPerOrder;
  const patternWords = wordsOf(groups[0]);
  const bits = new Int32Array(2 * patternWords + wordsOf(groups[2]));
  const patterns = groups.map((tiles, group): PatternTable => {
    const homeMask = tiles.reduce((mask, tile) => mask | (1 << (tile - 1)), 0);
    return {
      layouts: layouts[group],
      hops,
      homeLayout: index.cells[homeMask * 16 + size.width * size.height - 1],
      orderCount: factorial(tiles.length),
      wordsPerOrder,
      bits: bits.subarray(group * patternWords, (group + 1) * patternWords),
    };
  });

  const scratch = { seen: new Int32Array(patternWords), frontier: new Int32Array(patternWords) };
  for (const [group, pattern] of patterns.entries()) {
    yield* reporting(fillTable(pattern, scratch), ({ activity, fraction = 0 }) => ({
      activity,
      fraction: (group * patternWords + fraction * pattern.bits.length) / bits.length,
    }));
  }

  return {
    groups,
    patterns,
    bits,
    patternBits: patternWords * 32,
    orderBits: wordsPerOrder * 32,
    cells: index.cells,
    hops,
    repeatFilter,
    viewMoves: listViewMoves(size),
  };
}
