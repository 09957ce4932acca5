import { cellDistance, columnOf, rowOf, type Size } from '../../puzzle/board.ts';
import { seededRandom } from '../../random.ts';
import { EDGE, movingCells } from '../grid.ts';
import type { Scoring } from './scoring.ts';

/** Scores are whole numbers, in these parts of a scoring's unit, so that they can be sorted by counting. */
const PARTS = 8;

/** A scoring, worked out beforehand for every move of every tile. */
export interface MoveEffects {
  readonly movingCells: Int8Array;
  /**
   * Four numbers at `((gap * 4 + direction) * cells + tile) * 4`:
   * the change in score; the line to check for conflicts, or 0 (see `lineCrossed`);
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
 * When a move takes a tile into or out of its home row or column: `cost << 8 | axis << 7 | cell`, with the
 * tile's cell in that line, and the cost of a conflict there, negative on the way out.
 */
function lineCrossed(size: Size, scoring: Scoring, home: number, from: number, to: number): number {
  const axis = rowOf(size, from) === rowOf(size, to) ? 1 : 0;
  const lineOf = axis === 0 ? rowOf : columnOf;
  const line = lineOf(size, home);
  const cost = Math.round(PARTS * (axis === 0 ? scoring.rowConflict(line) : scoring.columnConflict(line)));
  if (lineOf(size, to) === line) return (cost << 8) | (axis << 7) | to;
  return lineOf(size, from) === line ? (-cost << 8) | (axis << 7) | from : 0;
}

export function moveEffects(size: Size, scoring: Scoring): MoveEffects {
  const cells = size.width * size.height;
  const moving = movingCells(size);
  const random = seededRandom(cells);
  const randomKeys = (): Int32Array => Int32Array.from({ length: cells }, () => random(2 ** 32));
  const gapKeys = randomKeys();
  const effects = new Int32Array(cells * 4 * cells * 4);
  const sides = new Uint8Array(2 * 128 * 128);
  const distances = new Uint8Array(cells * 128);
  for (let a = 0; a < cells; a++)
    for (let b = 0; b < cells; b++) distances[a * 128 + b] = cellDistance(size, a, b);

  for (let tile = 1, home = 0; tile < cells; tile++, home++) {
    const isGoal = tile <= scoring.lastGoalTile;
    // Only the gap and the goal tiles count in a key, so boards that differ in nothing else are rivals.
    const keys = isGoal ? randomKeys() : new Int32Array(cells);
    const costs = Int32Array.from({ length: cells }, (_, cell) =>
      Math.round(PARTS * scoring.tileCost(home, cell)),
    );
    for (let move = 0; move < moving.length; move++) {
      const from = moving[move];
      const to = move >> 2;
      if (from === EDGE) continue;
      const at = (move * cells + tile) * 4;
      effects[at] = costs[to] - costs[from];
      effects[at + 1] = lineCrossed(size, scoring, home, from, to);
      effects[at + 2] = keys[from] ^ keys[to] ^ gapKeys[from] ^ gapKeys[to];
      effects[at + 3] = isGoal ? distances[home * 128 + to] - distances[home * 128 + from] : 0;
    }
    for (let other = 1; other < cells; other++) {
      const side = other === tile ? 0 : other > tile ? 1 : 2;
      if (rowOf(size, other - 1) === rowOf(size, home)) sides[tile * 128 + other] = side;
      if (columnOf(size, other - 1) === columnOf(size, home)) sides[(128 + tile) * 128 + other] = side;
    }
  }
  return { movingCells: moving, effects, sides, distances, gapPull: Math.round(PARTS * scoring.gapPull) };
}
