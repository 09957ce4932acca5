import { expect, type Page } from '@playwright/test';
import { loadCatalogue } from '../../shared/i18n/catalogue.ts';
import type { Language } from '../../shared/i18n/languages.ts';
import type { Running } from '../support/launch.ts';
import type { Stop, Tour } from './stop.ts';
import { STOPS } from './stops.ts';

/** A guard against hangs: the solver may have to build its tables first. */
const LONG_WAIT = { timeout: 90_000 };

/** Waits for boards to be measured, for every animation that has an end, and for every image. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    // Observers report in the order of their making, so this one follows the boards'. A test's clock cannot stop it.
    await new Promise<void>((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled([
      ...ending.map(({ finished }) => finished),
      ...Array.from(document.images, (image) => image.decode()),
    ]);
  });
}

/** Dismisses a dialog or menu by Esc, and expects the focus back where it was. */
async function dismiss(page: Page, stop: Stop): Promise<void> {
  const overlay = page.locator('dialog, :popover-open');
  if ((await overlay.count()) === 0) return;
  const opener = await page.evaluateHandle(() => Reflect.get(window, 'lastFocusOnScreen') as Element);
  await page.keyboard.press('Escape');
  await overlay.waitFor({ state: 'detached' });
  const hasReturned = (): Promise<boolean> =>
    opener.evaluate((element) =>
      element.checkVisibility()
        ? element === document.activeElement
        : document.activeElement !== document.body,
    );
  await expect.poll(hasReturned, { message: `the focus returns from ${stop.name}`, ...LONG_WAIT }).toBe(true);
}

/** Takes an app that has just started on `tourProfile` to every stop, and calls `visit` at each. */
export async function walkTour(
  running: Running,
  language: Language,
  visit: (stop: Stop, index: number) => Promise<void>,
): Promise<void> {
  const { page } = running;
  const tour: Tour = { ...running, words: await loadCatalogue(language) };
  page.setDefaultTimeout(LONG_WAIT.timeout);
  await page.evaluate(() =>
    addEventListener('focusout', ({ target }) => {
      if (!(target as Element).closest('dialog, [popover]')) Reflect.set(window, 'lastFocusOnScreen', target);
    }),
  );
  for (const [index, stop] of STOPS.entries()) {
    try {
      await (await stop.reach(tour)).waitFor();
    } catch (cause) {
      throw new Error(`The tour did not reach ${stop.name}`, { cause });
    }
    await settle(page);
    await visit(stop, index);
    await dismiss(page, stop);
  }
}
