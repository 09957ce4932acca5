import type { Running } from '../../support/launch.ts';

/** A row of the history whose game has been read. */
const FILLED_ROW = 'history-list [data-outcome]';
const SCROLLED_FRAMES = 240;

/** From the menu's click to the frame after the sentence and the chart are in place. */
export async function openProgress({ app, page }: Running): Promise<{ openMs: number; mainCpuMs: number }> {
  const watch = await page.evaluateHandle(
    (selector) => ({
      shownAt: new Promise<number>((resolve) => {
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        }).observe(document.body, { childList: true, subtree: true, attributes: true });
      }),
    }),
    'progress-page line-chart .series',
  );
  const begun = await app.evaluate(({ Menu }) => {
    const now = { at: Date.now(), usage: process.cpuUsage() };
    Menu.getApplicationMenu()?.getMenuItemById('progress')?.click();
    return now;
  });
  const openMs = (await watch.evaluate(({ shownAt }) => shownAt)) - begun.at;
  const { user, system } = await app.evaluate((_, before) => process.cpuUsage(before), begun.usage);
  return { openMs, mainCpuMs: (user + system) / 1000 };
}

/** Scrolls on every frame: first as a wheel does, then to the end as a dragged scroll bar does. */
export async function scrollHistory({ page }: Running): Promise<{ frameMs: number; taskMs: number }> {
  // The advice first studies the latest games, which is no part of scrolling.
  await page.locator('coach-advice .advice').waitFor();
  await page.getByRole('button', { name: 'Past games' }).click();
  await page.locator(FILLED_ROW).first().waitFor();
  return page.evaluate(async (frames) => {
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    const grid = document.querySelector('history-list [role="grid"]')!;
    grid.scrollIntoView();
    await nextFrame();
    let frameMs = 0;
    let taskMs = 0;
    let last = await nextFrame();
    new PerformanceObserver((tasks) => {
      taskMs = Math.max(taskMs, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    for (let frame = 0; frame < frames; frame++) {
      grid.scrollTop += frame < frames / 2 ? 120 : grid.scrollHeight / (frames / 2);
      const now = await nextFrame();
      frameMs = Math.max(frameMs, now - last);
      last = now;
    }
    return { frameMs, taskMs };
  }, SCROLLED_FRAMES);
}
