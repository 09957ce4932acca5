import { expect, type Page } from '@playwright/test';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { solveAtHumanPace } from './support/past-games.ts';
import { drawnBoard, humanSolution } from './support/play.ts';
import { profileWith, storedText } from './support/profile.ts';
import { chooseMenu, clipboardText, resizeWindow } from './support/window.ts';
import { layoutFaults } from './tour/layout-faults.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const times = (page: Page) => page.getByTestId('solve-time');
const pageWidth = (page: Page) => page.evaluate(() => innerWidth);

async function solveSingles(running: Running, count: number) {
  const { page } = running;
  for (let solved = 1; solved <= count; solved++) {
    await page.keyboard.press('Space');
    await expect(page.getByTestId('moves')).toHaveText('0');
    await solveAtHumanPace(running);
    await expect(times(page)).toHaveCount(solved);
  }
}

test('the room widens the window, sets a Target, and has its own keys', async ({ launch, newFolder }) => {
  const settings = { picture: 'reef', colours: 'grids', hoverControl: true } as const;
  const running = await launch({ profile: profileWith(newFolder(), settings) });
  const { page } = running;
  const ownWidth = await pageWidth(page);
  const board = page.locator('.play-area .board');
  const target = page.getByTestId('target');

  await test.step('it has numbers and colours, whatever the picture', async () => {
    await chooseMenu(running, 'speed');
    await expect(page.getByText('Finish 5 more solves to get a Target.')).toBeVisible();
    await expect(board).toHaveAttribute('data-colours', 'fringe');
  });

  await test.step('hover goes on along the frame', async () => {
    const gapCell = async () => (await drawnBoard(page)).tiles.indexOf(0);
    const cells = (await board.locator('.cells').boundingBox())!;
    const x = (column: number) => cells.x + ((column + 0.5) * cells.width) / 4;
    const y = (row: number) => cells.y + ((row + 0.5) * cells.height) / 4;
    const gap = await gapCell();
    await page.mouse.move(x(gap % 4), y(gap >> 2));
    await page.mouse.move(x(1), y(0));
    await page.mouse.move(x(1), cells.y - 4);
    await page.mouse.move(x(2), cells.y - 4);
    await page.mouse.move(x(2), y(0));
    await page.mouse.move(x(2), y(1));
    await expect.poll(gapCell).toBe(6);
    // A slip of the finger ends no solve.
    await page.keyboard.press('-');
    await page.mouse.move(0, 0);
    expect(await gapCell()).toBe(6);
    await page.keyboard.press('Space');
    await button(page, 'Remove solve 1').click();
    await expect(times(page)).toHaveCount(0);
    // The removal's notice leaves the game's buttons and the averages free.
    const notice = (await page.locator('.notice').boundingBox())!;
    const home = (await button(page, 'Home').boundingBox())!;
    const averages = (await page.locator('speed-panel .averages').boundingBox())!;
    expect(notice.x).toBeGreaterThan(home.x + home.width);
    expect(notice.y).toBeGreaterThan(averages.y + averages.height);
  });

  await test.step('five solves give a Target, which can be changed', async () => {
    await solveSingles(running, 5);
    await expect(page.locator('speed-panel .splits').first()).toHaveText(/^\s*(\d+\.\d\s+){3,4}$/);
    await expect(target).toContainText(/gain most time in (row|column)/);
    await button(page, /^Target: \d+ s$/).click();
    await page.getByRole('combobox').selectOption({ label: '7 s: 89 moves, 12.7 a second' });
    await button(page, 'Set').click();
    await expect(target).toContainText(/Target: 7 s[^]*→ 12\.7[^]*Speedsliding Atlas/);
    await expect(target).toHaveAttribute('data-advice', 'pace');
    await expectAccessible(page);
    expect(await layoutFaults(page)).toEqual([]);
  });

  await test.step('Practise and the trainer are one click away', async () => {
    await target.getByRole('button', { name: /^Practise: / }).click();
    await expect(page.locator('.drill-note')).toContainText('Meet the Goal first.');
    await page.keyboard.press('Escape');
    await button(page, 'Trainer').click();
    await page.getByRole('radio', { name: 'Keep moving' }).check();
    await button(page, 'The last two rows').click();
    await expect(page.locator('.drill-note')).toContainText('do not stop');
    await solveAtHumanPace(running);
    await expect(page.getByRole('heading', { name: 'No stops!' })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
  });

  await test.step('Restart retries the last board as practice, also once the next is dealt', async () => {
    await page.keyboard.press('Space');
    const start = formatBoard(await drawnBoard(page));
    await solveAtHumanPace(running);
    await expect(times(page)).toHaveCount(6);
    await page.keyboard.press('Space');
    await button(page, 'Restart').click();
    await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe(start);
    await solveAtHumanPace(running);
    await expect(page.locator('result-card .result')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(times(page)).toHaveCount(6);
  });

  await test.step('a relay is reviewed, shared and spoken as a whole', async () => {
    await page.keyboard.press('-');
    await button(page, '3×3 · Speed').click();
    await page.getByLabel('Event').selectOption({ label: 'Relay' });
    await button(page, 'Play').click();
    await expect(page.getByText('Board 1 of 2')).toBeVisible();
    const first = await drawnBoard(page);
    await solveAtHumanPace(running);
    await expect(page.getByText('Board 2 of 2')).toBeVisible();
    const moves = humanSolution(first).length + humanSolution(await drawnBoard(page)).length;
    await solveAtHumanPace(running);
    const result = `3×3 Relay: ${moves} moves in ${await times(page).innerText()}`;
    await expect(page.locator('body > [role="status"]')).toContainText(result);
    await button(page, 'Share').click();
    await expectAccessible(page);
    await button(page, 'Copy the result').click();
    await expect.poll(() => clipboardText(running)).toContain(result);
    expect(await clipboardText(running)).toContain(formatBoard(first));
    await button(page, 'Review').click();
    await page
      .getByRole('dialog', { name: result })
      .getByRole('button', { name: 'Review: Board 1 of 2' })
      .click();
    await expect(page.locator('review-page')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the width is only lent, until the player resizes the window', async () => {
    const wide = await pageWidth(page);
    await expect
      .poll(() => JSON.parse(storedText(running.profile, 'settings.json')).window?.width)
      .toBeLessThan(wide);
    await chooseMenu(running, 'speed');
    await expect.poll(() => pageWidth(page)).toBe(ownWidth);
    await page.getByRole('dialog').press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    // A maximised window gets its width once it is restored.
    await running.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].maximize());
    await expect.poll(() => pageWidth(page)).toBeGreaterThan(ownWidth);
    await chooseMenu(running, 'speed');
    await expect(page.locator('speed-panel')).toBeVisible();
    await running.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].unmaximize());
    await expect.poll(() => pageWidth(page)).toBe(wide);
    await resizeWindow(running, [950, 640]);
    await chooseMenu(running, 'speed');
    await expect(board).toHaveAttribute('data-set', 'picture');
    expect(await pageWidth(page)).toBe(950);
  });
});
