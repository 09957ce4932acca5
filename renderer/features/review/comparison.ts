import {
  type Board,
  columnOf,
  GAP,
  homeCell,
  isSolved,
  rowOf,
  slideAll,
} from '../../../shared/puzzle/board.ts';
import type { Comparison } from '../../state/navigation.ts';
import { text } from '../../ui/text.ts';

type Ways = Omit<Comparison, 'title'>;

/** More tiles than this are no longer something to keep an eye on. */
const MOST_NAMED = 4;

/** The cells at home that join the top left corner. Any other tile is home by chance, and will move again. */
function settledCells(board: Board): number[] {
  const settled: number[] = [];
  for (const [cell, tile] of board.tiles.entries()) {
    const joinsAbove = rowOf(board, cell) === 0 || settled.includes(cell - board.width);
    const joinsLeft = columnOf(board, cell) === 0 || settled.includes(cell - 1);
    if (tile !== GAP && homeCell(board, tile) === cell && joinsAbove && joinsLeft) settled.push(cell);
  }
  return settled;
}

/** The few tiles that the moves put in place; none when they are many. */
export function tilesPlaced({ start, shorter, goalTiles }: Ways): readonly number[] {
  if (goalTiles) return goalTiles;
  const end = slideAll(start, shorter)!;
  const placed = settledCells(end)
    .filter((cell) => end.tiles[cell] !== start.tiles[cell])
    .map((cell) => end.tiles[cell]);
  return placed.length <= MOST_NAMED ? placed : [];
}

/** What happened, in a sentence. */
export function explain(comparison: Ways): string {
  const words = text().stretch;
  const { start, played, shorter, goalTiles } = comparison;
  if (goalTiles)
    return shorter.length > 0 ? words.line(played.length, shorter.length) : words.undone(played.length);
  if (shorter.length === 0) return words.loop(played.length);
  if (isSolved(slideAll(start, shorter)!)) return words.finishing(played.length, shorter.length);
  const tiles = tilesPlaced(comparison);
  return tiles.length > 0
    ? words.placing(tiles, played.length, shorter.length)
    : words.detour(played.length, shorter.length);
}
