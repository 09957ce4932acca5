import { expect, test } from 'vitest';
import { lookAlikeTiles, SAMPLE_SIDE } from './look-alike.ts';

function grey(shade: (x: number, y: number) => number, width = SAMPLE_SIDE) {
  const data = Uint8ClampedArray.from({ length: width * SAMPLE_SIDE * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : shade((at >> 2) % width, Math.floor(at / 4 / width)),
  );
  return { width, height: SAMPLE_SIDE, data };
}

const square = (side: number) => ({ width: side, height: side });
const quarters = (shades: number[]) => grey((x, y) => shades[(y < 60 ? 0 : 2) + (x < 60 ? 0 : 1)]);

test('all tiles of a white picture are alike', () => {
  expect(lookAlikeTiles(quarters([255, 255, 255, 255]), square(4))).toEqual([1, 2]);
});

test('it depends on the size of the board', () => {
  expect(lookAlikeTiles(quarters([0, 80, 160, 240]), square(2))).toBeUndefined();
  expect(lookAlikeTiles(quarters([0, 80, 160, 240]), square(4))).toEqual([1, 2]);
});

test('a faint difference is none, and the gap is no tile', () => {
  expect(lookAlikeTiles(quarters([0, 80, 90, 240]), square(2))).toEqual([2, 3]);
  expect(lookAlikeTiles(quarters([0, 80, 160, 0]), square(2))).toBeUndefined();
});

test('a small mark tells tiles apart by its place', () => {
  const near = (value: number, start: number) => value >= start && value < start + 8;
  const marked = grey((x, y) => (near(y, 0) && (near(x, 0) || near(x, 110)) ? 0 : 255));
  expect(lookAlikeTiles(marked, square(2))).toBeUndefined();
});

test('only the part that the board shows counts', () => {
  const blankMiddle = grey((x, y) => (x >= 120 && x < 240 ? 255 : (x + y) / 2), 360);
  expect(lookAlikeTiles(blankMiddle, square(2))).toEqual([1, 2]);
});
