import { expect, test } from 'vitest';
import { isImportable } from './importable.ts';

const SCORES = 'Ann\r\n96\r\nMax\r\n140\r\n\x1a';
const SOLVES = '1. 4.10 R2 D L U\n2. 5.31 D2 R U L\n';

test.each([
  ['fifteen-2026-12-30.jsonl', '', true],
  ['backup.txt', '{"format":"fifteen-backup","version":4}', true],
  ['RES.TXT', SCORES, true],
  ['res.txt', 'Ann\r\nmany\r\n', true],
  ['res (1).txt', SCORES, true],
  ['results.txt', SCORES, true],
  ['results.txt', SOLVES, false],
  ['res 3x3.txt', '7 3 0\n2 6 4\n8 5 1\n', false],
  ['puzzle.txt', 'Hardest\n867254301\n', false],
  ['photo.jpg', '\0JFIF', false],
])('a dropped %s that holds %j goes to Import: %s', (fileName, head, goes) => {
  expect(isImportable(fileName, head)).toBe(goes);
});
