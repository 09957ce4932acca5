import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBoardText, readOpenedText } from '../../shared/board-text/read.ts';
import { formatBoard } from '../../shared/puzzle/notation.ts';

const FOUR = { width: 4, height: 4 };
const A = '5 1 2 4/13 6 3 8/0 9 7 11/14 15 10 12';
const B = '0 1 2 3/9 5 6 4/13 10 7 8/14 11 15 12';
const C = '1 2 0 3/5 6 7 4/14 10 12 8/9 13 11 15';

const sample = (name) => readFileSync(new URL(`../fixtures/texts/${name}`, import.meta.url), 'utf8');
const read = (name) => readOpenedText(sample(name), FOUR);
const boards = (readings) => readings.map(({ board }) => formatBoard(board));

test.each([
  ['comment-after-scramble.txt', '1 2 3 4/5 6 0 7/10 11 12 8/9 13 14 15', undefined],
  ['wrapped-list.txt', '2 7 5 10/15 11 1 6/8 0 4 14/13 9 12 3', undefined],
  ['comments-in-solution.txt', C, 12],
  ['stage-labels.txt', B, 16],
  ['count-after-solution.txt', A, 14],
])('%s gives one board', (name, board, moves) => {
  const { value } = read(name);
  expect(formatBoard(value.board)).toBe(board);
  expect(value.solve?.moves.length).toBe(moves);
});

test.each([
  ['line-break-in-comment.csv', [A, B, C], ['1. 12.34', '2. 9.87', '3. 14.00']],
  ['columns-moved.csv', [A, B], ['1. 12.34', '2. 9.87']],
  ['bracket-numbers.txt', [A, B, C], ['1.', '2.', '3.']],
  ['timer-export.txt', [A, B], ['1. 12.34', '2. 13.11']],
])('%s gives a choice of all its boards', (name, expected, labels) => {
  const { candidates, badEntries, smaller } = read(name).fault;
  expect(boards(candidates)).toEqual(expected);
  expect(candidates.map(({ label }) => label)).toEqual(labels);
  expect({ badEntries, smaller }).toEqual({ badEntries: [], smaller: undefined });
});

test('two lines are one scramble or two, and --board takes them for one', () => {
  const { candidates, preselected } = read('two-scrambles.txt').fault;
  const joined = readBoardText(sample('two-scrambles.txt').replace('\n', ' '), FOUR).value;
  expect(boards(candidates)).toEqual([...boards([joined]), '5 1 3 4/10 2 6 7/9 11 12 8/13 14 15 0', A]);
  expect(preselected).toBe(candidates[0]);
  expect(readBoardText(sample('two-scrambles.txt'), FOUR).value).toEqual(joined);
});

test('a list of 8-puzzle scrambles offers the 3×3 boards', () => {
  const { candidates, smaller } = read('eight-puzzle-list.txt').fault;
  expect(candidates.map(({ board }) => board.width)).toEqual([4, 4]);
  expect(boards(smaller)).toEqual(['2 4 0/5 8 1/3 7 6', '7 3 0/2 6 4/8 5 1']);
});
