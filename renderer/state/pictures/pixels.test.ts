import { expect, test } from 'vitest';
import { groundFor } from './pixels.ts';

const ground = (...values: number[]) =>
  groundFor({ width: 2, height: 1, data: Uint8ClampedArray.from(values) });

test('the ground contrasts with what is drawn, whatever colour the transparent pixels hold', () => {
  expect(ground(0, 0, 0, 255, 255, 255, 255, 0)).toBe('#ffffff');
  expect(ground(255, 255, 255, 255, 0, 0, 0, 0)).toBe('#343b49');
  expect(ground(0, 0, 0, 0, 0, 0, 0, 0)).toBe('#ffffff');
});
