import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type axeCore from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The dark theme changes only colours, so the other rules could find nothing new in it. */
const RULES = { light: WCAG_22_AA, dark: ['color-contrast', 'link-in-text-block'] };
const AXE_FILE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

declare const axe: typeof axeCore;

/** Runs axe on what the window shows now, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe takes several times as long as a run, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(readFileSync(AXE_FILE, 'utf8'));
  for (const [colorScheme, runOnly] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme: colorScheme as keyof typeof RULES });
    const found = await page.evaluate(async (rules) => {
      const { violations } = await axe.run({ runOnly: rules, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    }, runOnly);
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
