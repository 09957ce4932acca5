import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from '../../../shared/ipc.ts';
import { slideAll } from '../../../shared/puzzle/board.ts';
import { drawnBoard, humanSolution, openBestScores } from '../../support/play.ts';
import { sendKeys, wander } from './keys.ts';
import { KEYS_PER_SECOND } from './responsiveness.ts';
import type { Open } from './subjects.ts';

const HINTS = 10;
const LONGEST_GAME_SECONDS = 100;

/** Gives each step of a review's controls time to be drawn. */
async function pressEach({ page }: Open, keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(500);
  }
}

/**
 * A game that begins with `aimlessMoves`, its name, its review and replay, and hints in the next.
 * It waits by plain selectors: a search by role would itself be a long task in the window.
 */
export async function playSignReviewAndHint(open: Open, aimlessMoves: number): Promise<void> {
  const { page } = open;
  const start = await drawnBoard(page);
  const aimless = wander(start, aimlessMoves);
  const moves = [...aimless, ...humanSolution(slideAll(start, aimless)!)];
  await sendKeys(open, moves, Math.max(KEYS_PER_SECOND, moves.length / LONGEST_GAME_SECONDS));
  await page.locator('dialog[open]').waitFor();
  await page.keyboard.type('Ada\n');
  await openBestScores(page);
  await page.locator('table').waitFor();
  await page.keyboard.press('Escape');

  await page.locator('play-toolbar button', { hasText: 'Review' }).click();
  await page.locator('review-page > button').click();
  await page.locator('line-chart').waitFor();
  await page.locator('game-details summary').click();
  await pressEach(open, ['End', 'Home']);
  for (const leadsOn of ['game-details details > button', '.watch-actions button:last-child']) {
    await page.locator(leadsOn).first().click();
    await pressEach(open, ['End', 'Home', 'Space', 'Space', 'Escape']);
  }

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

/** Wins ranked 3×3 games, whose Shortest is then worked out, and signs those that enter the top 10. */
export async function winGames(open: Open, count: number): Promise<void> {
  const { page } = open;
  for (let game = 0; game < count; game++) {
    const before = await topIds(open);
    await sendKeys(open, humanSolution(await drawnBoard(page)), 500);
    await page.locator('.result').waitFor();
    if ((await topIds(open)) !== before) {
      await page.locator('dialog[open] input').fill('Ada');
      await page.keyboard.press('Enter');
      await openBestScores(page);
      await page.locator('table').waitFor();
    }
    await page.keyboard.press('F2');
  }
}
