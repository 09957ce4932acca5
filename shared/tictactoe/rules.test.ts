import { expect, test } from 'vitest';
import { EMPTY_GRID, type Grid, outcomeOf, play, turnOf } from './rules.ts';

const after = (...squares: number[]) => squares.reduce((grid, square) => play(grid, square)!, EMPTY_GRID);

test('all games add up to the known counts', () => {
  const counts = { X: 0, O: 0, draw: 0 };
  const visit = (grid: Grid) => {
    const outcome = outcomeOf(grid);
    if (outcome) counts[outcome.result]++;
    for (const square of grid.keys()) {
      const next = play(grid, square);
      if (next) visit(next);
    }
  };
  visit(EMPTY_GRID);
  expect(counts).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(counts.X + counts.O + counts.draw).toBe(255_168);
}, 30_000);

test('X starts, and turns alternate', () => {
  expect([after(), after(4), after(4, 0)].map(turnOf)).toEqual(['X', 'O', 'X']);
});

test('a win names its line, even on the last square', () => {
  expect(outcomeOf(after(0, 2, 1, 4, 8, 6))).toEqual({ result: 'O', line: [2, 4, 6] });
  expect(outcomeOf(after(0, 1, 2, 3, 4, 5, 7, 6, 8))).toEqual({ result: 'X', line: [0, 4, 8] });
});

test('only a free square of an unfinished round can be played', () => {
  for (const square of [4, -1, 9, 0.5, NaN]) expect(play(after(4), square)).toBeUndefined();
  expect(play(after(0, 3, 1, 4, 2), 5)).toBeUndefined();
});
