import { expect, test } from 'vitest';
import { ALBUM, photoPuzzles, stepAfter } from './album.ts';
import { gradedDeal } from './solver/difficulty.ts';
import { isSolved } from './puzzle/board.ts';
import { standingOf } from './puzzle/game.ts';
import { boardFault } from './puzzle/validity.ts';
import { seededRandom } from './random.ts';
import { finish } from './solver/search.ts';

test('Next leads through twelve pictures, from an easy 2×3 to a 4×4', () => {
  expect(new Set(ALBUM.map(({ picture }) => picture)).size).toBe(12);
  expect(ALBUM.map(({ picture }) => stepAfter(picture))).toEqual([...ALBUM.slice(1), undefined]);
  expect(ALBUM[0]).toMatchObject({ size: { width: 2, height: 3 }, difficulty: 'easy' });
  expect(ALBUM.at(-1).size).toEqual({ width: 4, height: 4 });
});

test('a photo has no next picture', () => {
  expect(stepAfter('photo-1')).toBeUndefined();
});

test.each([...ALBUM, ...photoPuzzles('photo-1', 1.5)])(
  '$picture deals a playable board, unranked',
  ({ size, difficulty }) => {
    const board = finish(gradedDeal(size, difficulty, seededRandom(1)));
    expect(board).toMatchObject(size);
    expect(boardFault(board) || isSolved(board)).toBe(false);
    expect(standingOf({ origin: difficulty, helped: false })).toBe('practice');
  },
);
