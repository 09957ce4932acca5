import { type Board, GAP, MAX_SIDE, type Size } from '../puzzle/board.ts';
import { failure } from '../result.ts';
import { tilesWithGap } from './blank-gap.ts';
import { type Cell, type Cells, countsUp, isWord, linesOf, splitBefore, startsLine } from './cells.ts';
import { type Shapes, shapesOf } from './shape.ts';

/** For wrapped rows, for `[1][2][3]` on each line, and for `1 2 3, 4 5 6`. */
const OTHER_BREAKS = [/[/\\\])}]/, /\n/, /[\n,]/, /[\n\t]/];

const splitAt = (cells: Cells, marks: RegExp): Cell[][] =>
  splitBefore(cells, ({ before }) => marks.test(before));

/** Rows end at a line's end, a slash or a bracket; on one line, also at a `;` or `|` between groups. */
function plainRows(cells: Cells): Cell[][] {
  const rows = splitAt(cells, /[\n/\\\])}]/);
  if (rows.length > 1) return rows;
  const groups = splitAt(cells, /[;|]/);
  return groups.every(({ length }) => length > 1) ? groups : rows;
}

const areDistinctUpTo = (tiles: readonly number[], highest: number): boolean =>
  tiles.every((tile) => tile <= highest) && new Set(tiles).size === tiles.length;
const isComplete = ({ tiles }: Board): boolean => areDistinctUpTo(tiles, tiles.length - 1);

/** The cells as they stand. This is the reading whose fault is reported. */
export function plainShapes(cells: Cells, size: Size | undefined): Shapes {
  const rows = plainRows(cells);
  const word = cells.find(isWord);
  if (!word) return shapesOf(tilesWithGap(rows), size);
  const row = rows.findIndex((each) => each.includes(word));
  const text = word.text.slice(0, 20).toWellFormed();
  return failure({ kind: 'not-a-tile', text, row: row + 1, column: rows[row].indexOf(word) + 1 });
}

const isMark = ({ tile, text }: Cell): boolean => tile === GAP && !text.startsWith('0');

/** Leaves cells out. The cell after one that opened a line opens it instead. */
function without(cells: Cells, isLeftOut: (cell: Cell) => boolean): Cells {
  return cells.flatMap((cell, at) => {
    if (isLeftOut(cell)) return [];
    const opensLine = at > 0 && isLeftOut(cells[at - 1]) && startsLine(cells[at - 1]);
    return opensLine ? { ...cell, before: `\n${cell.before}` } : cell;
  });
}

/** Whether each line opens with a row number or a bullet. */
function hasRowLabels(cells: Cells): boolean {
  const lines = linesOf(cells);
  const labels = lines.map(([first]) => first);
  const areRows = lines.length > 1 && lines.every(({ length }) => length > 1);
  return areRows && (countsUp(labels.map(({ tile }) => tile)) || labels.every(isMark));
}

/** A word that opens or closes a line. The B that labels a second row is no blank. */
const isMarginWord = (cell: Cell): boolean =>
  (isWord(cell) || /^[BE]$/i.test(cell.text)) && (startsLine(cell) || cell.after.includes('\n'));

/** A 3×3 needs no separators: `123456780` or `123/456/780`. */
function digitByDigit(cells: Cells): Cells {
  if (!/^\d{9}$/.test(cells.map(({ text }) => text).join(''))) return [];
  const digitsOf = (cell: Cell): Cells =>
    Array.from(cell.text, (text, at) => ({ ...cell, text, tile: +text, before: at ? '' : cell.before }));
  return cells.flatMap(digitsOf);
}

/** The cells, then the cells without each kind of thing that only looks like one. */
function* tidyings(cells: Cells): Generator<Cells> {
  yield cells;
  if (hasRowLabels(cells)) yield without(cells, (cell) => cell === cells[0] || startsLine(cell));
  if (cells.some(isMarginWord)) yield without(cells, isMarginWord);
  if (cells.length < 9) yield digitByDigit(cells);
  // A dash or a bullet beside a board that has its gap is punctuation.
  if (cells.filter(({ tile }) => tile === GAP).length < 2) return;
  const start = isMark(cells[0]) ? 1 : 0;
  const end = isMark(cells[cells.length - 1]) ? -1 : undefined;
  yield* [cells.slice(start), cells.slice(0, end), cells.slice(start, end)];
}

/**
 * The boards that the cells spell out with every tile once, or none. A full set of tiles does not come about
 * by chance, so it proves a reading right, and the less usual layouts can be tried without guessing.
 */
export function completeBoards(cells: Cells, size: Size | undefined): Board[] {
  for (const tidy of tidyings(cells)) {
    const tiles = tidy.map(({ tile }) => tile ?? Infinity);
    if (tiles.length < 3 || !areDistinctUpTo(tiles, tiles.length)) continue;
    const plain = plainRows(tidy);
    const others = OTHER_BREAKS.map((marks) => splitAt(tidy, marks)).filter(
      // Read as a list, ragged rows would pass unnoticed.
      (rows) => rows.length > 1 && rows.every(({ length }) => length > 1 && length <= MAX_SIDE),
    );
    // Where slashes make even rows, the ends of lines are only wrapping.
    const isPlainFirst =
      plain.length > 1 && plain[0].length > 1 && !tidy.some(({ before }) => before === '/');
    for (const rows of isPlainFirst ? [plain, ...others] : [...others, plain]) {
      const shapes = shapesOf(tilesWithGap(rows), size);
      if (shapes.ok && isComplete(shapes.value[0])) return shapes.value;
    }
  }
  return [];
}
