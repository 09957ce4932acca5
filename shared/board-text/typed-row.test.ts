import { expect, test } from 'vitest';
import { isInRow } from './typed-row.ts';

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
