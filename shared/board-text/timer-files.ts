/** This file cuts the files of speed timers and spreadsheets into entries: a CSV by rows, csTimer's export by solves. */
import { dsvFormat } from 'd3-dsv';
import * as v from 'valibot';
import { Formats } from '../i18n/format.ts';
import type { Size } from '../puzzle/board.ts';
import { lastSizeIn } from './cells.ts';
import type { Entry, List } from './lists.ts';

const DELIMITERS = [';', '\t', ',', '|'];
/** A table starts within this many lines, under any title. */
const MOST_TITLE_LINES = 12;
const HEADINGS = {
  board: /^(?:scrambles?|board|position|stellung|скр[ае]мбл|позиц[иі]я)$/i,
  solution: /^(?:solution|moves|lösung|розв.?язок|решение)$/i,
  number: /^(?:no\.?|nr\.?|#|№)$/i,
  time: /^(?:time|seconds|zeit|час|время)$/i,
  size: /^size$/i,
};
const BOARD_FIELD = /^(?:[UDLR](?:[UDLR\d]+|\d*\s+[UDLR]\d*)\b|[←-↓￩-￬]|\d+ \d[\d ]*\/)/i;
const isBoardField = (field: string): boolean => BOARD_FIELD.test(field);

/** Mail wraps a long row, most often inside its scramble. */
const continues = (row: string[], above: string[]): boolean =>
  /^[UDLR][UDLR\d ]*$/.test(row[0]) && /[UDLR]\d?$/.test(above.at(-1) ?? '');

function entriesOf(rows: string[][], headings: string[], size: Size | undefined): Entry[] {
  const column = (name: keyof typeof HEADINGS): number =>
    headings.findIndex((heading) => HEADINGS[name].test(heading));
  const records: string[][] = [];
  for (const row of rows) {
    const above = records.at(-1) ?? [];
    if (column('board') !== 0 && continues(row, above) && row.length < above.length + headings.length)
      above.push(`${above.pop()} ${row[0]}`, ...row.slice(1));
    else if (/[\p{L}\d]/u.test(row.join('')) && row.join() !== headings.join()) records.push(row);
  }
  return records.map((row, at) => {
    // Without headings, or past a delimiter in a comment, the scramble is the last field that looks like one.
    const written =
      headings.length > 0 ? -1 : row.findIndex((field) => isBoardField(field) && field.includes('/'));
    const placed = row[Math.max(written, column('board'))] ?? '';
    const isPlaced = row.length === headings.length || isBoardField(placed);
    const board = isPlaced ? placed : (row.findLast(isBoardField) ?? placed);
    const number = row[headings.length > 0 ? column('number') : 0];
    const time = row[headings.length > 0 ? column('time') : 1] ?? '';
    const solution = row[written < 0 ? column('solution') : written + 1] ?? '';
    return {
      label:
        `${/^\d{1,6}$/.test(number) ? number : at + 1}. ${time === board ? '' : time.slice(0, 20)}`.trim(),
      text: /[UDLR]/i.test(solution) ? `${board}\nSolution: ${solution}` : board,
      size: lastSizeIn(row[column('size')] ?? '') ?? size,
    };
  });
}

export function splitTable(text: string): List | undefined {
  const lines = text.split('\n');
  for (const [at, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
      const parse = (table: string): string[][] =>
        dsvFormat(delimiter).parseRows(table, (row) => row.map((field) => field.trim()));
      const [first] = parse(line);
      const board = first.findLastIndex(isBoardField);
      const hasHeadings = board < 0 && first.some((field) => HEADINGS.board.test(field));
      const isRow =
        /^\d+$/.test(first[0]) && board > 0 && (/^\d/.test(first[board + 1] ?? '') || first[1].includes('/'));
      if (!hasHeadings && !isRow) continue;
      const rows = parse(lines.slice(hasHeadings ? at + 1 : at).join('\n'));
      const intro = lines.slice(0, at).join('\n');
      const entries = entriesOf(rows, hasHeadings ? first : [], lastSizeIn(intro));
      if (entries.some((entry) => /[UDLR←-↓￩-￬]|\d\D+\d/i.test(entry.text))) return { intro, entries };
    }
  }
  return undefined;
}

/** A solve is its penalty (-1 for a DNF) with its milliseconds, then its scramble. */
const solvesSchema = v.array(v.tuple([v.tuple([v.number(), v.number()]), v.string()]));
const sessionsSchema = v.record(
  v.string(),
  v.object({ opt: v.optional(v.object({ scrType: v.optional(v.string()) })) }),
);
const exportSchema = v.looseObject({
  properties: v.optional(
    v.object({ sessionData: v.optional(v.pipe(v.string(), v.parseJson(), sessionsSchema)) }),
  ),
});

function exportedEntries(json: string): Entry[] {
  const file = v.parse(exportSchema, JSON.parse(json));
  const formats = new Formats('en');
  return Object.keys(file).flatMap((key): Entry[] => {
    const session = /^session(\d+)$/.exec(key)?.[1];
    const solves = session ? v.parse(solvesSchema, file[key]) : [];
    const puzzle = file.properties?.sessionData?.[session ?? '']?.opt?.scrType;
    const side = puzzle?.startsWith('8p') ? 3 : puzzle?.startsWith('15p') ? 4 : undefined;
    if (solves.length > 0 && puzzle && !side && puzzle !== 'input')
      return [{ label: key, text: '', fault: { kind: 'other-puzzle' } }];
    return solves.map(([[penalty, ms], text], at) => {
      const time = formats.shortTime(ms + Math.max(0, penalty));
      const label = `${at + 1}. ${penalty < 0 ? `DNF(${time})` : time}`;
      return { label, text, size: side && { width: side, height: side } };
    });
  });
}

export function splitTimerExport(text: string): List | undefined {
  if (!/"session\d+"\s*:/.test(text)) return undefined;
  // Mail may have wrapped and quoted it.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]+[> ]*/g, ' ');
  try {
    return { intro: '', entries: exportedEntries(json) };
  } catch {
    return { intro: '', entries: [{ label: '', text: '', fault: { kind: 'damaged-export' } }] };
  }
}
