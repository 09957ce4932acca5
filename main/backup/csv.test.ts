import { expect, test } from 'vitest';
import { csvHeader, csvRow, dialectOf } from './csv.ts';

const row = { type: 'score', id: 'a', size: '4x4', name: 'Олена', moves: 88, timeMs: 1500, finishedAt: null };

test('follows the separator and the decimal mark of the locale, after a byte-order mark', () => {
  expect(csvHeader(dialectOf('en'))).toMatch(/^\ufeffname,finished,/);
  expect(csvRow(row, undefined, dialectOf('en-GB'))).toBe('"Олена",,4x4,score,,88,1.500,,,a\r\n');
  expect(csvRow(row, undefined, dialectOf('de'))).toBe('"Олена";;4x4;score;;88;1,500;;;a\r\n');
  expect(['', 'C', 'en_US.UTF-8', 'de_DE'].map((locale) => dialectOf(locale).separator)).toEqual([
    ',',
    ',',
    ',',
    ';',
  ]);
});

test.each(
  'be-BY kk-KZ ky-KG hy-AM ka-GE az-Latn-AZ uz-Latn-UZ bs-Latn-BA mk-MK sq-AL is-IS nn-NO eu-ES gl-ES tg-Cyrl-TJ tk_TM'.split(
    ' ',
  ),
)('%s has a comma, and semicolons', (locale) =>
  expect(dialectOf(locale)).toEqual({ decimalMark: ',', separator: ';' }),
);

test.each(['ga-IE', 'cy-GB', 'mt-MT', 'ne-NP', 'bem-ZM'])(
  '%s, which Electron lacks too, has a point',
  (locale) => expect(dialectOf(locale)).toEqual({ decimalMark: '.', separator: ',' }),
);

test.each(['de-CH', 'it-CH', 'en-CH', 'de_CH', 'de-LI', 'ar-SA'])(
  '%s has a point, and semicolons',
  (locale) => {
    expect(csvRow(row, undefined, dialectOf(locale))).toBe('"Олена";;4x4;score;;88;1.500;;;a\r\n');
    expect(csvHeader(dialectOf(locale))).toMatch(/^\ufeffname;finished;/);
  },
);

test.each(['=1+1', '+1', '-1', '@A1', '＝1', '007', '1/2', 'true', '\t=1'])('%j stays text', (name) => {
  expect(csvRow({ ...row, name }, undefined, dialectOf('en')).split(',')[0]).toBe(`"'${name}"`);
});

test('quotes and separators stay inside the name', () => {
  expect(csvRow({ ...row, name: 'a",=1;b' }, undefined, dialectOf('en'))).toMatch(/^"a"",=1;b",,4x4/);
});
