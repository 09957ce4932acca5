import { GAP } from '../puzzle/board.ts';
import { type Cell, type Cells as Row, startsLine } from './cells.ts';

const ROW_END = /[\n/[\](){}]/;
const delimiters = (separator: string): number => separator.replace(/[^\t,;|]/g, '').length;
const leading = (row: Row): number => delimiters(row[0].before.split(ROW_END).at(-1) ?? '');
const trailing = (row: Row): number => delimiters(row[row.length - 1].after.split(ROW_END)[0]);
const inner = (row: Row): number[] => row.slice(1).map(({ before }) => delimiters(before));

/** Where the row has one delimiter more than the others: an empty cell of a table. */
function emptyField(row: Row, others: readonly Row[]): number | undefined {
  const usual = Math.min(...[row, ...others].flatMap(inner));
  if (usual === 0) return undefined;
  const doubled = inner(row).flatMap((count, at) => (count > usual ? [at + 1] : []));
  if (doubled.length > 0) return doubled.length === 1 ? doubled[0] : undefined;

  // A row that stands alone has only its other end to compare with.
  const first = leading(row);
  const last = trailing(row);
  const usualFirst = others.length > 0 ? others.map(leading) : [last];
  const usualLast = others.length > 0 ? others.map(trailing) : [first];
  if (usualFirst.every((count) => first > count)) return 0;
  return usualLast.every((count) => last > count) ? row.length : undefined;
}

/** Trimming a pasted table loses the tab of an empty first or last cell. Any other would have kept its tab. */
function trimmedField(row: Row, rows: readonly Row[]): number | undefined {
  if (!rows.every((each) => each.slice(1).every(({ before }) => before === '\t'))) return undefined;
  if (row === rows[0]) return 0;
  return row === rows.at(-1) ? row.length : undefined;
}

/** Where spaces leave a column empty, when the other rows line up. */
function emptyColumn(row: Row, others: readonly Row[]): number | undefined {
  if (![row, ...others].every((each) => startsLine(each[0]))) return undefined;
  const end = (cell: Cell): number => cell.offset + cell.text.length;
  const aligned = (cell: Cell, column: number): boolean =>
    others.every((other) => other[column].offset === cell.offset) ||
    others.every((other) => end(other[column]) === end(cell));

  const moved = row.findIndex((cell, column) => !aligned(cell, column));
  if (moved >= 0)
    return row.slice(moved).every((cell, at) => aligned(cell, moved + at + 1)) ? moved : undefined;
  // A row that simply stops is ragged; one padded to the full width has a blank last cell.
  const last = row[row.length - 1];
  const padded = end(last) + last.after.indexOf('\n') > others[0][row.length].offset;
  return padded ? row.length : undefined;
}

function blankCell(row: Row, rows: readonly Row[]): number | undefined {
  const others = rows.filter((other) => other !== row);
  if (!others.every(({ length }) => length === row.length + 1)) return undefined;
  if (others.length === 0) return emptyField(row, others);
  return emptyField(row, others) ?? trimmedField(row, rows) ?? emptyColumn(row, others);
}

/** The rows' tiles, with the gap put in where the layout shows an empty cell and nothing else marks it. */
export function tilesWithGap(rows: readonly Row[]): number[][] {
  const tiles = rows.map((row) => row.map(({ tile }) => tile ?? NaN));
  if (tiles.some((row) => row.includes(GAP))) return tiles;
  const shortest = rows.reduce((best, row) => (row.length < best.length ? row : best));
  const column = blankCell(shortest, rows);
  if (column !== undefined) tiles[rows.indexOf(shortest)].splice(column, 0, GAP);
  return tiles;
}
