import { homeCell } from '../../puzzle/board.ts';
import type { Lines } from '../../solver/line-way.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { type PlayedGame, withoutLoops } from '../../solver/played/played-game.ts';

/** Some rows or columns, and the moves that finished them. Only the last stage of a game has two lines. */
export interface LineStage extends Lines, Span {
  readonly kind: 'rows' | 'columns';
  readonly first: number;
  readonly last: number;
  readonly timeMs: number;
}

/**
 * Peels the board as the player did: the next stage is the top row or the left column of what is left,
 * whichever was home for good sooner. So rows, columns and fringes each read as they were played.
 */
export function lineStagesOf(game: PlayedGame): LineStage[] {
  const { width, height } = game.boards[0];
  const end = game.moves.length;
  const settled = settledAt(game);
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
  const doneAt = (cell: number, step: number, count: number): number =>
    Math.max(from, ...Array.from({ length: count }, (_, index) => settled[cell + index * step]));

  const onlyTwoRows = (): boolean => height - top === 2 && (top > 0 || width === 2);
  const onlyTwoColumns = (): boolean => width - left === 2 && left > 0;
  while (!onlyTwoRows() && !onlyTwoColumns()) {
    const rows = height - top;
    const columns = width - left;
    const corner = top * width + left;
    const rowDone = rows > 2 ? doneAt(corner, 1, columns) : Infinity;
    const columnDone = columns > 2 ? doneAt(corner, width, rows) : Infinity;
    if (rowDone <= columnDone) add('rows', top + 1, top + 1, rowDone);
    else add('columns', left + 1, left + 1, columnDone);
  }
  if (onlyTwoRows()) add('rows', top + 1, height, end);
  else add('columns', left + 1, width, end);
  return stages;
}

/** For each cell, the position from which its own tile stays there. A slip that is taken back does not count. */
function settledAt(game: PlayedGame): number[] {
  const path = withoutLoops(game);
  return game.boards[0].tiles.map((_, cell) => {
    const lastAway = path.findLastIndex((position) => {
      const board = game.boards[position];
      return homeCell(board, board.tiles[cell]) !== cell;
    });
    return path[lastAway + 1];
  });
}
