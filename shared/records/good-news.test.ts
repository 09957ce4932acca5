import { expect, test } from 'vitest';
import { goodNewsOf } from './good-news.ts';

const usual = { moves: 186, timeMs: 100_000 };

test.each([
  [163, 100_000, { usual }, { kind: 'fewerMoves', moves: 23 }],
  [180, 70_000, { usual }, { kind: 'faster', seconds: 30 }],
  [184, 99_000, { usual }, undefined],
  [300, 200_000, { usual }, undefined],
  [20, 9000, {}, undefined],
  [300, 9000, { usual, bestIn: ['time'] }, { kind: 'bestTime' }],
  [300, 200_000, { usual, streak: 4 }, { kind: 'streak', days: 4 }],
])('%i moves in %i ms beside %j give %j', (moves, timeMs, record, news) => {
  expect(goodNewsOf({ score: { moves, timeMs }, bestIn: [], ...record })).toEqual(news);
});
