import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { pressMoves, shuffleAbout, winGame } from './support/play.ts';
import { chooseMenu, choosePuzzle, giveBoard, reloadWindow } from './support/window.ts';

const LOCKED_OUT = '1 2 3 6/10 5 12 4/9 14 13 7/11 15 0 8';
const STARE_MS = 20_000;

const line = (page: Page) => page.getByTestId('next-step');
const offer = (page: Page, name: string) => line(page).locator(`[data-offer="${name}"]`);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Plays as someone who has no idea: stares, takes the trick, and follows the marks. The answer is how many tricks it took. */
async function followOffers(page: Page): Promise<number> {
  const nextMark = () =>
    page.evaluate(() => document.querySelector<HTMLElement>('[data-hint]')?.dataset.hint);
  let tricks = 0;
  while ((await page.locator('.play-area .board.won').count()) === 0) {
    await page.clock.runFor(STARE_MS);
    await button(page, 'Show the trick').click();
    tricks++;
    await page.locator('[data-hint]').waitFor();
    for (let move = await nextMark(); move; move = await nextMark()) await pressMoves(page, move);
  }
  return tricks;
}

test('a newcomer who presses only what is offered wins, and is led on from there', async ({ launch }) => {
  test.slow();
  const running = await launch();
  const { page } = running;
  await page.clock.install();

  await test.step('Pictures leads to a first picture, and its marks to a win', async () => {
    await expect(offer(page, 'first')).toContainText('Put the tiles in order');
    await expect(page.getByRole('application')).toBeFocused();
    await button(page, 'Pictures').click();
    await page.locator('.album [aria-current]').click();
    await page.locator('.play-area .board.picture').waitFor();
    await page.clock.runFor(STARE_MS);
    await page.locator('[data-nudge]').click();
    await followOffers(page);
    await expect(line(page)).toContainText('You did it!');
  });

  await test.step('the first board is won one trick at a time, and is ranked until the first is taken', async () => {
    await chooseMenu(running, 'pause');
    await button(page, 'New puzzle').click();
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-tile]')).toHaveCount(15);
    await shuffleAbout(page, 1);
    await page.clock.runFor(STARE_MS);
    await expect(offer(page, 'stuck')).toContainText('With help, this game is practice.');
    await expect(page.locator('[data-hint], [data-target], .badge')).toHaveCount(0);
    await expect(page.getByRole('application')).toBeFocused();
    await expect(page.locator('play-toolbar button').last()).toHaveText('Home');
    expect(await followOffers(page)).toBeGreaterThan(2);
    await expect(line(page)).toContainText('You did it!');
  });

  await test.step('the next day begins with the Daily Puzzle', async () => {
    await chooseMenu(running, 'daily');
    await expect(page.getByTestId('moves')).toHaveText('0');
    await winGame(page);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await choosePuzzle(running, '3×3');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await expect(page.locator('[data-offer]')).toHaveCount(0);
    await page.clock.fastForward('24:00:00');
    await expect(offer(page, 'daily')).toContainText('Day 2 of your streak');
    await button(page, 'Today’s puzzle').click();
    await expect(button(page, '3×3 · Daily Puzzle')).toBeVisible();
  });
});

test('help is offered to a learner who is stuck', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  const said = page.locator('body > [role="status"]');

  await test.step('Hint does not warn someone who has never won', async () => {
    await shuffleAbout(page, 6);
    await page.keyboard.press('h');
    await expect(page.locator('[data-hint]')).toBeVisible();
  });

  await test.step('the corner’s trick is spoken once, and stays away once it is dismissed', async () => {
    await giveBoard(running, LOCKED_OUT);
    await pressMoves(page, 'RL'.repeat(20));
    await expect(offer(page, 'stuck')).toContainText('tile 4 will not go in?');
    await expect(said).toContainText('tile 4 will not go in?');
    await expectAccessible(page);
    await pressMoves(page, 'R');
    await expect(said).toContainText('15 right');
    await expect(said).not.toContainText('will not go in');

    await button(page, 'Not now').click();
    await expect(page.getByRole('application')).toBeFocused();
    await reloadWindow(running);
    await button(page, 'Play').click();
    await pressMoves(page, 'LR'.repeat(5));
    await expect(page.getByTestId('moves')).toHaveText('51');
    await expect(page.locator('[data-offer]')).toHaveCount(0);
  });

  await test.step('a course that is begun is offered before the first move', async () => {
    await chooseMenu(running, 'learn');
    await page.getByRole('button', { name: 'Bring a tile home' }).first().click();
    const mark = page.locator('drill-screen [data-hint]');
    await mark.waitFor();
    while ((await page.locator('drill-screen .result').count()) === 0) await mark.click();
    await choosePuzzle(running, '3×3');
    await button(page, 'Leave').click();
    await expect(offer(page, 'course')).toContainText('Next: Bring a tile home');
    await button(page, 'Continue').click();
    await expect(page.locator('drill-screen')).toBeVisible();
  });
});
