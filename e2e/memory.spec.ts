import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { chooseMenu } from './support/window.ts';

test('a closed page is let go', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  const profiler = await page.context().newCDPSession(page);
  await page.evaluate(() => (window.closedPages = []));
  for (const command of ['bestScores', 'progress', 'bestScores', 'progress']) {
    await chooseMenu(running, command);
    // No locator: Playwright keeps the elements that it has found.
    await page.waitForFunction(() => document.querySelector('.page-body > *')?.hasUpdated);
    await page.evaluate(() => window.closedPages.push(new WeakRef(document.querySelector('.page-body > *'))));
    await page.keyboard.press('Escape');
  }
  const kept = async () => {
    await profiler.send('HeapProfiler.collectGarbage');
    // The browser itself may hold on to the latest.
    return page.evaluate(() => window.closedPages.slice(0, -1).filter((each) => each.deref()).length);
  };
  await expect.poll(kept).toBe(0);
});
