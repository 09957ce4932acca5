// This file peels a played game into rows and columns. The next stage is the top row or the left column of what is left,
// whichever was home for good sooner. A short line may also come home by chance while the player works on the
// other. The moves tell which it was: they agree with the method for the line that the player had in mind.
import { homeCell } from '../../puzzle/board.ts';
import { mirrored, mirroredMoves } from '../../solver/grid.ts';
import { type Lines, remainder } from '../../solver/line-way.ts';
import { type PlayedGame, withoutLoops } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { lessonStep } from '../method/index.ts';

/** Some rows or columns, and the moves that finished them. Only the last stage of a game has two lines. */
export interface LineStage extends Lines, Span {
  readonly kind: 'rows' | 'columns';
  readonly first: number;
  readonly last: number;
  readonly timeMs: number;
}

/** A longer line does not come home by chance. */
const LONGEST_CHANCE_LINE = 4;
/** A player who works on the other line agrees with the method on fewer of the moves than this. */
const AGREEMENT = 0.8;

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
    Math.max(
      from,
      ...Array.from({ length: count }, (_, index) => settled[top * width + left + index * step]),
    );

  const isRowNext = (rowDone: number, columnDone: number): boolean => {
    if (height - top === 2 || width - left === 2) return width - left === 2;
    const to = Math.min(rowDone, columnDone);
    const isRowSooner = rowDone <= columnDone;
    // A line that took no move is no reason to change from rows to columns.
    if (to === from) return isRowSooner || left === 0;
    if ((isRowSooner ? width - left : height - top) > LONGEST_CHANCE_LINE) return isRowSooner;
    const span = path.filter((at) => at > from && at <= to);
    const { row, column } = agreementOf(game, span, { top, left });
    if (isRowSooner) return column <= row || column < AGREEMENT;
    return row >= column && row >= AGREEMENT;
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

/** Of the moves that led to some positions, gives the share that the method makes for the next row, and for the next column. */
function agreementOf(
  { boards, moves }: PlayedGame,
  positions: readonly number[],
  done: Lines,
): { row: number; column: number } {
  let row = 0;
  let column = 0;
  for (const at of positions) {
    const rest = remainder(boards[at - 1], done);
    const move = moves[at - 1];
    if (lessonStep(rest)!.move === move) row++;
    if (lessonStep(mirrored(rest))!.move === mirroredMoves([move])[0]) column++;
  }
  return { row: row / positions.length, column: column / positions.length };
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
