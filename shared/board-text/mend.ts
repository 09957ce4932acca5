import { type Board, cellDistance, GAP, homeCell, isSolved, manhattan, swapCells } from '../puzzle/board.ts';
import { isSolvable } from '../puzzle/validity.ts';

const tilesAtHome = (board: Board): number =>
  board.tiles.filter((tile, cell) => homeCell(board, tile) === cell).length;

/**
 * Swapping any two tiles mends an unsolvable board. The likeliest slip is the one whose swap leaves most tiles at
 * home; among equals, that of the closest two, then the one that brings the tiles nearest home.
 */
export function mend(board: Board): { swap: [lower: number, higher: number]; mended: Board } {
  const { tiles } = board;
  const options = tiles.flatMap((tile, cell) =>
    [cell + 1, cell + board.width, homeCell(board, tile)]
      .filter((other) => other < tiles.length && other !== cell && tile !== GAP && tiles[other] !== GAP)
      .map((other) => ({ cell, other, mended: swapCells(board, cell, other) })),
  );
  const { cell, other, mended } = options.toSorted(
    (a, b) =>
      tilesAtHome(b.mended) - tilesAtHome(a.mended) ||
      cellDistance(board, a.cell, a.other) - cellDistance(board, b.cell, b.other) ||
      manhattan(a.mended) - manhattan(b.mended) ||
      // The last pair leaves the top rows as they were typed.
      b.cell - a.cell,
  )[0];
  return { swap: [Math.min(tiles[cell], tiles[other]), Math.max(tiles[cell], tiles[other])], mended };
}

/**
 * Research papers put the gap first in the goal. Turning the board half round and numbering the tiles from the other
 * end makes that goal ours, and keeps the length of every solution. Undefined when that leaves nothing to play.
 */
export function gapFirstTwin({ width, height, tiles }: Board): Board | undefined {
  const turned = tiles.toReversed().map((tile) => (tile === GAP ? GAP : tiles.length - tile));
  const twin = { width, height, tiles: turned };
  return isSolvable(twin) && !isSolved(twin) ? twin : undefined;
}
