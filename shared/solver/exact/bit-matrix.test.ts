import { expect, test } from 'vitest';
import { seededRandom } from '../../random.ts';
import { transposeStripe } from './bit-matrix.ts';

test.each([
  [1, 1],
  [3, 2],
  [2, 5],
])('every bit of %i×%i squares lands in its mirrored place', (across, down) => {
  const random = seededRandom(across);
  const source = Int32Array.from({ length: across * down * 32 }, () => (random(65536) << 16) | random(65536));
  const target = new Int32Array(source.length);
  for (let stripe = 0; stripe < across; stripe++) transposeStripe(source, across, target, down, stripe);

  const bit = (matrix, words, row, column) => (matrix[row * words + (column >> 5)] >> column) & 1;
  const read = (at) =>
    Array.from({ length: down * 32 }, (_, row) =>
      Array.from({ length: across * 32 }, (_, column) => at(row, column)),
    );
  expect(read((row, column) => bit(target, down, column, row))).toEqual(
    read((row, column) => bit(source, across, row, column)),
  );
});
