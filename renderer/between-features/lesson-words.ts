import type { LessonStep } from '../../shared/coach/lesson.ts';
import { type Direction, OPPOSITE, type Size } from '../../shared/puzzle/board.ts';
import type { Settings } from '../../shared/settings.ts';
import { text } from '../ui/text.ts';

/** Where the lesson stands. */
export interface Standing {
  readonly size: Size;
  readonly step: LessonStep;
  /** The player has just moved a finished tile. */
  readonly setback: boolean;
}

export function goalOf({ kind, tiles: [a, b, c] }: LessonStep): string {
  const { goalTile, goalPair, goalLastThree } = text().lesson;
  if (kind === 'tile') return goalTile(a);
  return kind === 'last-three' ? goalLastThree(a, b, c) : goalPair(a, b);
}

/** What this stage of the step does, and why it works. */
export function reasonOf({ size, step, setback }: Standing): string {
  const words = text().lesson;
  if (setback) return words.setback;
  const [first, second] = step.tiles;
  const line = step.kind === 'row-pair' ? 'Row' : 'Column';
  switch (step.stage) {
    case 'bring':
      if (first === 1) return words.bringFirst(first);
      return first % size.width === 1 ? words.bringNewRow(first) : words.bringNext(first);
    case 'park':
      return words[`parkIn${line}`](first, second);
    case 'make-way':
      return words[`makeWayIn${line}`](first, second);
    case 'line-up':
      return words[`lineUpIn${line}`](first, second);
    case 'turn-in':
      return words.turnIn(first, second);
    case 'circle':
      return words.circle;
  }
}

export function moveOf({ action, movingTile, move, tile }: LessonStep): string {
  const { walkGap, slideIn } = text().lesson;
  return action === 'walk-gap' ? walkGap(movingTile, move, tile) : slideIn(movingTile, move);
}

export function remainingMoves(count: number, shortest: boolean): string {
  const { remainShortest, remainFound } = text().coach;
  return (shortest ? remainShortest : remainFound)(count);
}

/** Names the key that makes `move`, for those who cannot see the arrow on the tile. */
export function keyToPress(move: Direction, { invertArrows }: Settings): string {
  return text().coach.press(invertArrows ? OPPOSITE[move] : move);
}
