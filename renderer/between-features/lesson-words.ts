import { type LessonStep, turnOf } from '../../shared/coach/method/index.ts';
import { type Board, columnOf, type Direction, gapCell, OPPOSITE, rowOf } from '../../shared/puzzle/board.ts';
import type { Settings } from '../../shared/settings.ts';
import type { BoardMarks } from '../ui/board/board-look.ts';
import { text } from '../ui/text.ts';

// The marks and all the words of a step come from that step alone, so they cannot disagree.

export function marksOf(board: Board, { tiles, tile, target, route }: LessonStep): BoardMarks {
  return { tiles, target: { cell: target, tile }, route: [gapCell(board), ...route.slice(0, -1)] };
}

export function arrowOf({ movingTile, move }: LessonStep): BoardMarks['hint'] {
  return { tile: movingTile, direction: move };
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
      return words[turnOf(step)](tile);
  }
}

/** Why that works. */
export function reasonOf(
  board: Board,
  { task, tiles: [first, second], homes: [firstHome] }: LessonStep,
): string {
  const words = text().reasons;
  switch (task) {
    case 'bring':
      return words.bring(first);
    case 'park':
      return words.park(first, second);
    case 'make-way':
      return (board.tiles[firstHome] === first ? words.trapped : words.shutIn)(first, second);
    case 'line-up':
      return words.lineUp(first, second);
    case 'turn-in':
      return words.turnIn(first, second);
    case 'circle':
      return words.circle(first);
  }
}

/** How to follow the marks just now. */
export function actionOf({ action, tile, move }: LessonStep): string {
  return action === 'walk-gap' ? text().lesson.walkGap(tile) : text().coach.slide(tile, move);
}

/** The marks, for those who cannot see them: the tile's cell, and then the next move with its key. */
export function spokenMarks(
  board: Board,
  { tile, target, movingTile, move }: LessonStep,
  settings: Settings,
): [string, string] {
  const { lesson, coach } = text();
  return [
    lesson.goesTo(tile, rowOf(board, target) + 1, columnOf(board, target) + 1),
    `${coach.slide(movingTile, move)} ${keyToPress(move, settings)}`,
  ];
}

export function remainingMoves(count: number, shortest: boolean): string {
  const { remainShortest, remainFound } = text().coach;
  return (shortest ? remainShortest : remainFound)(count);
}

/** Names the key that makes `move`, for those who cannot see the arrow on the tile. */
export function keyToPress(move: Direction, { invertArrows }: Settings): string {
  return text().coach.press(invertArrows ? OPPOSITE[move] : move);
}
