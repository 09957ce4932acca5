import type { Size } from '../puzzle/board.ts';

export const SPEED_EVENTS = [
  'single',
  'relay',
  'marathon5',
  'marathon10',
  'marathon25',
  'blindfold',
] as const;
export type SpeedEvent = (typeof SPEED_EVENTS)[number];

const BOARDS = { single: 1, blindfold: 1, marathon5: 5, marathon10: 10, marathon25: 25 };

/** The boards of one attempt, in order. A relay from an oblong starts at the largest square within it. */
export function sizesOf(event: SpeedEvent, size: Size): Size[] {
  if (event !== 'relay') return Array.from({ length: BOARDS[event] }, () => size);
  const side = Math.min(size.width, size.height);
  return Array.from({ length: side - 1 }, (_, index) => ({ width: side - index, height: side - index }));
}
