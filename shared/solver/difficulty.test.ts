import { describe, expect, it } from 'vitest';
import { manhattan, sizeOfKey } from '../puzzle/board.ts';
import { formatBoard } from '../puzzle/notation.ts';
import { boardFault } from '../puzzle/validity.ts';
import { seededRandom } from '../random.ts';
import { finish } from './search.ts';
import { Solver } from './solver.ts';
import { difficultyBand, gradedDeal } from './difficulty.ts';

const LEVELS = ['easy', 'medium'] as const;

describe('difficulty', () => {
  it('states the bands of the manual', () => {
    const bands = (['2x2', '3x3', '4x4', '5x5', '10x10'] as const).map((key) =>
      LEVELS.map((level) => Object.values(difficultyBand(sizeOfKey(key), level)).join('-')).join(' '),
    );
    expect(bands).toEqual(['2-3 4-6', '5-9 14-18', '10-16 24-32', '15-25 38-50', '60-100 150-200']);
  });

  it.each(['2x2', '2x3', '3x2', '2x4', '4x2', '3x3', '3x4', '4x3', '4x4'] as const)(
    'deals varied %s boards whose true distance is in the band',
    (key) => {
      const size = sizeOfKey(key);
      const solver = new Solver();
      const random = seededRandom(6);
      for (const level of LEVELS) {
        const { min, max } = difficultyBand(size, level);
        const boards = Array.from({ length: 30 }, () => finish(gradedDeal(size, level, random)));
        const distances = boards.map((board) => finish(solver.solve(board)).moves.length);
        expect(Math.min(...distances)).toBeGreaterThanOrEqual(min);
        expect(Math.max(...distances)).toBeLessThanOrEqual(max);
        expect(new Set(boards.map(formatBoard)).size).toBeGreaterThanOrEqual(key === '2x2' ? 4 : 12);
      }
    },
  );

  it('deals a playable board of every size, never farther than the band allows', () => {
    const random = seededRandom(6);
    for (let width = 2; width <= 10; width++) {
      for (let height = 2; height <= 10; height++) {
        for (const level of LEVELS) {
          const board = finish(gradedDeal({ width, height }, level, random));
          const { min, max } = difficultyBand(board, level);
          expect([board.width, board.height, boardFault(board)]).toEqual([width, height, undefined]);
          expect(manhattan(board)).toBeGreaterThan(min / 4);
          expect(manhattan(board)).toBeLessThanOrEqual(max);
        }
      }
    }
  });
});
