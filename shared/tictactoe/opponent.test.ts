import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { bestSquares, chooseSquare, type Level } from './opponent.ts';
import { EMPTY_GRID, freeSquares, type Grid, type Mark, outcomeOf, play, turnOf } from './rules.ts';

const after = (...squares: number[]) => squares.reduce((grid, square) => play(grid, square)!, EMPTY_GRID);

/** How rounds can end, over every move of the player and every choice of the computer. */
function endings(level: Level, computer: Mark) {
  const results = new Set<string>();
  const seen = new Set<string>();
  const visit = (grid: Grid) => {
    if (seen.has(grid.join())) return;
    seen.add(grid.join());
    const outcome = outcomeOf(grid);
    if (outcome) return void results.add(outcome.result);
    const squares = turnOf(grid) === computer ? bestSquares(grid, level) : freeSquares(grid);
    for (const square of squares) visit(play(grid, square)!);
  };
  visit(EMPTY_GRID);
  return results;
}

test.each(['X', 'O'] as const)('the perfect opponent never loses as %s', (side) => {
  expect(endings('perfect', side)).toEqual(new Set([side, 'draw']));
});

test('the beatable opponent can lose, draw and win', () => {
  expect(endings('beatable', 'O')).toEqual(new Set(['X', 'O', 'draw']));
});

test.each(['beatable', 'perfect'] as const)('the %s opponent wins at once, or else blocks', (level) => {
  expect(bestSquares(after(0, 3, 1, 4, 8), level)).toEqual([5]);
  expect(bestSquares(after(0, 4, 1), level)).toEqual([2]);
});

test('the opponent varies among equally good squares', () => {
  const random = seededRandom(1);
  const replies = Array.from({ length: 20 }, () => chooseSquare(after(4), 'perfect', random));
  expect(new Set(replies)).toEqual(new Set([0, 2, 6, 8]));
});
