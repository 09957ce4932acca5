import { type Board, GAP, isValidSize, MAX_SIDE, type Size } from '../puzzle/board.ts';
import { failure, type Result, success } from '../result.ts';
import type { TextFault } from './reading.ts';

type Tiles = readonly number[];
/** The boards that some rows of tiles can mean. Their tiles are not yet checked. */
export type Shapes = Result<Board[], TextFault>;

const area = ({ width, height }: Size): number => width * height;

/** Some programs write the gap as the highest number: 16 on a 4×4. */
function boardOf({ width, height }: Size, tiles: Tiles): Board {
  const gap = tiles.includes(GAP) ? GAP : tiles.length;
  return { width, height, tiles: tiles.map((tile) => (tile === gap ? GAP : tile)) };
}

/** The one tile that a list lacks, when it lacks nothing else. */
function onlyMissing(tiles: Tiles): number | undefined {
  const present = new Set(tiles);
  const missing = [...tiles.keys(), tiles.length].filter((tile) => !present.has(tile));
  return missing.length === 1 ? missing[0] : undefined;
}

function filled(size: Size, tiles: Tiles): Shapes {
  if (!isValidSize(size)) return failure({ kind: 'bad-size', ...size });
  if (tiles.length === area(size)) return success([boardOf(size, tiles)]);
  const missing = tiles.length === area(size) - 1 ? onlyMissing(tiles) : undefined;
  if (missing !== undefined) return failure({ kind: 'missing-tile', size, missing });
  return failure({ kind: 'wrong-count', size, found: tiles.length });
}

function listShapes(tiles: Tiles): Shapes {
  const count = tiles.length;
  const side = Math.round(Math.sqrt(count));
  const square = { width: side, height: side };
  const sizes = Array.from({ length: MAX_SIDE }, (_, less) => MAX_SIDE - less)
    .map((width) => ({ width, height: count / width }))
    .filter(isValidSize);
  const missing = onlyMissing(tiles);
  // 1 to 15 are a 4×4 without its gap, sooner than a 5×3 whose gap is called 15.
  const lacksOne =
    count === area(square) - 1 && missing !== undefined && (missing < count || sizes.length === 0);
  if (side > 1 && (count === area(square) || lacksOne)) return filled(square, tiles);
  if (sizes.length === 0) return failure({ kind: 'no-shape', found: count });
  return success(sizes.map((size) => boardOf(size, tiles)));
}

/** The commonest length of a row. A tie goes to a square board, then to the first row. */
function usualWidth(rows: readonly Tiles[]): number {
  const votes = new Map<number, number>();
  for (const { length } of rows)
    votes.set(length, (votes.get(length) ?? (length === rows.length ? 0.5 : 0)) + 1);
  return [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Whether the line breaks are only wrapping, or come after every number. */
function isList(rows: readonly Tiles[], named: Size | undefined): boolean {
  if (rows.length === 1 || rows.every(({ length }) => length === 1)) return true;
  const [{ length: first }] = rows;
  if (named && first > Math.max(named.width, named.height) + 1) return true;
  return first > MAX_SIDE + 1 && rows[rows.length - 1].length < first - 1;
}

export function shapesOf(rows: readonly Tiles[], named: Size | undefined): Shapes {
  const tiles = rows.flat();
  if (isList(rows, named)) return named ? filled(named, tiles) : listShapes(tiles);

  const size = { width: usualWidth(rows), height: rows.length };
  const ragged = rows.findIndex(({ length }) => length !== size.width);
  if (ragged >= 0)
    return failure({ kind: 'ragged-row', row: ragged + 1, found: rows[ragged].length, expected: size.width });
  // Rows show their own shape, whichever side a heading names first, but the heading reveals a lost row.
  const lostRows = named?.width === size.width && named.height !== size.height;
  return filled(lostRows ? named : size, tiles);
}
