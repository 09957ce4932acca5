import { expect, type Page } from '@playwright/test';
import axeCore from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

declare const axe: typeof axeCore;

/** Runs axe on what the window shows now, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe takes several times as long as a run, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axeCore.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (runOnly) => {
      const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, WCAG_22_AA);
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
