import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Language } from '../../shared/i18n/languages.ts';
import type { Running } from '../support/launch.ts';
import { layoutFaults } from './layout-faults.ts';
import { walkTour } from './walk.ts';

const SCROLLER = 'dialog[open], body:not(:has(dialog[open], :popover-open)) .screen:not([hidden])';

/** Playwright's own screenshot crops a zoomed window. */
export async function capture(page: Page, path: string): Promise<void> {
  const protocol = await page.context().newCDPSession(page);
  const { data } = await protocol.send('Page.captureScreenshot');
  await protocol.detach();
  writeFileSync(path, data, 'base64');
}

/** One picture for each screenful. */
async function photograph(page: Page, stem: string): Promise<void> {
  const [tops, start] = await page.evaluate((selector) => {
    const { scrollHeight = 1, clientHeight = 1, scrollTop = 0 } = document.querySelector(selector) ?? {};
    const step = 0.85 * clientHeight;
    const count = 1 + Math.ceil((scrollHeight - clientHeight - 1) / step);
    return [Array.from({ length: Math.max(1, count) }, (_, index) => index * step), scrollTop] as const;
  }, SCROLLER);
  if (tops.length === 1) return capture(page, `${stem}.png`);
  const scroll = (top: number): Promise<void> =>
    page.locator(SCROLLER).evaluate((scroller, to) => scroller.scrollTo(0, to), top);
  for (const [index, top] of tops.entries()) {
    await scroll(top);
    await capture(page, `${stem}-${index + 1}.png`);
  }
  await scroll(start);
}

/** Writes the whole tour into `folder`, and prints the layout faults that it meets. */
export async function photographTour(running: Running, language: Language, folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await walkTour(running, language, async ({ name }, index) => {
    await running.page.mouse.move(0, 0);
    for (const fault of await layoutFaults(running.page)) console.log(`${name}: ${fault}`);
    await photograph(running.page, join(folder, `${String(index + 1).padStart(2, '0')}-${name}`));
  });
}
