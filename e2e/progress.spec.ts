import { expect, type Locator, type Page } from '@playwright/test';
import { simulate } from '../shared/coach/testing/simulated-players.test-helper.ts';
import { recordOf } from '../shared/coach/testing/study-games.test-helper.ts';
import { deal } from '../shared/puzzle/shuffle.ts';
import { seededRandom } from '../shared/random.ts';
import { DAY_MS } from '../shared/records/days.ts';
import { expectAccessible } from './support/accessibility.ts';
import { queryDatabase } from './support/disk.ts';
import { test } from './support/fixtures.ts';
import { type SeededGame, seedHistory } from './support/seed-history.ts';
import { chooseMenu, reloadWindow, resizeWindow } from './support/window.ts';

const history = (page: Page): Locator => page.getByRole('grid', { name: 'Past games' });
const unfold = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).click();
const activeRow = (page: Page): Locator => history(page).getByRole('row', { selected: true });
const result = (page: Page, label: string): Locator =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: label, exact: true }) })
    .getByRole('cell');

async function expectUncovered(row: Locator): Promise<void> {
  await expect(row).toBeInViewport({ ratio: 0.95 });
  const heading = (await history(row.page()).getByRole('row').first().boundingBox())!;
  expect((await row.boundingBox())!.y).toBeGreaterThan(heading.y + heading.height - 2);
}

async function watchAndReturn(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(history(page)).toBeFocused();
}

test('shows the figures, the chart and the history of each size', async ({ launch, newFolder }) => {
  const par = { moves: 8, shortest: true };
  const small = (ending: SeededGame['ending']): SeededGame => ({ size: '3x3', ending });
  const profile = seedHistory(newFolder(), [
    ...[10, 12, 11, 30, 9].map((seconds) => ({ timeMs: seconds * 1000, moves: seconds * 2, par })),
    { origin: 'easy', timeMs: 1000 },
    ...(['won', 'won', 'won', 'won', 'helped', 'abandoned'] as const).map(small),
  ]);
  const running = await launch({ profile });
  const { page } = running;
  await chooseMenu(running, 'progress');
  await expect(page.getByRole('heading', { name: 'You usually take 11 s' })).toBeVisible();
  await expect(page.locator('[data-trend]')).toHaveCount(0);
  await unfold(page, 'Averages and bests');
  await unfold(page, 'Past games');
  await expect(page.getByRole('definition')).toHaveText([
    '6 5 ranked · 1 practice',
    '2.00 Over 5 ranked wins',
    '3.60× You 28.8 · Shortest 8.0 · Over 5 ranked wins',
  ]);
  await expect(result(page, 'Best')).toHaveText(['00:09.00', '18']);
  await expect(result(page, 'Mean')).toHaveText(['00:14.40', '28.8']);
  await expect(result(page, 'Current average of 5')).toHaveText(['00:11.00', '22.0']);
  await expect(result(page, 'Best average of 12').first()).toHaveAccessibleName('Too few games');
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 6: Practice, 10 moves in 00:01.00/);

  const chart = page.getByRole('slider');
  await chart.press('ArrowLeft');
  await expect(chart).toHaveAttribute('aria-valuetext', / · 30\.00\ss$/);
  await page.getByRole('radio', { name: 'Moves' }).check();
  await expect(chart).toHaveAccessibleDescription(/^The line starts at 20.moves and ends at 18.moves/);
  await expectAccessible(page);

  const size = page.getByLabel('Size', { exact: true });
  await size.selectOption('3x3');
  await expect(result(page, 'Current average of 5')).toHaveText(['DNF', 'DNF']);
  await expect(page.getByText('did not finish')).toBeVisible();
  await expect(result(page, 'Best average of 5')).toHaveText(['00:05.00', '10.0']);
  await expect(page.getByRole('row', { name: 'Game 5: With help (DNF)' })).toBeVisible();
  await page.getByRole('row', { name: 'Game 6: Abandoned (DNF)' }).dblclick();
  await watchAndReturn(page);

  await size.selectOption('5x5');
  await expect(page.getByRole('heading', { name: 'No games on 5×5 yet' })).toBeVisible();
  await expectAccessible(page);
});

test('says what has changed and what is cured, and leads to what is next', async ({ launch, newFolder }) => {
  const random = seededRandom(3);
  const games = Array.from({ length: 10 }, (_, index): SeededGame => {
    const isEarly = index < 5;
    const game = simulate(isEarly ? 'trapping' : 'steady', deal({ width: 4, height: 4 }, random), random);
    const { start, log } = recordOf({ ...game, delays: game.delays.map((ms) => (isEarly ? 2 * ms : ms)) });
    return { played: { start, log }, finishedAt: Date.now() - 3 * (9 - index) * DAY_MS };
  });
  const running = await launch({ profile: seedHistory(newFolder(), games) });
  const { page } = running;
  await chooseMenu(running, 'progress');
  await expect(page.locator('[data-trend="better"]')).toHaveText(
    [/^\d+\ss faster than 3 weeks ago$/, 'Cured: you no longer trap the corner.'],
    { timeout: 60_000 },
  );
  await expect(page.getByRole('region', { name: 'Advice' })).toContainText('You can save most in row');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Practise: / }).click();
  await expect(page.locator('drill-screen [data-tile]').first()).toBeVisible({ timeout: 60_000 });
});

test('a player who stops is sent to Keep moving', async ({ launch, newFolder }) => {
  const random = seededRandom(3);
  const games = Array.from({ length: 5 }, (): SeededGame => {
    const { start, log } = recordOf(simulate('pausing', deal({ width: 4, height: 4 }, random), random));
    return { played: { start, log } };
  });
  const running = await launch({ profile: seedHistory(newFolder(), games) });
  const { page } = running;
  await chooseMenu(running, 'progress');
  const advice = page.getByRole('region', { name: 'Advice' });
  await expect(advice).toContainText('You stop most in row 2', { timeout: 60_000 });
  await advice.getByRole('button', { name: 'Practise: The second row' }).click();
  await expect(page.locator('.drill-note')).toContainText('do not stop');
});

test('a very long history shows its upgrade, and then has every row in reach', async ({ launch }) => {
  const running = await launch();
  const { page, profile } = running;

  await test.step('the upgrade shows how far it has come', async () => {
    // It may last only a moment, so the window itself keeps watch for it from its start.
    await page.addInitScript(() => {
      window.bars = [];
      new MutationObserver(() => {
        const bar = document.querySelector('progress');
        if (bar?.checkVisibility()) window.bars.push(`${bar.ariaLabel} ${bar.value}`);
      }).observe(document, { subtree: true, childList: true, attributeFilter: ['value'] });
    });
    seedHistory(
      profile,
      Array.from({ length: 1200 }, (_, index) => ({ moves: 2, timeMs: 10 * (index + 1) })),
    );
    await reloadWindow(running);
    expect(await page.evaluate(() => window.bars)).toContainEqual(
      expect.stringMatching(/^Bringing your games over.* 0\.\d*[1-9]/),
    );
    await expect(page.getByRole('progressbar')).toHaveCount(0);
  });

  // Copies of the last game, each 10 ms slower, since the upgrade of so many would take half a minute.
  queryDatabase(
    profile,
    `WITH RECURSIVE later (n) AS (SELECT 1201 UNION ALL SELECT n + 1 FROM later WHERE n < 120000)
     INSERT INTO games (id, size, outcome, name, moves, time_ms, finished_at, origin, removed, player)
     SELECT 'copy-' || n, size, outcome, name, moves, 10 * n, finished_at + n, origin, removed, player
     FROM later, (SELECT * FROM games WHERE id = 'game-1199' LIMIT 1)`,
  );
  await resizeWindow(running, 'smallest');
  await chooseMenu(running, 'progress');
  await expect(page.locator('.overview [data-trend="worse"]')).toContainText('slower than', {
    timeout: 60_000,
  });
  await unfold(page, 'Past games');
  const grid = history(page);
  await expect(grid).toHaveAttribute('aria-rowcount', '120001', { timeout: 60_000 });
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 120,000: Ranked, 2 moves in 20:00.00/);

  await grid.press('End');
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 1: Ranked, 2 moves in 00:00.01/);
  await expect(activeRow(page)).toHaveAttribute('aria-rowindex', '120001');
  await expect(activeRow(page)).toBeInViewport({ ratio: 0.95 });
  await expect(grid).toHaveAttribute('aria-activedescendant', (await activeRow(page).getAttribute('id'))!);
  await grid.press('ArrowUp');
  await grid.press('Enter');
  await watchAndReturn(page);
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 2:/);
  await expect(activeRow(page)).toBeInViewport({ ratio: 0.95 });

  await grid.evaluate((box) => box.scrollTo(0, (box.scrollHeight - box.clientHeight) / 2));
  await expect(page.getByRole('row', { name: 'Game 60,000: Ranked, 2 moves in 10:00.00' })).toBeInViewport();
  expect(await grid.getByRole('row').count()).toBeLessThan(80);
  expect(await grid.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 2:/);
  await expect(grid).toHaveAttribute('aria-activedescendant', (await activeRow(page).getAttribute('id'))!);
  await grid.press('ArrowUp');
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 3:/);
  await expect(activeRow(page)).toBeInViewport({ ratio: 0.95 });
  for (let press = 0; press < 10; press++) await grid.press('PageUp');
  await expect(activeRow(page)).toHaveAccessibleName(/^Game \d\d+: Ranked/);
  await expectUncovered(activeRow(page));
  await grid.press('Home');
  await expect(activeRow(page)).toHaveAccessibleName(/^Game 120,000:/);
  await expect(activeRow(page)).toBeInViewport({ ratio: 0.95 });
});
