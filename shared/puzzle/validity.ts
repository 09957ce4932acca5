import { type Board, cellDistance, GAP, gapCell, homeCell, isValidSize } from './board.ts';

export type BoardFault =
  | { kind: 'bad-size'; width: number; height: number }
  | { kind: 'wrong-count'; found: number; expected: number }
  | { kind: 'tile-out-of-range'; tile: number; highest: number; missing: number }
  | { kind: 'doubled-tile'; tile: number; missing: number }
  | { kind: 'unsolvable' };

/**
 * A move swaps the gap with a tile and takes the gap one cell on. So it flips both the parity of the
 * arrangement and the parity of the gap's distance from home, and the two agree on every board that can be solved.
 */
export function isSolvable(board: Board): boolean {
  const homes = board.tiles.map((tile) => homeCell(board, tile));
  let swaps = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell]) {
      homes[cell] = homes[home];
      homes[home] = home;
      swaps++;
    }
  }
  return swaps % 2 === cellDistance(board, gapCell(board), homeCell(board, GAP)) % 2;
}

/** Why the board cannot be played, or undefined when it can. */
export function boardFault(board: Board): BoardFault | undefined {
  const { width, height, tiles } = board;
  if (!isValidSize(board)) return { kind: 'bad-size', width, height };
  const cells = width * height;
  if (tiles.length !== cells) return { kind: 'wrong-count', found: tiles.length, expected: cells };

  const missing = Array.from(tiles.keys()).find((tile) => !tiles.includes(tile));
  if (missing === undefined) return isSolvable(board) ? undefined : { kind: 'unsolvable' };

  const stray = tiles.findIndex((tile) => !Number.isInteger(tile) || tile < 0 || tile >= cells);
  if (stray >= 0) return { kind: 'tile-out-of-range', tile: tiles[stray], highest: cells - 1, missing };
  const doubled = tiles.findIndex((tile, cell) => tiles.indexOf(tile) !== cell);
  return { kind: 'doubled-tile', tile: tiles[doubled], missing };
}
