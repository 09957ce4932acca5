import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_HEIGHT, RowWindow } from './row-window.ts';

test('any row of any list can be brought into view, with few rows drawn', () => {
  const list = fc.record({
    total: fc.oneof(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 3_000_000 })),
    rowHeight: fc.integer({ min: 40, max: 90 }),
    room: fc.integer({ min: 270, max: 2000 }),
    place: fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true })),
    from: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  fc.assert(
    fc.property(list, ({ total, rowHeight, room, place, from }) => {
      const view = Math.min(room, total * rowHeight);
      const rows = new RowWindow(total, rowHeight, view);
      const index = Math.round(place * (total - 1));
      const range = rows.height - view;
      const scrolled = Math.min(range, rows.reveal(index, Math.round(from * range)));
      const top = rows.topOf(index, scrolled) - scrolled;

      expect(rows.height).toBeLessThanOrEqual(MAX_HEIGHT);
      expect(top).toBeGreaterThan(-0.01);
      expect(top + rowHeight).toBeLessThan(view + 0.01);
      expect(rows.rowsToDraw(scrolled)).toContain(index);
      expect(rows.rowsToDraw(scrolled).length).toBeLessThan(80);
    }),
  );
});

test('the rows of 100,000 games stand still while the list scrolls', () => {
  const rows = new RowWindow(100_000, 40, 400);
  expect([0, 123_456].map((scrolled) => rows.topOf(5000, scrolled))).toEqual([200_000, 200_000]);
});
