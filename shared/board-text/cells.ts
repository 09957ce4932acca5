import { GAP, type Size } from '../puzzle/board.ts';

export interface Cell {
  /** Undefined for a word. */
  readonly tile: number | undefined;
  readonly text: string;
  /** The spaces and punctuation on either side, as far as the next cell or word. */
  readonly before: string;
  readonly after: string;
  /** How far into its line the cell starts. */
  readonly offset: number;
  /** Whether the cell shares its line with words. */
  readonly inProse: boolean;
}

export type Cells = readonly Cell[];

/** Cells that follow one another. A single word among them may be a mistyped tile, so it stays. */
export interface Run {
  readonly cells: Cells;
  /** The size last named before the cells. */
  readonly size: Size | undefined;
}

const SEPARATORS = /([\s,;|/\\()[\]{}<>:=!&"'`“”„‘’«»]+)/;
const NUMBER = /^\d{1,30}(?:\.\d{0,30})?(?:e[+-]\d{1,3})?[.?]{0,3}$/i;
const GAP_MARK =
  /^(?:_+|[-.*#x]{1,2}|-1|[?@~obe□■▢◻◼☐⬜⬛·•∅░▒▓█]|blank|empty|gap|space|hole|none|null|nil|nan|na|leer|lücke|пусто|порожньо)$/i;
const SIZE = /^(\d{1,9})[x*](\d{1,9})[.-]?$/i;

function tileOf(text: string): number | undefined {
  if (GAP_MARK.test(text)) return GAP;
  const value = NUMBER.test(text) ? parseFloat(text) : undefined;
  return Number.isSafeInteger(value) ? value : undefined;
}

function sizeOf(word: string): Size | undefined {
  const match = SIZE.exec(word);
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}

export const lastSizeIn = (line: string): Size | undefined =>
  (line.match(/[\dx]{3,}/gi) ?? []).map(sizeOf).findLast(Boolean);

export const isWord = ({ tile }: Cell): boolean => tile === undefined;
export const startsLine = (cell: Cell): boolean => cell.before.includes('\n');

export const opensTableRow = ({ before, after }: Cell): boolean =>
  /[\n[]$/.test(before) && /^[\t,;]$/.test(after);

/** Splits before each item that `starts` a group. */
export function splitBefore<Item>(
  items: readonly Item[],
  starts: (item: Item, at: number) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || starts(item, at)) groups.push([item]);
    else groups[groups.length - 1].push(item);
  }
  return groups;
}

/** This is many times quicker than `flat`. */
export const joined = <Item>(groups: readonly (readonly Item[])[]): Item[] =>
  ([] as Item[]).concat(...groups);

export const linesOf = (cells: Cells): Cell[][] => splitBefore(cells, startsLine);

export const countsUp = (numbers: readonly (number | undefined)[]): boolean =>
  [0, 1].some((first) => numbers.every((number, at) => number === first + at));

function cellsOf(text: string): Cell[] {
  const pieces = `\n${text}\n`.split(SEPARATORS);
  const cells: Cell[] = [];
  let offset = 0;
  for (let at = 2; at < pieces.length - 1; at += 2) {
    const before = pieces[at - 1];
    const word = pieces[at];
    const lineStart = before.lastIndexOf('\n') + 1;
    offset = (lineStart > 0 ? -lineStart : offset) + before.length;
    cells.push({ tile: tileOf(word), text: word, before, after: pieces[at + 1], offset, inProse: false });
    offset += word.length;
  }
  return linesOf(cells).flatMap((line) =>
    line.some(isWord) ? line.map((cell) => ({ ...cell, inProse: true })) : line,
  );
}

export function findRuns(text: string): Run[] {
  const all = cellsOf(text);
  const runs: Run[] = [];
  let cells: Cell[] = [];
  let size: Size | undefined;
  const endRun = (): void => {
    if (cells.length > 0) runs.push({ cells, size });
    cells = [];
  };
  all.forEach((cell, at) => {
    const named = sizeOf(cell.text);
    const endsRow = !startsLine(cell) && cell.after.includes('\n') && /^.$|\d$/.test(cell.text);
    const beforeTile = all[at + 1]?.tile !== undefined;
    const amongTiles =
      !named && (cells.length > 0 ? endsRow || beforeTile : beforeTile && opensTableRow(cell));
    if (cell.tile !== undefined || amongTiles) cells.push(cell);
    else endRun();
    // The number in `Puzzle 12:` or `a[16] =` belongs to the heading.
    if (cell.inProse && cell.tile !== undefined && /^\]? ?[:=]/.test(cell.after)) endRun();
    size = named ?? size;
  });
  endRun();
  return runs;
}
