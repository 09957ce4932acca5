import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { pictureAddress } from './support/pictures.ts';
import { drawnBoard, pressMoves, shuffleAbout, winGame } from './support/play.ts';
import { smallBoardProfile } from './support/profile.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, resizeWindow } from './support/window.ts';

const SOLVER_TIME = { timeout: 60_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const headline = (page) => page.locator('.result').getByRole('heading');
const expectStars = (page, count) =>
  expect(page.locator('.result [data-stars]')).toHaveAttribute('data-stars', String(count), SOLVER_TIME);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('five clicks lead from the first screen to an easy 3×3 picture', async ({ launch }) => {
  const { page } = await launch();
  await button(page, '4×4 · Full shuffle').click();
  for (const name of ['3×3', /reef/i, 'Easy']) await page.getByRole('radio', { name }).click();
  await expect(page.getByRole('dialog')).toContainText('Only a full shuffle enters the top 10');
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(button(page, '3×3 · Easy')).toBeVisible();
  expect(await drawnBoard(page)).toMatchObject({ width: 3, height: 3 });
  await expect.poll(() => pictureAddress(page)).toContain('url(');
});

for (const [size, leastSide] of [
  [[1280, 773], 600],
  [[600, 773], 520],
  [[404, 500], 260],
]) {
  test(`at ${size.join('×')} the board keeps its place, and nothing covers it`, async ({
    launch,
    newFolder,
  }) => {
    const running = await launch({ profile: smallBoardProfile(newFolder()) });
    const { page } = running;
    await resizeWindow(running, size);
    const boardBox = async () => {
      await drawnBoard(page);
      return page.locator('.play-area .board').boundingBox();
    };
    await expect.poll(async () => (await boardBox()).width).toBeGreaterThanOrEqual(leastSide);
    const box = await boardBox();

    await page.keyboard.press('h');
    await expect(page.locator('[data-hint]')).toBeVisible(SOLVER_TIME);
    expect(await boardBox()).toEqual(box);
    await button(page, 'Keep hints on').click();
    await expect(page.getByRole('region', { name: 'Lesson' })).toBeVisible();
    expect(await boardBox()).toEqual(box);
    await winGame(page);
    await expectStars(page, 1);
    await expect.poll(boardBox).toEqual(box);

    await button(page, 'Next').click();
    await expect(page.getByTestId('moves')).toHaveText('0');
    await winGame(page);
    const dialog = page.getByRole('dialog', { name: /in the top 10!/ });
    await expect(dialog).toBeVisible();
    await expect(page.locator('[data-tile="1"]')).toBeVisible();
    await expect.poll(boardBox).toEqual(box);
    await expect.poll(async () => overlap(await dialog.boundingBox(), box)).toBe(false);
  });
}

test('a newcomer is welcomed until the first win; the method’s moves earn three stars, and Solve none', async ({
  launch,
}) => {
  const running = await launch({ board: '1 2 3/4 5 6/0 7 8' });
  const { page } = running;
  const welcome = page.locator('[data-offer="first"]');
  await expect(welcome).toBeVisible();
  await drawnBoard(page);
  await pressMoves(page, 'LL');
  await expectStars(page, 3);
  await expect(headline(page)).toHaveText('All by yourself!');

  await chooseMenu(running, 'restart');
  await expect(page.getByTestId('moves')).toHaveText('0');
  await expect(welcome).toBeHidden();
  await page.keyboard.press('End');
  await expectStars(page, 0);
  await expect(headline(page)).toHaveText('Solved by the coach');
  await expect(page.locator('.confetti')).toHaveCount(0);
  await button(page, 'Review').click();
  await expect(page.locator('review-page')).toContainText('Solved by the coach', SOLVER_TIME);

  await page.keyboard.press('Escape');
  await button(page, 'Next').click();
  await expect(page.getByTestId('moves')).toHaveText('0');
  await expect(welcome).toBeHidden();
});

test('a personal best has its kind line, and the name dialog returns to it', async ({
  launch,
  newFolder,
}) => {
  const profile = seedHistory(smallBoardProfile(newFolder()), [{ size: '3x3', moves: 2, timeMs: 3_600_000 }]);
  const { page } = await launch({ profile });
  await drawnBoard(page);
  await expect(page.locator('[data-offer="first"]')).toBeHidden();
  await shuffleAbout(page, 2);
  await winGame(page);
  await page.getByRole('dialog').press('Escape');
  await expectStars(page, 2);
  await expect(page.locator('.result')).toHaveText(
    /^\s*All by yourself!\s*Your best time yet · Three stars at \d+ moves\s*$/,
  );
  await expect(button(page, 'Best Scores')).toBeVisible();
});
