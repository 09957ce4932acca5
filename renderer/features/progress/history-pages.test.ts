import { expect, test } from 'vitest';
import type { GameSummary } from '../../../shared/records/game-summary.ts';
import { HistoryPages } from './history-pages.ts';

function history() {
  const offsets: number[] = [];
  const pages = new HistoryPages(100_000, (offset, count) => {
    offsets.push(offset);
    return Promise.resolve(Array.from({ length: count }, (_, n) => ({ id: `${offset + n}` }) as GameSummary));
  });
  return { pages, offsets };
}

test('a drag reads the pages where it starts and ends, and none between', async () => {
  const { pages, offsets } = history();
  await Promise.all([[0], [20_000], [40_000], [99_899, 99_900]].map((rows) => pages.want(rows)));
  expect(offsets).toEqual([0, 99_800, 99_900]);
  expect(pages.at(99_999)?.id).toBe('99999');
  expect((await pages.fetch(20_001))?.id).toBe('20001');
});

test('pages left far behind are dropped, but not one that is still wanted', async () => {
  const { pages } = history();
  for (let row = 100; row < 5000; row += 100) await pages.want([0, row]);
  expect([0, 100, 4900].map((row) => pages.at(row)?.id)).toEqual(['0', undefined, '4900']);
});
