import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownPlace, placeWindow, resizedOn, scaledSize, smallestOn, widenedSize } from './placement.ts';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 728 };
const MONITOR = { x: -1920, y: -200, width: 1920, height: 1040 };

test('a first window is centred, and no taller than the screen', () => {
  const width = process.platform === 'win32' ? 616 : 600;
  expect(placeWindow(null, [LAPTOP, MONITOR])).toEqual({ x: (1366 - width) / 2, y: 0, width, height: 728 });
});

test.each([566, 480])('a work area %i high holds the window, and its least size', (height) => {
  const screen = { x: 0, y: 0, width: 1093, height };
  expect(placeWindow({ x: 0, y: 0, width: 420, height: 600 }, [screen])).toMatchObject({ y: 0, height });
  expect(smallestOn([MONITOR, screen]).height).toBeLessThanOrEqual(height);
});

test('a place on a second screen is kept while that screen is there', () => {
  const place = { x: -1500, y: -100, width: 700, height: 650 };
  expect(placeWindow(place, [LAPTOP, MONITOR])).toEqual(place);
  expect(placeWindow(place, [LAPTOP])).toEqual({ x: 333, y: 39, width: 700, height: 650 });
});

test('any remembered place ends wholly on one screen', () => {
  const [at, extent] = [fc.integer({ min: -4000, max: 4000 }), fc.integer({ min: 1, max: 4000 })];
  fc.assert(
    fc.property(fc.record({ x: at, y: at, width: extent, height: extent }), (remembered) => {
      const { x, y, width, height } = placeWindow(remembered, [LAPTOP, MONITOR]);
      return [LAPTOP, MONITOR].some(
        (on) => x >= on.x && y >= on.y && x + width <= on.x + on.width && y + height <= on.y + on.height,
      );
    }),
  );
});

test.each([728, 1040, 2120])(
  'a window grows with its text on a screen %i high, and comes back as it was',
  (height) => {
    const screen = { x: 0, y: 0, width: 1920, height };
    const usual = placeWindow(null, [screen]);
    const scales = [1, 1.25, 1.5, 1.75, 2, 1.75, 1.5, 1.25, 1];
    const windows = [usual];
    for (const [step, scale] of scales.slice(1).entries())
      windows.push(resizedOn(screen, windows[step], scaledSize(screen, windows[step], scales[step], scale)));
    const largest = windows[4];
    expect(largest.width).toBeGreaterThanOrEqual(1200);
    expect(largest.height).toBeGreaterThanOrEqual(Math.min(height, 2 * 773));
    for (const window of windows) expect(placeWindow(window, [screen])).toEqual(window);
    expect(windows.at(-1)).toMatchObject({ width: usual.width, height: usual.height });
  },
);

test('a window is widened only if it is too narrow for a panel and its screen is not', () => {
  const usual = placeWindow(null, [MONITOR]);
  expect(widenedSize(MONITOR, usual, 1)).toEqual({ width: expect.closeTo(1145, -2), height: usual.height });
  expect(widenedSize({ width: 1024, height: 1000 }, usual, 1)?.width).toBe(1024);
  expect(widenedSize({ width: 900, height: 1000 }, usual, 1)).toBeUndefined();
  expect(widenedSize(MONITOR, { width: 1000, height: 700 }, 1)).toBeUndefined();
  expect(widenedSize(MONITOR, { width: 1000, height: 700 }, 2)?.width).toBeGreaterThan(1792);
});

test('a widened window has its old size wherever it is moved, until the player resizes it', () => {
  const own = { x: 0, y: 50, width: 600, height: 800 };
  const wide = { ...own, width: 1137 };
  expect(ownPlace(wide, { own, wide })).toEqual(own);
  expect(ownPlace({ ...wide, x: 90, width: 1138 }, { own, wide })).toEqual({ ...own, x: 90 });
  expect(ownPlace({ ...wide, height: 700 }, { own, wide })).toEqual({ ...wide, height: 700 });
});
