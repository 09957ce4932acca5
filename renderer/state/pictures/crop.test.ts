import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copySize, coverCrop, usableArea } from './crop.ts';

const sizes = (min: number, max: number) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });

test("a crop has the board's shape, is centred, and is as large as fits", () => {
  fc.assert(
    fc.property(sizes(1, 20_000), sizes(2, 10), (picture, board) => {
      const { left, top, width, height } = coverCrop(picture, board.width / board.height);
      expect(width / height).toBeCloseTo(board.width / board.height);
      expect(2 * left + width).toBeCloseTo(picture.width);
      expect(2 * top + height).toBeCloseTo(picture.height);
      expect(Math.min(left, top)).toBeCloseTo(0);
      expect(usableArea(picture).width).toBeGreaterThan(width - 1e-6);
      expect(usableArea(picture).height).toBeGreaterThan(height - 1e-6);
    }),
  );
});

test.each([
  [8660, 5774, 2400, 1600],
  [3000, 4000, 1600, 2133],
  [30_000, 2000, 4472, 894],
  [96, 64, 96, 64],
  [1, 1000, 1, 5],
])('the copy of %i×%i is %i×%i', (width, height, copyWidth, copyHeight) => {
  expect(copySize(usableArea({ width, height }))).toEqual({ width: copyWidth, height: copyHeight });
});
