/** This file cuts a list into its entries. Each runs from its number, time or bullet to the next. */
import type { Size } from '../puzzle/board.ts';
import { countsUp, lastSizeIn } from './cells.ts';
import type { TextFault } from './reading.ts';

export interface Entry {
  readonly label: string;
  /** The board or the scramble, with any solution. */
  readonly text: string;
  readonly size?: Size;
  /** A file's own structure may already show that the entry is no board. */
  readonly fault?: TextFault;
}

/** `intro` is the text above the first entry. */
export type List = { readonly intro: string; readonly entries: readonly Entry[] };

const CLOCK = String.raw`(?:\d{1,3}:){0,2}\d{1,5}[.,]\d{1,3}(?:\+2?| \(?\+2\)?)?`;
/** A speed timer brackets the best and worst times, and may add phases and a comment. */
const TIME = String.raw`\(?(?<time>DNF(?: ?\(${CLOCK}\))?|${CLOCK})(?:=[\d.:+]{1,200})?\)?(?:\[[^[\]]{0,500}\]\)?)?(?=\s)`;
const NUMBER = String.raw`(?:\(\d{1,6}\)|\[\d{1,6}\]|(?:(?:scramble|solve|board|no\.?|nr\.?) ?#?|#|№ ?)\d{1,6}(?:[.:)]| -)?|\d{1,6}(?:[.:)]| -(?= (?:[UDLR]|\d+\.\d))))(?=\s|[UDLR])`;
/** Before moves or a board with slashes, even a bare number, a bullet or a time opens an entry. */
const CONTENT = String.raw`\s{1,40}(?:[UDLR][UDLR\d]*\b|[←-↓￩-￬]|\d[\d \n]{2,40}/)`;
const MARKER = new RegExp(
  String.raw`^[ \t]{0,40}(?:(?<number>${NUMBER})|(?<bare>\d{1,6}(?=\s{1,40}(?:[UDLR←-↓￩-￬]|\(?(?:DNF|\d[\d:]{0,9}\.\d)))|[-*•](?= [UDLR←-↓]| \d[\d ]{2,40}[/\n]))|(?=\(?(?:DNF|\d[\d:]{0,9}\.\d)))` +
    String.raw`(?:\s{0,40}${TIME}(?=${CONTENT}|\s{1,40}[^\d\s]|\s*$))?`,
  'gim',
);
const NUMBERED_TILES = /^ {0,40}(\d{1,6})([.):][ \t]+|[,;] ?|[ \t]+)(\d[\d \t,;]{16,600})$/gm;
/** Papers follow a board with a few columns, such as its shortest solution and the nodes searched. */
const MAX_COLUMNS = 4;

const isFullSet = (numbers: readonly string[]): boolean =>
  countsUp(numbers.map(Number).toSorted((a, b) => a - b));

/** Rewrites a number and every tile of a square board as a plain entry. */
function plainEntry(line: string, label: string, separator: string, rest: string): string {
  // The commas in 276,361,933 do not part columns.
  const numbers = rest.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/\d+/g)!;
  const tiles = numbers.slice(0, Math.floor(Math.sqrt(numbers.length)) ** 2);
  if (tiles.length < 9 || numbers.length > tiles.length + MAX_COLUMNS || !isFullSet(tiles)) return line;
  // Ten numbers can as well be a 5×2 or a row of a wide board, unless the first stands apart from the others.
  const isSure = tiles.length > 9 || !rest.includes(separator);
  const isOneBoard = numbers.length > tiles.length && isFullSet([label, ...numbers]);
  return isSure && !isOneBoard ? `${label}. ${tiles.join(' ')}` : line;
}

export function splitList(given: string): List {
  const text = given.replace(NUMBERED_TILES, plainEntry).replace(/@\d{4}-\d\d-\d\d\s+[\d:]+/g, '');
  const starts: { label: string; from: number; to: number }[] = [];
  // One dash or star alone is the gap of a board.
  const hasBullets = (text.match(/^ ?[-*•] ./gm)?.length ?? 0) > 1;
  let last = 0;
  let isBareList = false;
  for (const { 0: marker, index, groups = {} } of text.matchAll(MARKER)) {
    const { number, bare, time } = groups as Partial<Record<string, string>>;
    const to = index + marker.length;
    const value = Number(/\d+/.exec(number ?? bare ?? '')?.[0] ?? last + 1);
    const endsLine = /^ *(?:\n|$)/.test(text.slice(to, to + 40));
    // Wrapping can bring a move's count, or the end of a note, to the start of a line.
    const isCount = bare && !time && value !== 1 && !(value === last + 1 && isBareList);
    const isInNote = /[([][^()[\]\n]*\p{L}\n$/u.test(text.slice(Math.max(0, index - 80), index));
    const isGap = /^\D$/.test(bare ?? '') && !hasBullets;
    const isAlone = endsLine && !(number && value === last + 1);
    if (isCount || isGap || isInNote || isAlone || !(number ?? bare ?? time)) continue;
    starts.push({ label: time ? `${value}. ${time}` : `${value}.`, from: index, to });
    last = value;
    isBareList = bare !== undefined;
  }
  const intro = text.slice(0, starts.at(0)?.from);
  let size = lastSizeIn(intro);
  const entries = starts.map(({ label, to }, at) => {
    const entry = { label, size, text: text.slice(to, starts[at + 1]?.from) };
    // A heading between two entries names the size of those under it.
    size = lastSizeIn(/\n[ #]*\d+x\d+\b[^\n]{0,20}\s*$/.exec(entry.text.slice(-80))?.[0] ?? '') ?? size;
    return entry;
  });
  return { intro, entries };
}
