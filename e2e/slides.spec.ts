import { expect, type Page } from '@playwright/test';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, pressMoves, tile } from './support/play.ts';
import { chooseMenu, giveBoard } from './support/window.ts';

test.use({ isLean: false });

/** Places are in cells from the board's left edge. */
interface Slide {
  readonly tile: number;
  readonly from: number;
  readonly to: number;
  readonly durationMs: number;
}

/** Solved but for its first three tiles, so that moves along the bottom row never win. */
function nearlySolved(side: number): string {
  const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
  tiles.splice(0, 3, 2, 3, 1);
  return formatBoard({ width: side, height: side, tiles });
}

/** Stops the page's animations, so that only `nextSlides` moves them on. Returns the way to let them run again. */
async function stopTime(page: Page) {
  await drawnBoard(page);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** The slides that have just begun. Then lets `thenMs` pass for every slide. */
function nextSlides(page: Page, thenMs: number): Promise<{ begun: Slide[]; places: Record<number, number> }> {
  return page.evaluate((passingMs) => {
    const begun: Slide[] = [];
    const places: Record<number, number> = {};
    for (const element of document.querySelectorAll<HTMLElement>('[data-tile]')) {
      const number = Number(element.dataset.tile);
      const place = (): number => new DOMMatrix(getComputedStyle(element).transform).e / element.offsetWidth;
      for (const slide of element.getAnimations()) {
        const from = place();
        const elapsedMs = Number(slide.currentTime);
        const durationMs = Number(slide.effect!.getComputedTiming().endTime);
        const to = Number(/translate\((\d+)%/.exec(element.style.transform)![1]) / 100;
        if (elapsedMs === 0) begun.push({ tile: number, from, to, durationMs });
        slide.currentTime = elapsedMs + passingMs;
      }
      places[number] = place();
    }
    return { begun, places };
  }, thenMs);
}

test('every move slides on from where the tile is drawn', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  for (const side of [4, 10])
    for (const [animation, fullMs] of [
      ['Normal', 100],
      ['Fast', 50],
    ] as const)
      await test.step(`${side}×${side}, ${animation}`, async () => {
        await giveBoard(running, nearlySolved(side));
        await chooseMenu(running, 'settings');
        await page.getByLabel('Animation').selectOption(animation);
        await page.keyboard.press('Escape');
        const runTime = await stopTime(page);

        let { places } = await nextSlides(page, 0);
        for (const movesPerSecond of [12, 20, 30])
          for (const move of 'RLRLRRRLLL') {
            await pressMoves(page, move);
            const next = await nextSlides(page, 1000 / movesPerSecond);
            expect(next.begun).toHaveLength(1);
            const [{ tile: moved, from, to, durationMs }] = next.begun;
            expect(from).toBeCloseTo(places[moved], 2);
            expect(Math.sign(to - from)).toBe(move === 'R' ? 1 : -1);
            // A tile that turns back has less far to go, and takes less time, but is never faster.
            expect(durationMs).toBeGreaterThan(fullMs * Math.abs(to - from) - 1);
            places = next.places;
          }

        await nextSlides(page, fullMs);
        const firstOfRow = side * (side - 1) + 1;
        const { x, y, width, height } = (await tile(page, firstOfRow).boundingBox())!;
        await page.mouse.click(x + width / 2, y + height / 2);
        expect((await nextSlides(page, 0)).begun).toEqual(
          Array.from({ length: side - 1 }, (_, column) => ({
            tile: firstOfRow + column,
            from: column,
            to: column + 1,
            durationMs: fullMs,
          })),
        );
        await runTime();
      });
});
