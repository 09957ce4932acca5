import { describe, expect, test } from 'vitest';
import { type Random, seededRandom } from '../random.ts';
import { DAY_MS } from './days.ts';
import { timelineOf } from './timeline.ts';

const IS_SOAK = process.env.npm_lifecycle_event?.startsWith('soak:');
const PLAYERS = IS_SOAK ? 10_000 : 2000;
const NOON = new Date(2026, 0, 15, 12).getTime();

const timeline = (time: number[], dateOf = (win: number) => NOON + win * DAY_MS, moves = time) =>
  timelineOf({ games: time.length, time, moves, finishedAt: time.map((_, win) => dateOf(win)) });
const times = (count: number, ms: number) => Array.from({ length: count }, (_, win) => ms + (win % 5));

function normal(random: Random): number {
  const share = () => (random(1_000_000) + 0.5) / 1_000_000;
  return Math.sqrt(-2 * Math.log(share())) * Math.cos(2 * Math.PI * share());
}

describe.for([
  ['normal', (random: Random) => Math.max(0.1, 1 + 0.25 * normal(random))],
  ['log-normal', (random: Random) => Math.exp(0.25 * normal(random))],
] as const)('with a %s spread of 25 in 100', ([spread, factor]) => {
  function rate(name: string, means: number[], passes): number {
    const random = seededRandom(IS_SOAK ? 9002 : 1);
    const draw = () => means.map((usual) => usual * factor(random));
    const passing = Array.from({ length: PLAYERS }, () => passes(timeline(draw(), undefined, draw())));
    const share = passing.filter(Boolean).length / PLAYERS;
    if (IS_SOAK) console.log(`${name}, ${spread}, ${means.length} games: ${(100 * share).toFixed(1)} %`);
    return share;
  }

  test.for([10, 20, 100, 200])('%i unchanged games seldom show a change', { timeout: 600_000 }, (games) => {
    const claims = ({ time, moves }) => time.trend.change !== 'same' || moves.trend.change !== 'same';
    expect(rate('Unchanged, told of a change', Array(games).fill(40_000), claims)).toBeLessThanOrEqual(0.05);
  });

  test('a fifth off the time is seen', { timeout: 600_000 }, () => {
    const means = [...Array(50).fill(40_000), ...Array(50).fill(32_000)];
    const isSeen = ({ time }) => time.trend.change === 'better';
    expect(rate('A fifth faster, seen', means, isSeen)).toBeGreaterThanOrEqual(0.95);
  });
});

test('few wins make no claim, and equal ones show no change', () => {
  expect(timeline([])).toMatchObject({ wins: 0, points: [] });
  expect(timeline([9, 8, 7, 6, 5, 4, 3, 2, 1]).time).toEqual({ usual: 5 });
  expect(timeline(Array(30).fill(7)).time.trend?.change).toBe('same');
});

test('a long history is compared with its start, unless the latest wins have turned the other way', () => {
  const improved = [...times(50, 40_000), ...times(100, 26_000)];
  expect(timeline(improved).time.trend).toEqual({
    before: 40_002,
    now: 26_002,
    change: 'better',
    since: NOON + 25 * DAY_MS,
  });
  expect(timeline([...improved, ...times(50, 30_000)]).time.trend).toMatchObject({
    before: 26_002,
    change: 'worse',
  });
});

test('one game that was left running does not change the figures', () => {
  const { time } = timeline([...times(50, 40_000), ...times(49, 30_000), 9_000_000]);
  expect(time.trend).toMatchObject({ now: 30_002, change: 'better' });
});

test('a point is a win within one day, a day within months, and several days within years', () => {
  const pointsOf = (wins: number, apartMs: number) =>
    timeline(times(wins, 10), (win) => NOON + win * apartMs).points;
  expect(pointsOf(5, 60_000).map(({ time }) => time)).toEqual([10, 11, 12, 13, 14]);
  expect(pointsOf(40, DAY_MS / 4).map(({ wins }) => wins)).toEqual([2, ...Array(9).fill(4), 2]);
  expect(pointsOf(3000, DAY_MS).length).toBeLessThanOrEqual(121);
});

test('the chart goes by dates where the clock was put back', () => {
  const { points } = timeline([1, 2, 3], (win) => NOON - win * 7 * DAY_MS);
  expect(points.map(({ time }) => time)).toEqual([3, 2, 1]);
});
