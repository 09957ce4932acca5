import { expect, test } from 'vitest';
import { slide, solvedBoard } from '../../../shared/puzzle/board.ts';
import { deal } from '../../../shared/puzzle/shuffle.ts';
import { seededRandom } from '../../../shared/random.ts';
import { longestSlideMs } from './motion.ts';

const large = solvedBoard({ width: 10, height: 10 });

test('a slide shortens as moves come faster, and is a jump from ten a second', () => {
  const gaps = [Infinity, 500, 200, 150, 100, 5];
  expect(gaps.map((gap) => longestSlideMs(large, slide(large, 'R'), gap))).toEqual([
    Infinity,
    400,
    100,
    50,
    0,
    0,
  ]);
});

test('a new deal slides into place on a small board, and jumps on a large one', () => {
  const dealt = (board) => longestSlideMs(board, deal(board, seededRandom(1)), Infinity);
  expect([solvedBoard({ width: 4, height: 4 }), large].map(dealt)).toEqual([Infinity, 0]);
});
