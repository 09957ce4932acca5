import type { Row } from '../storage/history-lines.ts';

/** The name comes first: a quote at the start of a line holds even where Excel expects the other separator. */
const COLUMNS = ['name', 'finished', 'size', 'outcome', 'origin', 'moves', 'seconds', 'par', 'board', 'id'];
/** Without it Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run, or turn into a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^[\s=+\-@＝＋－＠\d(.,\p{Sc}#]|^(true|false)$/iu;

export type DecimalMark = '.' | ',';

export function decimalMark(locale: string): DecimalMark {
  try {
    return (0.5).toLocaleString(locale.replace('_', '-')).includes(',') ? ',' : '.';
  } catch {
    // Linux may give `C`, which is no language tag.
    return '.';
  }
}

/** Where the decimal mark is a comma, Excel splits at semicolons. */
function csvLine(cells: readonly (string | number)[], mark: DecimalMark): string {
  return `${cells.join(mark === ',' ? ';' : ',')}\r\n`;
}

function textCell(text: string): string {
  return `"${NOT_PLAIN_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

function localTime(instant: number): string {
  const date = new Date(instant);
  const [month, day, ...time] = [
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
    date.getSeconds(),
  ].map((part) => String(part).padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day} ${time.join(':')}`;
}

export function csvHeader(mark: DecimalMark): string {
  return BYTE_ORDER_MARK + csvLine(COLUMNS, mark);
}

export function isCsvExport(text: string): boolean {
  return text.replaceAll(';', ',').startsWith(COLUMNS.join());
}

export function csvRow(row: Row, board: string | undefined, mark: DecimalMark): string {
  return csvLine(
    [
      textCell(row.name),
      row.finishedAt === null ? '' : localTime(row.finishedAt),
      row.size,
      row.type === 'game' ? row.outcome : 'score',
      row.type === 'game' ? row.origin : '',
      row.moves,
      row.timeMs === null ? '' : (row.timeMs / 1000).toFixed(3).replace('.', mark),
      row.par?.moves ?? '',
      board && /^[\d /]+$/.test(board) ? board : '',
      row.id.startsWith('-') ? textCell(row.id) : row.id,
    ],
    mark,
  );
}
