// Finds short ways to finish only some rows or columns, wherever the other tiles end. A column is solved
// as a row of the mirrored board. Few tiles get an exact search, and more get a beam.
import { type Board, columnOf, type Direction, GAP, rowOf } from '../puzzle/board.ts';
import { beamSearch } from './approximate/beam-search.ts';
import { depthLimit } from './approximate/large-board.ts';
import { onlyRowsScoring } from './approximate/scoring.ts';
import { isExactSize, mirrored, mirroredMoves, play } from './grid.ts';
import { mostPlacedAtOnce, placeTiles } from './few-tiles.ts';
import type { Search } from './search.ts';
import type { Solver } from './solver.ts';

/** So many rows from the top, and so many columns from the left. */
export interface Lines {
  readonly top: number;
  readonly left: number;
}

const BEAM_WIDTH = 3000;

/** A short way to finish a board's first lines. For one line, or the whole, of up to 4×4 no way is shorter. */
export function* lineWay(solver: Solver, board: Board, { top, left }: Lines): Search<Direction[]> {
  if (top >= board.height - 1 || left >= board.width - 1)
    return isExactSize(board) ? (yield* solver.solve(board)).moves : yield* solver.solveRoughly(board);
  const rowsFirst = top > 0 ? yield* rowsThenColumns(board, top, left) : undefined;
  if (left === 0) return rowsFirst!;
  const columnsFirst = mirroredMoves(yield* rowsThenColumns(mirrored(board), left, top));
  return rowsFirst && rowsFirst.length <= columnsFirst.length ? rowsFirst : columnsFirst;
}

function* rowsThenColumns(board: Board, rows: number, columns: number): Search<Direction[]> {
  const way = yield* topRowsWay(board, rows);
  if (columns === 0) return way;
  const rest = remainder(play(board, way), { top: rows, left: 0 });
  return [...way, ...mirroredMoves(yield* topRowsWay(mirrored(rest), columns))];
}

function* topRowsWay(board: Board, rows: number): Search<Direction[]> {
  const limits = { width: BEAM_WIDTH, depth: depthLimit(board), narrowBelow: 0 };
  const isTooMany = rows * board.width > mostPlacedAtOnce(board);
  const found = isTooMany && (yield* beamSearch(board, onlyRowsScoring(board, rows), limits, { nodes: 0 }));
  if (found) return found;
  const first = yield* rows > 1 ? topRowsWay(board, 1) : topRowWay(board);
  if (rows === 1) return first;
  return [...first, ...(yield* topRowsWay(remainder(play(board, first), { top: 1, left: 0 }), rows - 1))];
}

/** The unfinished corner of the board, as a puzzle of its own. The same moves solve both. */
export function remainder(board: Board, { top, left }: Lines): Board {
  const width = board.width - left;
  const height = board.height - top;
  const renumber = (tile: number): number =>
    tile === GAP ? GAP : (rowOf(board, tile - 1) - top) * width + columnOf(board, tile - 1) - left + 1;
  const tiles = board.tiles.filter((_, cell) => rowOf(board, cell) >= top && columnOf(board, cell) >= left);
  return { width, height, tiles: tiles.map(renumber) };
}

/** Places as many tiles at a time as one search can hold. The last two of a row must go in together. */
export function* topRowWay(board: Board, from = 0, to = board.width): Search<Direction[]> {
  const atOnce = mostPlacedAtOnce(board);
  const moves: Direction[] = [];
  for (let placed = from, upTo = from + ((to - from) % atOnce || atOnce); placed < to; upTo += atOnce) {
    moves.push(...(yield* placeTiles(play(board, moves), placed, upTo)));
    placed = upTo;
  }
  return moves;
}
