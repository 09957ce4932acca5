import { expect, test } from 'vitest';
import { addDays } from '../records/days.ts';
import { isSolved } from './board.ts';
import { dailyBoard } from './daily.ts';
import { formatBoard } from './notation.ts';
import { boardFault } from './validity.ts';

const DAY_MS = 86_400_000;
const boards = Array.from({ length: 8000 }, (_, day) =>
  dailyBoard(new Date(Date.UTC(2026, 0, 1) + day * DAY_MS).toISOString().slice(0, 10)),
);

// Players on different versions compare these boards. If this fails, mend the generator, never the table.
test.each([
  ['2026-12-24', '8 11 3 1/15 10 9 5/7 4 14 6/13 2 12 0'],
  ['2026-12-25', '10 11 8 6/2 13 3 9/7 1 14 5/4 12 15 0'],
  ['2026-12-26', '15 14 8 10/2 1 4 12/13 0 3 11/6 5 7 9'],
  ['2027-01-01', '11 8 10 2/0 6 15 1/14 9 7 4/13 5 3 12'],
  ['2028-02-29', '8 13 3 1/14 9 2 5/7 4 0 15/6 11 12 10'],
  ['2099-12-31', '10 9 6 14/15 0 4 11/5 1 2 12/13 7 8 3'],
])('%s is always %s', (day, board) => {
  expect(formatBoard(dailyBoard(day))).toBe(board);
});

test('the 3×3 of a date is always the same', () => {
  const days = ['2026-12-25', '2026-12-26', '2027-01-01', '2028-02-29', '2099-12-31'];
  expect(days.map((day) => formatBoard(dailyBoard(day, 3)))).toMatchInlineSnapshot(`
    [
      "8 2 0/1 4 7/6 3 5",
      "8 7 4/0 2 6/5 1 3",
      "1 5 0/4 7 3/8 6 2",
      "7 2 1/6 5 4/8 0 3",
      "6 3 7/1 2 5/0 4 8",
    ]
  `);
});

test('every day has a playable 3×3', () => {
  const small = Array.from({ length: 8000 }, (_, count) => dailyBoard(addDays('2026-01-01', count), 3));
  expect(small.filter((board) => board.tiles.length !== 9 || boardFault(board) || isSolved(board))).toEqual(
    [],
  );
});

test('every day has a playable board of its own', () => {
  expect(boards.filter((board) => boardFault(board) || isSolved(board))).toEqual([]);
  expect(new Set(boards.map(formatBoard)).size).toBe(boards.length);
});

test('every tile comes up in every cell about equally often', () => {
  const counts = Array(256).fill(0);
  for (const { tiles } of boards) tiles.forEach((tile, cell) => counts[cell * 16 + tile]++);
  // 500 expected, with a standard deviation of 22.
  expect(Math.min(...counts)).toBeGreaterThan(410);
  expect(Math.max(...counts)).toBeLessThan(590);
});

test('a day shares no more with the next than chance gives: one cell', () => {
  const shared = boards
    .slice(1)
    .flatMap(({ tiles }, day) => tiles.filter((tile, cell) => boards[day].tiles[cell] === tile));
  expect(shared.length / boards.length).toBeCloseTo(1, 1);
});
