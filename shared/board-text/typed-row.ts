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

/** The number of the row to type next, while the rows so far are a sound start of a board that needs more. */
export function rowToType(text: string): number | undefined {
  const rows = text
    .trimStart()
    .split(/[\n/]/)
    .map((row) => row.match(/[^\s,;]+/g) ?? []);
  const tiles = rows.flat().map((cell) => (/^[_.x*-]$/i.test(cell) ? 0 : Number(cell)));
  // The last digit may be the start of a longer number.
  const isMidNumber = /(?<!\d)[1-9]$/.test(text) && tiles.indexOf(tiles.at(-1)!) < tiles.length - 1;
  if (isMidNumber) tiles.pop();
  const width = rows[0].length;
  const isEven = rows.every(
    ({ length }, at) => length === width || (at === rows.length - 1 && length < width),
  );
  const highest = rows.length > 1 ? width * MAX_SIDE : MAX_SIDE ** 2;
  const isSound =
    tiles.every((tile) => Number.isInteger(tile) && tile <= highest) && new Set(tiles).size === tiles.length;
  if (!isEven || !isSound || tiles.length === 0 || width > MAX_SIDE) return undefined;
  // In a full square, one tile too high is more likely a slip than the sign of a taller board.
  const isFull = rows.length > 1 && tiles.length >= width ** 2 && tiles.length % width === 0;
  const tooHigh = tiles.filter((tile) => tile >= tiles.length).length;
  return isFull && tooHigh < 2 ? undefined : rows.length;
}
