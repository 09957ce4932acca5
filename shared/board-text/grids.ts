import { type Board, MAX_SIDE, type Size } from '../puzzle/board.ts';
import type { Cell, Cells, Run } from './cells.ts';
import { countsUp, findRuns, isWord, joined, linesOf, opensTableRow, splitBefore } from './cells.ts';
import { checkBoard } from './check.ts';
import { excerpt } from './findings.ts';
import { completeBoards, plainShapes } from './layout.ts';
import { plainTiles } from './normalise.ts';
import type { BadEntry, TextFault } from './reading.ts';

/** A board written out in full: its cells, and each shape that they can have. */
interface Grid {
  readonly cells: Cells;
  readonly boards: readonly Board[];
}

export interface Grids {
  /** For each board in the text, the shapes that it can have. */
  readonly found: readonly (readonly Board[])[];
  /** The runs of numbers that were plainly meant as a board, and are not a date or a telephone number. */
  readonly badEntries: readonly BadEntry[];
  /** What is wrong with the longest run that is no board. */
  readonly nearestFault?: TextFault;
}

const MAX_CELLS = MAX_SIDE ** 2;
/** Fewer small numbers than this turn up together in ordinary text. */
const FEWEST_SURE_TILES = 6;
/** How many lines to leave out above and below a board, fewest first. */
const MARGINS = [0, 1, 2].flatMap((top) => [0, 1].map((bottom) => [top, bottom]));

/** A 2×2 has three numbers. Fewer cells are a board only as the nine digits of a 3×3. */
const isTooShort = (cells: Cells): boolean => cells.length < 3 && cells.every(({ text }) => text.length < 3);
const isFarFromTile = ({ tile = 0 }: Cell): boolean => tile > MAX_CELLS;
const startsParagraph = ({ before }: Cell): boolean => before.indexOf('\n') !== before.lastIndexOf('\n');

/** A number alone above rows is a count of boards, unless empty cells may fill its row. */
const isCount = (line: Cells, next: Cells = []): boolean =>
  line.length === 1 && next.length > 2 && !/[\t,;|]/.test(line[0].before + line[0].after);
const holdsBoard = (line: Cells): boolean =>
  line.length >= FEWEST_SURE_TILES || line.slice(1).some(({ before }) => before.includes('/'));

/** A size written as `4`, `4 4` or `4 x 3`. */
function isSizeLine(line: Cells, { width, height }: Size): boolean {
  const sides = line.filter(({ text }) => text.toLowerCase() !== 'x');
  return (
    sides.length <= 2 && line.length !== width && sides.every(({ tile }) => tile === width || tile === height)
  );
}

/** Column numbers, or a size. */
function isHeader(line: Cells, size: Size): boolean {
  const numbersColumns = line.length === size.width && countsUp(line.map(({ tile }) => tile));
  return numbersColumns ? line[0].tile === 0 || size.width === size.height : isSizeLine(line, size);
}

const isAside = (line: Cells, { width }: Size): boolean =>
  !resemblesBoard(line) && (line[0].inProse || (line.length !== width && line.some(isFarFromTile)));

/** The board in these cells, allowing for the numbers of a heading above it and a note below. */
function gridIn(cells: Cells, size: Size | undefined): Grid | undefined {
  const rowFollows = /^ *\/ *$/.test(cells[cells.length - 1].after);
  if (rowFollows || cells.length > 2 * MAX_CELLS || isTooShort(cells)) return undefined;
  const lines = linesOf(cells);
  for (const [top, bottom] of MARGINS) {
    if (top + bottom >= lines.length) continue;
    const kept = joined(lines.slice(top, lines.length - bottom));
    const boards = completeBoards(kept, size);
    const [board] = boards;
    if (!board || !lines.slice(lines.length - bottom).every((line) => isAside(line, board))) continue;
    const isHeading = (line: Cells, at: number): boolean =>
      isAside(line, board) || isHeader(line, board) || isCount(line, lines[at + 1]);
    if (lines.slice(0, top).every(isHeading)) return { cells: kept, boards };
  }
  return undefined;
}

/** Boards with nothing between them: one on each line, as many as a count says, or squares. */
function unstacked(cells: Cells, size: Size | undefined): Cells[] {
  const lines = linesOf(cells);
  const count = isCount(lines[0], lines[1]) ? lines.shift()?.[0].tile : undefined;
  if (lines.length === 1 && count === undefined) return [cells];
  const hasBoard = (parts: Cells[]): boolean => parts.some((part) => gridIn(part, size));
  if (lines.every(holdsBoard) && hasBoard(lines)) return lines;
  const height = count ? lines.length / count : lines[0].length;
  if (height < 2 || !Number.isInteger(height) || lines.length % height !== 0) return [cells];
  const stack = splitBefore(lines, (_, at) => at % height === 0).map(joined);
  return hasBoard(stack) ? stack : [cells];
}

/** The pieces of a run between its empty lines and its words. */
function partsOf(cells: Cells, size: Size | undefined): Cells[] {
  return splitBefore(cells, (cell) => isWord(cell) || startsParagraph(cell))
    .map((part) => part.filter(({ tile }) => tile !== undefined))
    .filter(({ length }) => length > 0)
    .flatMap((part) => (gridIn(part, size) ? [part] : unstacked(part, size)));
}

/** The top of a mistyped board can be a whole smaller board. The tiles of the next row give that away. */
function isFragment({ tiles, width }: Board, leftOver: ReadonlySet<number | undefined>): boolean {
  const nextRow = Array.from({ length: Math.max(width, 4) }, (_, column) => tiles.length + column);
  return nextRow.filter((tile) => leftOver.has(tile)).length >= 2;
}

/** The boards in a run, and the stretches of it that are none. */
function readRun({ cells, size }: Run): { grids: Grid[]; failed: Cells[] } {
  const whole = gridIn(cells, size);
  const parts = whole ? [] : partsOf(cells, size);
  const inParts = parts.map((part) => (parts.length > 1 ? gridIn(part, size) : undefined));
  const grids = whole ? [whole] : inParts.filter((grid) => grid !== undefined);

  const used = new Set(grids.flatMap((grid) => grid.cells));
  const leftOver = new Set(cells.filter((cell) => !used.has(cell)).map(({ tile }) => tile));
  if (grids.length === 0 || grids.some(({ boards }) => isFragment(boards[0], leftOver)))
    return { grids: [], failed: [cells] };
  return { grids, failed: parts.filter((_, at) => !inParts[at]) };
}

/** Without the stray numbers of headings and notes, so that a fault counts rows as the player does. */
function withoutAsides(cells: Cells): Cells {
  const numbers = (some: Cells): number => some.filter(({ tile }) => tile !== undefined).length;
  const paragraphs = splitBefore(cells, startsParagraph).filter(
    (each) => !each.some(isFarFromTile) || 2 * each.length > cells.length,
  );
  const lines = linesOf(joined(paragraphs));
  const isRow = (line: Cells): boolean =>
    !line[0].inProse || (numbers(line) > 1 && numbers(line) > line.length / 2);
  const rows = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
  const sizeBelow = { width: rows[1]?.length, height: rows.length - 1 };
  if (rows.length > 2 && (isCount(rows[0], rows[1]) || isSizeLine(rows[0], sizeBelow))) rows.shift();
  return joined(rows).filter((cell, at) => at > 0 || cell.tile !== undefined || opensTableRow(cell));
}

const isGameId = ({ cells, size }: Run): boolean => size !== undefined && cells[0].before === ':';

function resemblesBoard(cells: Cells): boolean {
  const tiles = cells.map(({ tile }) => tile ?? Infinity).filter((tile) => tile <= cells.length);
  return new Set(tiles).size >= Math.max(FEWEST_SURE_TILES, 0.75 * cells.length);
}

function faultOf({ cells, size }: Run): TextFault | undefined {
  const shapes = plainShapes(cells, size);
  if (!shapes.ok) return shapes.fault;
  // The tiles are wrong in every shape, so the squarest will do to name the place.
  const checked = checkBoard(shapes.value[Math.floor((shapes.value.length - 1) / 2)]);
  return checked.ok ? undefined : checked.fault;
}

export function findGrids(text: string): Grids {
  // Most entries of a long list are scrambles, whose only numbers are counts.
  if (!/(?<![UDLR])\d/.test(text)) return { found: [], badEntries: [] };
  const found: (readonly Board[])[] = [];
  const failures: Run[] = [];
  for (const run of findRuns(plainTiles(text))) {
    if (!run.size && isTooShort(run.cells)) continue;
    const { grids, failed } = readRun(run);
    for (const { boards } of grids) found.push(boards);
    for (const cells of failed)
      failures.push({ cells: isGameId(run) ? cells : withoutAsides(cells), size: run.size });
  }
  const badEntries = failures.flatMap((run) => {
    const fault =
      (resemblesBoard(run.cells) || (run.cells.length >= FEWEST_SURE_TILES && isGameId(run))) && faultOf(run);
    return fault ? { label: excerpt(run.cells.map((cell) => cell.text).join(' ')), fault } : [];
  });
  const [longest] = failures
    .filter(({ cells, size }) => cells.length >= (size ? 1 : 3))
    .toSorted((a, b) => b.cells.length - a.cells.length);
  return { found, badEntries, nearestFault: longest && faultOf(longest) };
}
