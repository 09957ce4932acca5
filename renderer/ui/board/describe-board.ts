import { type Board, columnOf, GAP, homeCell, rowOf, rowsOf } from '../../../shared/puzzle/board.ts';
import { text } from '../text.ts';

export function describeCell(board: Board, cell: number): string {
  const { speech } = text();
  const tile = board.tiles[cell];
  const row = rowOf(board, cell) + 1;
  const column = columnOf(board, cell) + 1;
  if (tile === GAP) return speech.gapAt(row, column);
  const place = speech.tileAt(tile, row, column);
  return homeCell(board, tile) === cell ? `${place}, ${speech.home}` : place;
}

export function describeRows(board: Board): string[] {
  const { speech } = text();
  return rowsOf(board).map((tiles, row) =>
    speech.row(row + 1, tiles.map((tile) => (tile === GAP ? speech.gap : tile)).join(', ')),
  );
}
