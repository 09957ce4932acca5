import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { winGame } from './support/play.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, choosePuzzle, resizeWindow } from './support/window.ts';

const rows = (page: Page): Locator => page.locator('tbody tr');
const column = (page: Page, number: number): Locator => rows(page).locator(`td:nth-child(${number})`);
const names = (page: Page): Locator => column(page, 2);
const actions = (page: Page, rank: number): Locator =>
  page.getByRole('button', { name: `Actions for No. ${rank}`, exact: true });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function enterName(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('shows each size in both orders, with pars and replays', async ({ launch, newFolder }) => {
  const profile = seedHistory(newFolder(), [
    { name: 'Ann', moves: 20, timeMs: 61_239, par: { moves: 2, shortest: true } },
    { name: '', moves: 30, timeMs: 9000, par: { moves: 8, shortest: false } },
    { name: 'Cy', moves: 40, timeMs: 30_000 },
    { super15: 'Вася', moves: 25 },
    { name: 'Practised', moves: 4, origin: 'easy' },
    { name: 'Oblong', size: '4x2' },
  ]);
  const running = await launch({ profile, timeZone: 'UTC' });
  const { page } = running;
  await chooseMenu(running, 'bestScores');
  // A game with no name goes to the name last used.
  await expect(names(page)).toHaveText(['Ann', 'Вася', 'Oblong', 'Cy']);
  await expect(rows(page).first()).toHaveAccessibleName(/^1 Ann 20 2 01:01.23 Jan 1[56], 2026/);
  await expect(rows(page).nth(1)).toHaveAccessibleName(/^2 Вася 25 Not known Not known Not known/);
  // Cy's Shortest was missing: the page works it out, and it is kept.
  await expect(column(page, 4)).toHaveText(['2', '–', '≤8', '2']);
  await expect(column(page, 4).nth(2)).toHaveAccessibleName('At most 8');
  const stored = await page.evaluate(() => window.fifteen.topScores({ size: '4x4', order: 'moves' }));
  expect(stored[3].par).toEqual({ moves: 2, shortest: true });

  await actions(page, 2).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Rename…', 'Remove']);
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(actions(page, 2)).toBeFocused();

  await page.getByRole('radio', { name: 'Fewest moves' }).press('ArrowRight');
  await expect(names(page)).toHaveText(['Oblong', 'Cy', 'Ann']);
  await expect(page.locator('.podium > div')).toHaveText([
    /Cy\s+00:30.00\s+2/,
    /Oblong\s+00:09.00\s+1/,
    /Ann\s+01:01.23\s+3/,
  ]);
  await actions(page, 2).press('Enter');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await press(page, 'Escape');
  await expect(actions(page, 2)).toBeFocused();

  const size = page.getByLabel('Size', { exact: true });
  await expect(size.getByRole('option')).toHaveText(['4×2', '3×3', '4×4', '5×5']);
  await expect(size).toHaveValue('4x4');
  await size.selectOption('4x2');
  await expect(names(page)).toHaveText(['Oblong']);
  await size.selectOption('3x3');
  await expect(page.getByRole('heading', { name: 'No scores on 3×3 yet' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play 3×3' }).click();
  await expect(page.locator('[data-tile]')).toHaveCount(8);
});

test('renames, removes, clears and restores by keyboard', async ({ launch, newFolder }) => {
  const players = Array.from('ABCDEFGHIJK', (name, index) => ({ name, moves: 10 + 2 * index }));
  const running = await launch({
    profile: seedHistory(newFolder(), [...players, { name: 'Z', size: '3x3' }]),
  });
  const { page } = running;
  await chooseMenu(running, 'bestScores');

  await actions(page, 1).press('Enter');
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(page.getByRole('textbox')).toHaveValue('A');
  await page.getByRole('textbox').fill('Ada');
  await press(page, 'Enter');
  await page.getByRole('button', { name: 'Rename player' }).press('Enter');
  await expect(actions(page, 1)).toBeFocused();

  await actions(page, 2).press('Enter');
  await press(page, 'ArrowUp', 'Enter');
  const remaining = ['Ada', ...Array.from('CDEFGHIJK')];
  await expect(names(page)).toHaveText(remaining);
  await expect(actions(page, 2)).toBeFocused();

  const more = page.getByRole('button', { name: 'More actions' });
  await more.press('Enter');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'No scores on 4×4 yet' })).toBeFocused();
  const notices = page.getByRole('status', { name: 'Notices' });
  await expect(notices).toContainText('The table is cleared.');
  await notices.getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(names(page)).toHaveText(remaining);
  await expect(notices).toHaveText('');

  await more.press('Enter');
  await press(page, 'End', 'Enter');
  await expect(page.locator('removed-page li')).toHaveText([/Score: B, 4×4, 12 moves.*30 days left/s]);
  await page.getByRole('button', { name: 'Restore' }).press('Enter');
  await expect(page.getByText('Nothing has been removed.')).toBeVisible();
  await press(page, 'Escape');
  await expect(names(page)).toHaveText(['Ada', ...Array.from('BCDEFGHIJ')]);
  await page.getByLabel('Size', { exact: true }).selectOption('3x3');
  await expect(names(page)).toHaveText(['Z']);
  await press(page, 'Escape');

  await test.step('Best Scores and Progress lead to each other with the size, and Back leaves both', async () => {
    await chooseMenu(running, 'bestScores');
    await page.getByLabel('Size', { exact: true }).selectOption('3x3');
    await page.getByRole('button', { name: 'Progress' }).press('Enter');
    await expect(page.getByRole('heading', { name: 'Progress', level: 1 })).toBeFocused();
    await expect(page.getByLabel('Size', { exact: true })).toHaveValue('3x3');
    await page.getByRole('button', { name: 'Best Scores' }).click();
    await expect(page.getByRole('table', { name: 'Top 10 on 3×3, by fewest moves' })).toBeVisible();
    await page.getByRole('button', { name: 'Back' }).click();
    await expect(page.locator('.page')).toHaveCount(0);
  });
});

test('any name fits the smallest window, and the new row is marked and in view', async ({
  launch,
  newFolder,
}) => {
  const awkward = ['W'.repeat(24), '﷽'.repeat(24), 'مرحبا 12', '<img src=x>', '👨‍👩‍👧'.repeat(24), 'שלום!'];
  const players = [...awkward, ...awkward.slice(0, 3)].map(
    (name) => ({ name, size: '3x3', moves: 2, timeMs: 600_000 }) as const,
  );
  const running = await launch({
    profile: seedHistory(newFolder(), [...players, { super15: 'Old', moves: 90 }]),
  });
  const { page } = running;
  await resizeWindow(running, 'smallest');
  await choosePuzzle(running, '3×3');
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await winGame(page);
  await expect(page.getByRole('dialog', { name: 'Fastest: No. 1 in the top 10!' })).toBeVisible();
  await enterName(page, 'Newcomer');
  await chooseMenu(running, 'bestScores');

  const marked = page.locator('tr[aria-current="true"]');
  await expect(marked.locator('.rank')).toHaveText('1');
  await expect(page.getByRole('radio', { name: 'Fastest' })).toBeChecked();
  await page.getByRole('radio', { name: 'Fewest moves' }).check();
  await expect(marked).toHaveAccessibleName(/^10 Newcomer New /);
  await expect(marked).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('tbody bdi')).toHaveText([...players.map(({ name }) => name), 'Newcomer']);
  expect(await page.locator('.score-table').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  // To axe, a button that has scrolled half under the page's header is too small.
  await page.getByLabel('Size', { exact: true }).scrollIntoViewIfNeeded();
  await expectAccessible(page);

  await page.getByLabel('Size', { exact: true }).selectOption('4x4');
  await expect(names(page)).toHaveText(['Old']);
  await page.getByRole('radio', { name: 'Fastest' }).check();
  await expect(page.getByRole('heading', { name: 'No times on 4×4 yet' })).toBeVisible();
});
