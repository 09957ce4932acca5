import { cellDistance, columnOf, rowOf, type Size } from '../../puzzle/board.ts';
import { seededRandom } from '../../random.ts';
import { EDGE, movingCells } from '../grid.ts';
import type { Search } from '../search.ts';
import type { Scoring } from './scoring.ts';

/** Scores are whole numbers, in these parts of a scoring's unit, so that they can be sorted by counting. */
const PARTS = 8;

/** A scoring, worked out beforehand for every move of every tile. */
export interface MoveEffects {
  readonly movingCells: Int8Array;
  /**
   * Four numbers at `((gap * 4 + direction) * cells + tile) * 4`:
   * the change in score; the line to check for conflicts, or 0 (see `markCrossings`);
   * the change in the board's key; and the change in the goal tiles' distance from home.
   */
  readonly effects: Int32Array;
  /**
   * At `(axis * 128 + tile) * 128 + other`, for two tiles of one home row (axis 0) or column (axis 1):
   * 1 when `other` belongs after `tile`, and 2 when it belongs before.
   */
  readonly sides: Uint8Array;
  /** At `a * 128 + b`: the distance between two cells. */
  readonly distances: Uint8Array;
  readonly gapPull: number;
}

/**
 * Marks the moves that take a tile into or out of its home row or column with `cost << 8 | axis << 7 | cell`:
 * the cost of a conflict in that line, negative on the way out, and the tile's cell in it.
 */
function markCrossings(
  size: Size,
  scoring: Scoring,
  tile: number,
  { movingCells, effects }: MoveEffects,
): void {
  const cells = size.width * size.height;
  const row = rowOf(size, tile - 1);
  const column = columnOf(size, tile - 1);
  const mark = (axis: number, cell: number, conflict: number): void => {
    const cost = Math.round(PARTS * conflict);
    // Moves up and down cross a row, and moves sideways cross a column.
    for (let direction = axis * 2; direction < axis * 2 + 2; direction++) {
      const outside = movingCells[cell * 4 + direction];
      if (outside === EDGE) continue;
      effects[((cell * 4 + direction) * cells + tile) * 4 + 1] = (cost << 8) | (axis << 7) | cell;
      effects[((outside * 4 + (direction ^ 1)) * cells + tile) * 4 + 1] = (-cost << 8) | (axis << 7) | cell;
    }
  };
  for (let at = 0; at < size.width; at++) mark(0, row * size.width + at, scoring.rowConflict(row));
  for (let at = 0; at < size.height; at++) mark(1, at * size.width + column, scoring.columnConflict(column));
}

function markSides(size: Size, tile: number, sides: Uint8Array): void {
  const row = rowOf(size, tile - 1);
  const column = columnOf(size, tile - 1);
  const side = (other: number): number => (other === tile ? 0 : other > tile ? 1 : 2);
  for (let other = row * size.width + 1; other <= (row + 1) * size.width; other++)
    sides[tile * 128 + other] = side(other);
  for (let other = column + 1; other < size.width * size.height; other += size.width)
    sides[(128 + tile) * 128 + other] = side(other);
}

/** Writes, for every move of one tile, how a value that depends on the tile's cell changes. */
function markChanges(
  tile: number,
  values: Int32Array,
  field: number,
  { movingCells, effects }: MoveEffects,
): void {
  for (let move = 0; move < movingCells.length; move++) {
    if (movingCells[move] !== EDGE)
      effects[(move * values.length + tile) * 4 + field] += values[move >> 2] - values[movingCells[move]];
  }
}

export function* moveEffects(size: Size, scoring: Scoring): Search<MoveEffects> {
  const cells = size.width * size.height;
  const perCell = (valueOf: (cell: number) => number): Int32Array =>
    new Int32Array(cells).map((_, cell) => valueOf(cell));
  const random = seededRandom(cells);
  const gapKeys = perCell(() => random(2 ** 32));
  const all = {
    movingCells: movingCells(size),
    effects: new Int32Array(cells * 4 * cells * 4),
    sides: new Uint8Array(2 * 128 * 128),
    distances: new Uint8Array(cells * 128),
    gapPull: Math.round(PARTS * scoring.gapPull),
  };

  for (let home = 0, tile = 1; tile < cells; home++, tile++) {
    const distances = perCell((cell) => cellDistance(size, home, cell));
    all.distances.set(distances, home * 128);
    all.distances[(cells - 1) * 128 + home] = distances[cells - 1];
    markChanges(
      tile,
      perCell((cell) => Math.round(PARTS * scoring.tileCost(home, cell))),
      0,
      all,
    );
    markCrossings(size, scoring, tile, all);
    markSides(size, tile, all.sides);
    // Only the gap and the goal tiles count in a key, so boards that differ in nothing else are rivals.
    markChanges(tile, gapKeys, 2, all);
    if (tile <= scoring.lastGoalTile) {
      markChanges(
        tile,
        perCell(() => random(2 ** 32)),
        2,
        all,
      );
      markChanges(tile, distances, 3, all);
    }
    yield { activity: 'search' };
  }
  return all;
}
