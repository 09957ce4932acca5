import type { Size } from '../../puzzle/board.ts';
import { EDGE, mirroredCell, movingCells } from '../grid.ts';
import { reporting, type Search } from '../search.ts';
import { hopShift, type LayoutIndex, type Layouts } from './layouts.ts';
import { buildHops, factorial, type Hops } from './orders.ts';
import { fillTable, type PatternTable } from './pattern-table.ts';
import { buildRepeatFilter } from './repeats.ts';

export interface Recipe {
  /** Three groups that share out all the tiles, so that their distances add up to a lower bound. */
  readonly groups: readonly (readonly number[])[];
  readonly longestRepeat: number;
}

/** Everything that a search reads. Nothing in it changes once it is built. */
export interface Tables {
  readonly groups: Recipe['groups'];
  readonly patterns: readonly PatternTable[];
  /** The bits of all the patterns, end to end. */
  readonly bits: Int32Array;
  /** For each group in turn: where its pattern starts in `bits`, and the length of a layout, both in bits. */
  readonly spans: Int32Array;
  readonly cells: LayoutIndex['cells'];
  readonly hops: Hops;
  readonly repeatFilter: Int32Array;
  /** A square board has two views, each with its own bound: as it is, and mirrored in its diagonal. */
  readonly viewCount: number;
  /** At `view * 64 + gap * 4 + direction`: the move in that view, as `hopShift << 8 | to << 4 | from`. */
  readonly viewMoves: Int32Array;
}

function listViewMoves(size: Size): Int32Array {
  const viewMoves = new Int32Array(128);
  movingCells(size).forEach((from, move) => {
    if (from === EDGE) return;
    const [to, direction] = [move >> 2, move & 3];
    viewMoves[move] = (hopShift(direction) << 8) | (to << 4) | from;
    viewMoves[64 + move] =
      (hopShift(direction ^ 2) << 8) | (mirroredCell(size, to) << 4) | mirroredCell(size, from);
  });
  return viewMoves;
}

export function* buildTables(size: Size, index: LayoutIndex, recipe: Recipe): Search<Tables> {
  const { groups, longestRepeat } = recipe;
  const repeatFilter = yield* buildRepeatFilter(size, longestRepeat);
  const hops = yield* buildHops(Math.max(...groups.map((tiles) => tiles.length)));
  const layouts: Layouts[] = [];
  for (const tiles of groups) layouts.push(yield* index.layouts(tiles.length));

  const widths = groups.map((tiles) => Math.ceil(factorial(tiles.length) / 32));
  const lengths = widths.map((words, group) => words * layouts[group].count);
  const bits = new Int32Array(lengths.reduce((sum, length) => sum + length));
  const longest = Math.max(...lengths);
  const scratch = { seen: new Int32Array(longest), frontier: new Int32Array(longest) };
  const spans = new Int32Array(groups.length * 2);
  const patterns: PatternTable[] = [];

  let start = 0;
  for (const [group, tiles] of groups.entries()) {
    const homeMask = tiles.reduce((mask, tile) => mask | (1 << (tile - 1)), 0);
    const pattern = {
      layouts: layouts[group],
      hops,
      homeLayout: index.cells[homeMask * 16 + size.width * size.height - 1],
      wordsPerLayout: widths[group],
      bits: bits.subarray(start, start + lengths[group]),
    };
    yield* reporting(fillTable(pattern, scratch), ({ stage, fraction = 0 }) => ({
      stage,
      fraction: (start + fraction * lengths[group]) / bits.length,
    }));
    patterns.push(pattern);
    spans.set([start * 32, widths[group] * 32], group * 2);
    start += lengths[group];
  }

  const viewCount = size.width === size.height ? 2 : 1;
  const viewMoves = listViewMoves(size);
  return { groups, patterns, bits, spans, cells: index.cells, hops, repeatFilter, viewCount, viewMoves };
}
