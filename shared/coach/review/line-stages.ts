// This file peels a played game into rows and columns. The next stage is the top row or the left column of what is left,
// whichever was home for good sooner, unless `chance.ts` finds that it came home by chance.
import { homeCell } from '../../puzzle/board.ts';
import type { Lines } from '../../solver/line-way.ts';
import { type PlayedGame, withoutLoops } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { tileRun } from '../method/index.ts';
import { isColumnByChance, isRowByChance } from './chance.ts';

/** Some rows or columns, and the moves that finished them. Only the last stage of a game has two lines. */
export interface LineStage extends Lines, Span {
  readonly kind: 'rows' | 'columns';
  readonly first: number;
  readonly last: number;
  readonly timeMs: number;
}

export function lineStagesOf(game: PlayedGame): LineStage[] {
  const { width, height } = game.boards[0];
  const path = withoutLoops(game);
  const settled = settledAt(game, path);
  const stages: LineStage[] = [];
  let from = 0;
  let top = 0;
  let left = 0;
  const add = (kind: LineStage['kind'], first: number, last: number, to: number): void => {
    const timeMs = game.timesMs[to] - game.timesMs[from];
    stages.push({ kind, first, last, top, left, from, to, timeMs });
    from = to;
    if (kind === 'rows') top = last;
    else left = last;
  };
  const doneAt = (step: number, count: number): number =>
    Math.max(from, ...tileRun(top * width + left + 1, count, step).map((tile) => settled[tile - 1]));

  const isRowNext = (rowDone: number, columnDone: number): boolean => {
    if (height - top === 2 || width - left === 2) return width - left === 2;
    const to = Math.min(rowDone, columnDone);
    const isRowSooner = rowDone <= columnDone;
    // A line that took no move is no reason to change from rows to columns.
    if (to === from) return isRowSooner || left === 0;
    const positions = path.filter((at) => at > from && at <= to);
    if (isRowSooner) return !isRowByChance(game, positions, { top, left });
    return isColumnByChance(game, positions, { top, left });
  };

  const onlyTwoRows = (): boolean => height - top === 2 && (top > 0 || width === 2);
  const onlyTwoColumns = (): boolean => width - left === 2 && left > 0;
  while (!onlyTwoRows() && !onlyTwoColumns()) {
    const rowDone = doneAt(1, width - left);
    const columnDone = doneAt(width, height - top);
    if (isRowNext(rowDone, columnDone)) add('rows', top + 1, top + 1, rowDone);
    else add('columns', left + 1, left + 1, columnDone);
  }
  if (onlyTwoRows()) add('rows', top + 1, height, game.moves.length);
  else add('columns', left + 1, width, game.moves.length);
  return stages;
}

/** This gives for each cell the position from which its own tile stays there. A slip that is taken back does not count. */
function settledAt(game: PlayedGame, path: readonly number[]): number[] {
  return game.boards[0].tiles.map((_, cell) => {
    const lastAway = path.findLastIndex((position) => {
      const board = game.boards[position];
      return homeCell(board, board.tiles[cell]) !== cell;
    });
    return path[lastAway + 1];
  });
}
