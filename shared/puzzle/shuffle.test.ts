import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { isSolved, sizeOfKey } from './board.ts';
import { formatBoard } from './notation.ts';
import { deal } from './shuffle.ts';

/** The textbook rule, by counting inversions: a check that shares nothing with the dealer's own. */
function passesInversionRule({ width, height, tiles }) {
  let inversions = 0;
  for (let a = 0; a < tiles.length; a++)
    for (let b = a + 1; b < tiles.length; b++) if (tiles[b] > 0 && tiles[b] < tiles[a]) inversions++;
  const rowsBelowGap = height - 1 - Math.floor(tiles.indexOf(0) / width);
  return (inversions + (width % 2 === 0 ? rowsBelowGap : 0)) % 2 === 0;
}

test.each(['2x2', '3x3', '4x4', '5x5', '2x3', '3x2', '4x3', '3x4', '10x2'])(
  '10,000 deals of %s are solvable and never solved',
  (key) => {
    const size = sizeOfKey(key);
    const random = seededRandom(1);
    const isFair = (board) =>
      new Set(board.tiles).size === size.width * size.height &&
      passesInversionRule(board) &&
      !isSolved(board);
    expect(
      Array.from({ length: 10_000 }, () => deal(size, random)).filter((board) => !isFair(board)),
    ).toEqual([]);
  },
);

test('the 11 deals of a 2×2 come up evenly', () => {
  const random = seededRandom(2);
  const counts = new Map();
  for (let round = 0; round < 22_000; round++) {
    const board = formatBoard(deal({ width: 2, height: 2 }, random));
    counts.set(board, (counts.get(board) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(counts.size).toBe(11);
  // An even deal stays below this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(29.6);
});
