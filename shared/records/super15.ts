import { failure, type Result, success } from '../result.ts';
import type { ImportFault } from './import-report.ts';
import { checkName } from './name.ts';
import { TABLE_LENGTH } from './ranking.ts';

/** A real file has about 120 bytes. */
export const MAX_SUPER15_BYTES = 64 * 1024;
const DOS_END_OF_FILE = '\x1a';
const EXCERPT_LENGTH = 40;

export interface Super15Row {
  readonly name: string;
  readonly moves: number;
}

function excerpt(text: string): string {
  return text
    .slice(0, EXCERPT_LENGTH)
    .toWellFormed()
    .replace(/\p{Cf}/gu, '');
}

/** Reads `res.txt`: a line with a name, then a line with the moves, up to ten times. */
export function readSuper15(file: string): Result<Super15Row[], ImportFault> {
  const table = readRows(file.split(DOS_END_OF_FILE)[0]);
  // A picture or an archive may have the end-of-file byte before its first telling one.
  return !table.ok && file.includes('\0') ? failure({ kind: 'not-text', line: 1 }) : table;
}

/** The answer is zero for a text that is no number of moves. */
function movesIn(text: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

function readRows(table: string): Result<Super15Row[], ImportFault> {
  const lines = table
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '');
  if (lines.length === 0) return failure({ kind: 'empty' });
  const binary = lines.find(({ text }) => /(?![\t\u0080-\u009f])\p{Cc}/u.test(text));
  if (binary) return failure({ kind: 'not-text', line: binary.line });

  const rows: Super15Row[] = [];
  // A file with empty lines after every line needs more of them to show a missing name.
  const gaps = lines.slice(1).map(({ line }, index) => line - lines[index].line);
  const spacing = lines.every(({ text }) => movesIn(text)) ? 1 : Math.min(...gaps);
  const numbersInARow = (from: number): number => {
    let end = from + 1;
    while (gaps[end - 1] === spacing && movesIn(lines[end].text)) end++;
    return end - from;
  };
  for (let index = 0; index < lines.length; index++) {
    const { line, text } = lines[index];
    const next = lines.at(index + 1);
    if (rows.length === TABLE_LENGTH) return failure({ kind: 'too-many-rows', line, limit: TABLE_LENGTH });
    // The DOS game writes an empty line for a player who gave no name.
    const followsEmptyLine = line - (lines[index - 1]?.line ?? 0) > spacing;
    // Numbers that pair up are players named by numbers.
    if (movesIn(text) && followsEmptyLine && numbersInARow(index) % 2 === 1) {
      rows.push({ name: '', moves: movesIn(text) });
      continue;
    }
    const name = checkName(text);
    if (!name.ok) return failure({ kind: 'bad-name', line, text: excerpt(text) });
    if (!next) return failure({ kind: 'missing-moves', line, text: excerpt(text) });
    const moves = movesIn(next.text);
    if (moves === 0) return failure({ kind: 'bad-moves', line: next.line, text: excerpt(next.text) });
    rows.push({ name: name.value, moves });
    index++;
  }
  // Any list of numbers would pass for a table of players named by numbers.
  if (rows.every(({ name }) => /^\d+$/.test(name))) return failure({ kind: 'bad-name', ...lines[0] });
  return success(rows);
}
