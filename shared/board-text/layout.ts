import { type Board, GAP, MAX_SIDE, type Size } from '../puzzle/board.ts';
import { failure } from '../result.ts';
import { tilesWithGap } from './blank-gap.ts';
import { type Cell, splitCells, startsLine } from './cells.ts';
import { type Shapes, shapesOf } from './shape.ts';

type Cells = readonly Cell[];
type Break = (cell: Cell) => boolean;

const follows =
  (marks: RegExp): Break =>
  ({ before }) =>
    marks.test(before);
const LINE_OR_ROW_MARK = follows(/[\n/\\\])}]/);
/** For wrapped rows, for `[1][2][3]` on each line, and for `1 2 3, 4 5 6`. */
const OTHER_BREAKS = [follows(/[/\\\])}]/), startsLine, follows(/[\n,]/), follows(/[\n\t]/)];

/** Rows end at a line's end, a slash or a bracket; on one line, also at a `;` or `|` between groups. */
function plainRows(cells: Cells): Cell[][] {
  const rows = splitCells(cells, LINE_OR_ROW_MARK);
  if (rows.length > 1) return rows;
  const groups = splitCells(cells, follows(/[;|]/));
  return groups.every(({ length }) => length > 1) ? groups : rows;
}

function isComplete({ tiles }: Board): boolean {
  return new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);
}

/** The cells as they stand. This is the reading whose fault is reported. */
export function plainShapes(cells: Cells, size: Size | undefined): Shapes {
  const rows = plainRows(cells);
  for (const [row, rowCells] of rows.entries()) {
    const column = rowCells.findIndex(({ tile }) => tile === undefined);
    if (column >= 0)
      return failure({
        kind: 'not-a-tile',
        text: rowCells[column].text.slice(0, 20).toWellFormed(),
        row: row + 1,
        column: column + 1,
      });
  }
  // No board is this large, so there is no gap to look for.
  return shapesOf(
    cells.length > MAX_SIDE ** 2 ? rows.map((row) => row.map(({ tile }) => tile ?? GAP)) : tilesWithGap(rows),
    size,
  );
}

const isMark = ({ tile, text }: Cell): boolean => tile === GAP && !text.startsWith('0');

export function countsUp(cells: Cells): boolean {
  const first = cells[0].tile;
  return (first === 0 || first === 1) && cells.every(({ tile }, at) => tile === first + at);
}

/** Without the first cell of each line, when those are row numbers or bullets. */
function withoutRowLabels(cells: Cells): Cells {
  const lines = splitCells(cells, startsLine);
  const labels = lines.map(([first]) => first);
  if (
    lines.length < 2 ||
    lines.some(({ length }) => length < 2) ||
    !(countsUp(labels) || labels.every(isMark))
  )
    return [];
  return lines.flatMap(([, first, ...rest]) => [{ ...first, before: `\n${first.before}` }, ...rest]);
}

/** Without a word that opens or closes a line. */
function withoutMarginWords(cells: Cells): Cells {
  // The B that labels a second row is no blank.
  const isWord = ({ tile, text }: Cell): boolean => tile === undefined || /^[BE]$/i.test(text);
  return cells.flatMap((cell, at) => {
    if (isWord(cell) && (startsLine(cell) || cell.after.includes('\n'))) return [];
    const previous = cells[at - 1];
    return previous && isWord(previous) && startsLine(previous)
      ? [{ ...cell, before: `\n${cell.before}` }]
      : [cell];
  });
}

/** A 3×3 needs no separators: `123456780` or `123/456/780`. */
function digitByDigit(cells: Cells): Cells {
  if (!/^\d{9}$/.test(cells.map(({ text }) => text).join(''))) return [];
  return cells.flatMap((cell) =>
    Array.from(cell.text, (text, at) => ({
      ...cell,
      text,
      tile: Number(text),
      before: at > 0 ? '' : cell.before,
    })),
  );
}

/** The cells, then the cells without each kind of thing that only looks like one. */
function* tidyings(cells: Cells): Generator<Cells> {
  yield cells;
  yield withoutRowLabels(cells);
  yield withoutMarginWords(cells);
  yield digitByDigit(cells);
  // A dash or a bullet beside a board that has its gap is punctuation.
  if (cells.filter(({ tile }) => tile === GAP).length < 2) return;
  const start = isMark(cells[0]) ? 1 : 0;
  const end = isMark(cells[cells.length - 1]) ? -1 : undefined;
  yield* [cells.slice(start), cells.slice(0, end), cells.slice(start, end)];
}

function couldBeComplete(cells: Cells): boolean {
  const tiles = cells.map(({ tile }) => tile ?? Infinity);
  return (
    tiles.length >= 3 && tiles.every((tile) => tile <= tiles.length) && new Set(tiles).size === tiles.length
  );
}

/**
 * The boards that the cells spell out with every tile once, or none. A full set of tiles does not come about
 * by chance, so it proves a reading right, and the less usual layouts can be tried without guessing.
 */
export function completeBoards(cells: Cells, size: Size | undefined): Board[] {
  for (const tidy of tidyings(cells)) {
    if (!couldBeComplete(tidy)) continue;
    const plain = plainRows(tidy);
    const others = OTHER_BREAKS.map((starts) => splitCells(tidy, starts)).filter(
      // Read as a list, ragged rows would pass unnoticed.
      (rows) => rows.length > 1 && rows.every(({ length }) => length > 1 && length <= MAX_SIDE),
    );
    for (const rows of plain.length > 1 && plain[0].length > 1 ? [plain, ...others] : [...others, plain]) {
      const shapes = shapesOf(tilesWithGap(rows), size);
      if (shapes.ok && isComplete(shapes.value[0])) return shapes.value;
    }
  }
  return [];
}
