import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from '../../../shared/ipc.ts';
import { drawnBoard, humanSolution } from '../../support/play.ts';
import { sendKeys } from './keys.ts';
import { KEYS_PER_SECOND } from './responsiveness.ts';
import type { Open } from './subjects.ts';

const HINTS = 10;

/** Waits by plain selectors: a search by role would itself be a long task in the window. */
export async function playSignReviewAndHint(open: Open): Promise<void> {
  const { page } = open;
  await sendKeys(open, humanSolution(await drawnBoard(page)), KEYS_PER_SECOND);
  await page.locator('dialog[open]').waitFor();
  await page.keyboard.type('Ada\n');
  await page.locator('table').waitFor();
  await page.keyboard.press('Escape');

  await page.locator('play-toolbar button', { hasText: 'Review' }).click();
  await page.locator('.page svg path').last().waitFor({ state: 'attached' });
  await sleep(5000);

  await page.keyboard.press('F2');
  for (let hint = 0; hint < HINTS; hint++) {
    await page.keyboard.press('h');
    await page.locator('[data-hint]').click();
  }
}

function topIds({ page }: Open): Promise<string> {
  return page.evaluate(async () => {
    const { fifteen } = window as unknown as { fifteen: Bridge };
    const tables = await Promise.all(
      (['moves', 'time'] as const).map((order) => fifteen.topScores({ size: '3x3', order })),
    );
    return tables.flatMap((scores) => scores.map(({ id }) => id)).join();
  });
}

/** Wins ranked 3×3 games through to their par, and signs those that enter the top 10. */
export async function winGames(open: Open, count: number): Promise<void> {
  const { page } = open;
  for (let game = 0; game < count; game++) {
    const before = await topIds(open);
    await sendKeys(open, humanSolution(await drawnBoard(page)), 500);
    await page.locator('.result-extras', { hasText: 'shortest' }).waitFor();
    if ((await topIds(open)) !== before) {
      await page.locator('dialog[open] input').fill('Ada');
      await page.keyboard.press('Enter');
      await page.locator('table').waitFor();
    }
    await page.keyboard.press('F2');
  }
}
