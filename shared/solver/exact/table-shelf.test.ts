import { expect, test } from 'vitest';
import { finish } from '../search.ts';
import { TableShelf } from './table-shelf.ts';

test('better tables come one grade at a time, only for long searches, and the large ones can be dropped', () => {
  const shelf = new TableShelf({ width: 4, height: 4 });
  const largestGroup = (nodes) => finish(shelf.tablesFor(nodes)).groups[0].length;
  expect([0, 1e6, 1e9, 0, 2e7].map(largestGroup)).toEqual([5, 5, 6, 6, 6]);

  expect(shelf.tablesFor(1e9).next()).toMatchObject({ done: false, value: { activity: 'tables' } });
  // A quick search does not wait for a build that another one began.
  expect(shelf.tablesFor(0).next().done).toBe(true);
  shelf.releaseLarge();
  expect(largestGroup(0)).toBe(6);
});
