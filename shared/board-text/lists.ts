import type { Size } from '../puzzle/board.ts';
import { countsUp, lastSizeIn } from './cells.ts';

/** One line of a numbered list. */
export interface Entry {
  readonly label: string;
  /** The board or the scramble. */
  readonly text: string;
  /** The size last named above it. */
  readonly size?: Size;
}

const TIME = String.raw`(?:\d{1,3}:){0,2}\d{1,5}[.,]\d{1,3}(?:\+2?| \(?\+2\)?)?`;
/** A speed timer's line. It brackets the best and worst times, and may add phases and a comment. */
const TIMED = new RegExp(
  String.raw`^(?<number>\d{1,6})[.)]?\s+\(?(?<time>DNF(?: ?\(${TIME}\))?|${TIME})(?:=[\d.:+]+)?\)?(?:\[[^\]]*\]\)?)?\s+(?=[UDLR←-↓￩-￬]|\d[\d ]*/)(?<text>[^@]+)`,
  'i',
);
const SCRAMBLE_FIELD = String.raw`(?:[UDLR](?:[UDLR\d]+| [UDLR]\d*)\b|[←-↓￩-￬]|\d+ \d[\d ]*/)[^;,\t"]*`;
/** csTimer's CSV, also as a spreadsheet saves it. The scramble stands between any comment and the date. */
const CSV_ROW = new RegExp(
  String.raw`^"?(?<number>\d{1,6})"?([;,\t]) ?"?(?<time>[^"]{0,20}?)"?\2(?:.*\2)? ?"?(?<text>${SCRAMBLE_FIELD})"?\2 ?"?\d`,
);
/** The further boards of a relay or a marathon stand under the first, one on each line. */
const FURTHER_BOARD = /^\d+(?: \d+)+(?:\/\d+(?: \d+)+)+\s*$/;
const NUMBERED = /^(\d{1,6})([.):]\s+|[,;]\s*|\s+)(\d[\d\s,;]*)$/;
/** Papers follow a board with a few columns, such as its shortest solution and the nodes searched. */
const MAX_COLUMNS = 4;

const isFullSet = (numbers: readonly string[]): boolean =>
  countsUp(numbers.map(Number).toSorted((a, b) => a - b));

/** A number, then every tile of a square board. */
function numberedEntry(line: string): Entry | undefined {
  const [, label, separator, rest] = NUMBERED.exec(line) ?? [];
  if (!rest) return undefined;
  // The commas in 276,361,933 do not part columns.
  const numbers = rest.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+/g)!;
  const tiles = numbers.slice(0, Math.floor(Math.sqrt(numbers.length)) ** 2);
  if (tiles.length < 9 || numbers.length > tiles.length + MAX_COLUMNS || !isFullSet(tiles)) return undefined;
  // Ten numbers can as well be a 5×2 or a row of a wide board, unless the first stands apart from the others.
  const isSure = tiles.length > 9 || !rest.includes(separator);
  const isOneBoard = numbers.length > tiles.length && isFullSet([label, ...numbers]);
  return isSure && !isOneBoard ? { label: `${label}.`, text: tiles.join(' ') } : undefined;
}

/** Takes the entries of a numbered list out of a text. */
export function splitList(text: string): { entries: Entry[]; rest: string } {
  const entries: Entry[] = [];
  const rest: string[] = [];
  let size: Size | undefined;
  let solve: string | undefined;
  for (const line of text.split('\n')) {
    const bare = line.replace(/^[\s>]+/, '');
    const timed = (CSV_ROW.exec(bare) ?? TIMED.exec(bare))?.groups;
    if (timed) solve = `${timed.number}. ${timed.time}`;
    else if (!FURTHER_BOARD.test(bare)) solve = undefined;
    const entry = solve ? { label: solve, text: timed?.text ?? bare } : numberedEntry(bare);
    size = lastSizeIn(line) ?? size;
    if (entry) entries.push({ ...entry, size });
    else rest.push(line);
  }
  return { entries, rest: rest.join('\n') };
}
