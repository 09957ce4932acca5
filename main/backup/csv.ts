import { localDay } from '../../shared/records/days.ts';
import type { Row } from '../storage/importing/history-lines.ts';

/** The name comes first: a quote at the start of a line holds even where Excel expects the other separator. */
const COLUMNS = ['name', 'finished', 'size', 'outcome', 'origin', 'moves', 'seconds', 'par', 'board', 'id'];
/** Without it Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet would run such a text, or turn it into a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^[\s=+\-@＝＋－＠\d(.,\p{Sc}#]|^(true|false)$/iu;

/** In these regions Windows separates lists by semicolons although the decimal mark is a point. */
const POINT_AND_SEMICOLON = /^(ar|fa|ur)\b|-(CH|LI)\b/;

/** These languages write a decimal comma, but Electron has no number data for them and answers with a point. */
const COMMA_UNKNOWN_TO_ELECTRON =
  /^(az|ba|be|br|bs|dsb|eu|ff|fo|fy|gl|hsb|hy|is|ka|kk|kl|ky|lb|lo|mk|nn|oc|rw|sah|se|smn|sq|tg|tk|tt|tzm|uz|wo)\b/;

/** This is how the spreadsheets of a region read a CSV file. */
export interface Dialect {
  readonly decimalMark: '.' | ',';
  readonly separator: ',' | ';';
}

function hasDecimalComma(tag: string): boolean {
  try {
    return (0.5).toLocaleString(tag).includes(',');
  } catch {
    // Linux may give `C`, which is no language tag.
    return false;
  }
}

export function dialectOf(locale: string): Dialect {
  const tag = locale.replace('_', '-');
  if (COMMA_UNKNOWN_TO_ELECTRON.test(tag) || hasDecimalComma(tag))
    return { decimalMark: ',', separator: ';' };
  return { decimalMark: '.', separator: POINT_AND_SEMICOLON.test(tag) ? ';' : ',' };
}

function csvLine(cells: readonly (string | number)[], { separator }: Dialect): string {
  return `${cells.join(separator)}\r\n`;
}

function textCell(text: string): string {
  return `"${NOT_PLAIN_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

function localTime(instant: number): string {
  const date = new Date(instant);
  return `${localDay(date)} ${date.toTimeString().slice(0, 8)}`;
}

export function csvHeader(dialect: Dialect): string {
  return BYTE_ORDER_MARK + csvLine(COLUMNS, dialect);
}

export function isCsvExport(text: string): boolean {
  return text.replaceAll(';', ',').startsWith(COLUMNS.join());
}

export function csvRow(row: Row, board: string | undefined, dialect: Dialect): string {
  return csvLine(
    [
      textCell(row.name),
      row.finishedAt === null ? '' : localTime(row.finishedAt),
      row.size,
      row.type === 'game' ? row.outcome : 'score',
      row.type === 'game' ? row.origin : '',
      row.moves,
      row.timeMs === null ? '' : (row.timeMs / 1000).toFixed(3).replace('.', dialect.decimalMark),
      row.par?.moves ?? '',
      board && /^[\d /]+$/.test(board) ? board : '',
      row.id.startsWith('-') ? textCell(row.id) : row.id,
    ],
    dialect,
  );
}
