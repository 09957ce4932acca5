// The marks and all the words of a step come from that step alone, so they cannot disagree.
// A sentence writes a tile as `[4]`: a view draws it with `withTiles`, and an announcement with `spoken`.
import { type LessonStep, lessonStep, turnOf } from '../../shared/coach/method/index.ts';
import {
  type Board,
  columnOf,
  type Direction,
  gapCell,
  gapPath,
  OPPOSITE,
  rowOf,
  slide,
} from '../../shared/puzzle/board.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Arrow, BoardMarks } from '../ui/board/board-look.ts';
import { text } from '../ui/text.ts';

/** The arrows of moves that are made one after another. */
export function arrowsOf(start: Board, moves: readonly Direction[]): Arrow[] {
  let board = start;
  return moves.map((direction) => {
    const gap = gapCell(board);
    board = slide(board, direction)!;
    return { tile: board.tiles[gap], direction };
  });
}

/** The moves that take the step's tile one cell on. Of the last three, each tile moves at most once. */
function movesAhead(start: Board, step: LessonStep): Direction[] {
  const moves: Direction[] = [];
  const count = step.task === 'circle' ? step.tiles.length : step.route.length;
  let board = start;
  while (moves.length < count) {
    const move =
      step.task === 'circle' ? lessonStep(board)?.move : gapPath(board, step.route[moves.length])[0];
    if (!move) break;
    moves.push(move);
    board = slide(board, move)!;
  }
  return moves;
}

/** While the last three go round, the flag waits on the home of the first that is not there yet. */
function flagOf(
  board: Board,
  { task, tile, target, tiles, homes }: LessonStep,
): { cell: number; tile: number } {
  if (task !== 'circle') return { cell: target, tile };
  const index = tiles.findIndex((each, at) => board.tiles[homes[at]] !== each);
  return { cell: homes[index], tile: tiles[index] };
}

export function marksOf(board: Board, step: LessonStep): BoardMarks {
  const [hint, ...following] = arrowsOf(board, movesAhead(board, step));
  return { hint, following, target: flagOf(board, step), wanted: step.tiles };
}

/** What to do with which tile. */
export function headlineOf(step: LessonStep): string {
  const words = text().lesson;
  const { task, tile, kind } = step;
  const [first] = step.tiles;
  const line = kind === 'row-pair' ? 'Row' : 'Column';
  switch (task) {
    case 'bring':
      return words.goalTile(tile);
    case 'park':
      return words[`parkIn${line}`](tile);
    case 'make-way':
      return words.makeWay(tile);
    case 'line-up':
      return words[`lineUpIn${line}`](tile, first);
    case 'turn-in':
      return tile === first ? words.turnIn(tile) : words.follow(tile);
    case 'circle':
      return words[turnOf(step)];
  }
}

/** Why that works. */
export function reasonOf(board: Board, step: LessonStep): string {
  const words = text().reasons;
  const [first, second] = step.tiles;
  switch (step.task) {
    case 'bring':
      return words.bring(first);
    case 'park':
      return words.park(first, second);
    case 'make-way':
      return board.tiles[step.homes[0]] === first ? words.trapped(first, second) : words.tooClose(second);
    case 'line-up':
      return words.lineUp(first, second);
    case 'turn-in':
      return words.turnIn(first, second);
    case 'circle':
      return words.circle(flagOf(board, step).tile);
  }
}

/** How to follow the marks just now. */
export function actionOf(board: Board, step: LessonStep): string {
  const { lesson, coach } = text();
  if (step.action === 'slide-tile') return coach.slide(step.tile, step.move);
  return lesson.makeRoom(step.tile, movesAhead(board, step).at(-1)!);
}

/** The flag, for those who cannot see it. */
export function flagInWords(board: Board, step: LessonStep): string {
  const { tile, cell } = flagOf(board, step);
  return text().lesson.goesTo(tile, rowOf(board, cell) + 1, columnOf(board, cell) + 1);
}

/** The large arrow and its key, for those who cannot see it. */
export function arrowInWords({ tile, direction }: Arrow, { invertArrows }: Settings): string {
  const { coach } = text();
  return `${coach.slide(tile, direction)} ${coach.press(invertArrows ? OPPOSITE[direction] : direction)}`;
}

export function remainingMoves(count: number, shortest: boolean): string {
  const { remainShortest, remainFound } = text().coach;
  return (shortest ? remainShortest : remainFound)(count);
}
