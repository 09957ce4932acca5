import { failure, type Result, success } from '../result.ts';
import type { GuessedEncoding, ImportFault } from './import-report.ts';
import { checkName } from './name.ts';
import { TABLE_LENGTH } from './ranking.ts';

/** A real file has about 120 bytes. */
export const MAX_SUPER15_BYTES = 64 * 1024;
/** Ctrl+Z, and what Node 20's decoder for code page 866 makes of it. */
const DOS_END_OF_FILE = ['\x1a', '\x1c'];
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
  const table = readRows(DOS_END_OF_FILE.reduce((text, end) => text.split(end)[0], file));
  // A picture or an archive may have the end-of-file byte before its first telling one.
  return !table.ok && file.includes('\0') ? failure({ kind: 'not-text', line: 1 }) : table;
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
  for (let index = 0; index < lines.length; index += 2) {
    const { line, text } = lines[index];
    const next = lines.at(index + 1);
    if (rows.length === TABLE_LENGTH) return failure({ kind: 'too-many-rows', line, limit: TABLE_LENGTH });
    const name = checkName(text);
    if (!name.ok) return failure({ kind: 'bad-name', line, text: excerpt(text) });
    if (!next) return failure({ kind: 'missing-moves', line, text: excerpt(text) });
    const moves = /^\d{1,9}$/.test(next.text) ? Number(next.text) : 0;
    if (moves === 0) return failure({ kind: 'bad-moves', line: next.line, text: excerpt(next.text) });
    rows.push({ name: name.value, moves });
  }
  // Any list of numbers would pass for a table of players named by numbers.
  if (rows.every(({ name }) => /^\d+$/.test(name))) return failure({ kind: 'bad-name', ...lines[0] });
  return success(rows);
}

/** Read in the wrong code page, Cyrillic turns to box drawing, punctuation and letters of other alphabets. */
function likelihood(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const capitalised = count(/(?<!\S)\p{Lu}\p{Ll}/gu);
  return count(/[А-я]/g) + 2 * capitalised - 2 * count(/[^\p{ASCII}А-яЁёЄєІіЇїҐґЎў]/gu);
}

/** Undefined for plain ASCII, which reads the same in all. */
export function guessEncoding(decode: (encoding: GuessedEncoding) => string): GuessedEncoding | undefined {
  const unicode = decode('utf-8');
  if (/^\p{ASCII}*$/u.test(unicode)) return undefined;
  if (!unicode.includes('\ufffd')) return 'utf-8';
  return likelihood(decode('windows-1251')) > likelihood(decode('ibm866')) ? 'windows-1251' : 'ibm866';
}
