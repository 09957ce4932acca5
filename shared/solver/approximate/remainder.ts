import { type Board, GAP } from '../../puzzle/board.ts';

/** Four rows stay even when solved: a shortest way round the last rows often borrows those above. */
export function canDropTopRow({ width, height, tiles }: Board): boolean {
  return height > 4 && tiles.slice(0, width).every((tile, cell) => tile === cell + 1);
}

/** What lies below a solved top row, as a puzzle of its own. The same moves solve both. */
export function withoutTopRow({ width, height, tiles }: Board): Board {
  return {
    width,
    height: height - 1,
    tiles: tiles.slice(width).map((tile) => (tile === GAP ? GAP : tile - width)),
  };
}
