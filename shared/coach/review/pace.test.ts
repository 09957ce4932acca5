import { expect, test } from 'vitest';
import { seededRandom } from '../../random.ts';
import { type Hand, HANDS, hesitationMs, waitMs } from '../testing/uneven-hand.test-helper.ts';
import { paceOf } from './pace.ts';

const IS_SOAK = process.env.npm_lifecycle_event?.startsWith('soak:');
const SOLVES = IS_SOAK ? 5000 : 300;
const MOVES = 120;

function stopsOf(waits: number[]): readonly number[] {
  let clock = 0;
  return paceOf({ timesMs: [0, ...waits.map((ms) => (clock += ms))] }).pausesMs;
}

test.each(Object.keys(HANDS) as Hand[])('finds the hesitations of a hand that is %s', (hand) => {
  const random = seededRandom(IS_SOAK ? 7001 : 1);
  const hesitates = (move: number): boolean => move > 0 && move % 30 === 0;
  let found = 0;
  let falseStops = 0;
  for (let solve = 0; solve < SOLVES; solve++) {
    const waits = Array.from(
      { length: MOVES },
      (_, move) => waitMs(hand, 4, random) + (hesitates(move) ? hesitationMs(random) : 0),
    );
    const stops = stopsOf(waits);
    found += stops.filter((ms, move) => ms > 0 && hesitates(move)).length;
    falseStops += stops.filter((ms, move) => ms > 0 && !hesitates(move)).length;
  }
  if (IS_SOAK) console.log(`${hand}: found ${found / (3 * SOLVES)}, false in a solve ${falseStops / SOLVES}`);
  expect(found / (3 * SOLVES)).toBeGreaterThanOrEqual(0.9);
  expect(falseStops / SOLVES).toBeLessThanOrEqual(0.1);
});

test('many stops do not hide one another', () => {
  const waits = Array.from({ length: 60 }, (_, move) => (move % 6 === 5 ? 700 + 10 * move : 200 + move));
  expect(stopsOf(waits).filter(Boolean)).toHaveLength(10);
});

test('the time to react is no stop, however fast the hand', () => {
  expect(stopsOf([0, 30, 28, 0, 31, 278, 25, 33, 29, 30]).some(Boolean)).toBe(false);
});

test('a game with one move or no times has no stop', () => {
  expect(stopsOf([0])).toEqual([0]);
  expect(stopsOf([0, 0, 0])).toEqual([0, 0, 0]);
});
