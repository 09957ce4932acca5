import type { Size } from '../puzzle/board.ts';
import { failure, type Result } from '../result.ts';
import { checkBoard } from './check.ts';
import type { Reading, TextFault } from './reading.ts';

export const MAX_TEXT_LENGTH = 100_000;

export function readBoardText(text: string, _currentSize: Size): Result<Reading, TextFault> {
  if (text.length > MAX_TEXT_LENGTH) return failure({ kind: 'too-long', limit: MAX_TEXT_LENGTH });
  if (!text.trim()) return failure({ kind: 'empty' });
  const rows = text.split(/[/\n]/).flatMap((row) => (/\d/.test(row) ? [row.match(/\d+/g)!.map(Number)] : []));
  if (rows.length === 0) return failure({ kind: 'no-board' });
  const width = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    return failure({ kind: 'ragged-row', row: ragged + 1, found: rows[ragged].length, expected: width });
  return checkBoard({ width, height: rows.length, tiles: rows.flat() });
}
