import { expect, test } from 'vitest';
import { isInRow, rowToType } from './typed-row.ts';

test.each([
  '3 1 0 2',
  '1 2 3 4\n5 6 7 8\n9 10 12 11',
  '1 2 3\n5 4 6\n8 7 0',
  '1,2,3\n4,_,5',
  '123\n405',
  'Row 1: 1 2 3\nRow 2: 4 x 5',
  '1. 1 2 3 4 5 6 7 8 9 10',
])('%j ends in a row', (text) => {
  expect(isInRow(text, text.length)).toBe(true);
});

test.each([
  '1 2 3\n4 0 5\n',
  '1 2 3\n4 0 5\n  ',
  '1 2 3/4 0 5',
  '3x2:1,2,3,4,0,5',
  '123405786',
  'R2 D3',
  '5 3 8 9 0 2 4 1 7 10 14 13 12 11 6 15',
])('%j does not', (text) => {
  expect(isInRow(text, text.length)).toBe(false);
});

test('the line that counts is the caret’s', () => {
  expect(isInRow('1 2 3\n4 0 5\n', 3)).toBe(true);
});

test.each([
  ['5', 1],
  ['5 1 2 4\n', 2],
  ['5 1 2 4\n13 6 3 8\n_ 9 7 11\n', 4],
  ['5 1 2 4\n13 6 3 8\n0 9 7 11\n14 15 10 1', 4],
  ['1 2 3\n4 5 0\n', 3],
  ['1 2 3/4 5', 2],
  ['11 2 3\n4 10 0\n1 5 6\n', 4],
  ['1 2 3\n4 5 5\n', undefined],
  ['1 2 3\n4 5\n', undefined],
  ['1 2 3\n4 5 6 7', undefined],
  ['1 2 3\n4 5 0\n7 8 16', undefined],
  ['1 2 3\n5 4 6\n7 8 0\n', undefined],
  ['R2 D', undefined],
])('after %j the row to type is %s', (text, row) => {
  expect(rowToType(text)).toBe(row);
});
