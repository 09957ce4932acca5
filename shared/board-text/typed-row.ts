import { MAX_SIDE } from '../puzzle/board.ts';

/** Slashes and a game ID put the whole board on one line. */
const WHOLE_BOARD = /\/|\dx\d+:/i;

/** Whether the caret's line may be one row of a board. The first rows can be a smaller board, so no verdict tells. */
export function isInRow(text: string, caret: number): boolean {
  const line = text.split('\n')[text.slice(0, caret).split('\n').length - 1];
  const numbers = line.match(/\b\d{1,3}\b/g)?.length ?? 0;
  // A row may open with its own number.
  return numbers > 0 && numbers <= MAX_SIDE + 1 && !WHOLE_BOARD.test(line);
}
