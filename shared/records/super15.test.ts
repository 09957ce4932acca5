import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSuper15 } from './super15.ts';

test('reads a table whatever its line ends, blank lines, spaces and end-of-file byte', () => {
  const rows = [
    { name: 'Ганна Б', moves: 70 },
    { name: '007', moves: 81 },
  ];
  const end = fc.string({ unit: fc.constantFrom('\r\n', '\n', '\r', ' \n\t', '\u00a0\n'), minLength: 1 });
  fc.assert(
    fc.property(end, fc.constantFrom('', '\x1a', '\n\x1a\0\0left over'), (newline, tail) => {
      expect(readSuper15(['', 'Ганна Б', 70, '007', 81].join(newline) + tail)).toEqual({
        ok: true,
        value: rows,
      });
    }),
  );
});

test.each([
  [' \n\x1a', { kind: 'empty' }],
  ['Ann\n\n7O', { kind: 'bad-moves', line: 3, text: '7O' }],
  ['Ann\n-5', { kind: 'bad-moves', line: 2, text: '-5' }],
  ['Ann\n70\nBob', { kind: 'missing-moves', line: 3, text: 'Bob' }],
  [`${'n'.repeat(50)}\n70`, { kind: 'bad-name', line: 1, text: 'n'.repeat(40) }],
  ['1\n2\n3\n4', { kind: 'bad-name', line: 1, text: '1' }],
  ['Ann\n70\n'.repeat(11), { kind: 'too-many-rows', line: 21, limit: 10 }],
  ['\x89PNG\r\n\x1a\n\0\0', { kind: 'not-text', line: 1 }],
])('names the cause and the line of %j', (text, fault) => {
  expect(readSuper15(text)).toEqual({ ok: false, fault });
});

test.each([
  ['\n94\n\n102\n', ['', 94, '', 102]],
  ['\r\n94\r\nAnn\r\n98\r\n\r\n102\r\n\x1a', ['', 94, 'Ann', 98, '', 102]],
  ['Ann\n70\n\n94\n007\n98', ['Ann', 70, '', 94, '007', 98]],
])('an empty line in %j is a player who gave no name', (text, cells) => {
  expect(readSuper15(text).value.flatMap(({ name, moves }) => [name, moves])).toEqual(cells);
});
