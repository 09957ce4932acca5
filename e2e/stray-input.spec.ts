import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { ARROW_KEYS, drawnBoard, humanSolution, pressMoves, shuffleAbout, tile } from './support/play.ts';
import { smallBoardProfile } from './support/profile.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, clipboardText, giveBoard } from './support/window.ts';

test.use({ isLean: false });

const button = (page, name) => page.getByRole('button', { name, exact: true }).filter({ visible: true });

test('a key that is held through the win types nothing into the name', async ({ launch, newFolder }) => {
  const { page } = await launch({ profile: smallBoardProfile(newFolder()) });
  const moves = humanSolution(await drawnBoard(page));
  await pressMoves(page, moves.slice(0, -1));
  const last = { L: 'a', U: 'w' }[moves.at(-1)];
  await page.keyboard.down(last);
  const name = page.getByRole('dialog').getByRole('textbox');
  await expect(name).toBeFocused();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(last);
  await page.keyboard.up(last);
  await expect(name).toHaveValue('');
  await page.keyboard.down('n');
  await page.keyboard.down('n');
  await expect(name).toHaveValue('nn');
});

test('a double click acts once, and a resting pointer moves no focus', async ({ launch }) => {
  const running = await launch();
  const { page, app } = running;
  const moves = page.getByTestId('moves');
  await shuffleAbout(page, 6);
  await page.evaluate(() => {
    window.presses = 0;
    addEventListener('click', () => window.presses++);
  });
  for (const [key, name, count] of [
    ['Escape', /^Play$/, '6'],
    ['F2', 'Keep playing', '6'],
    ['F2', 'Leave', '0'],
  ]) {
    await page.keyboard.press(key);
    await page.getByRole('button', { name }).first().dblclick({ delay: 40 });
    await drawnBoard(page);
    await expect(moves).toHaveText(count);
  }
  expect(await page.evaluate(() => window.presses)).toBe(3);

  await chooseMenu(running, 'ticTacToe');
  await button(page, '15-Puzzle').dblclick({ delay: 40 });
  await expect(page.getByRole('application', { name: /Puzzle board/ })).toHaveAccessibleDescription(
    /is ranked/,
  );

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Best Scores/ }).hover();
  await page.keyboard.press('Escape');
  await expect(tile(page, 1)).toBeVisible();
  const rest = page.getByRole('button', { name: /^Best Scores/ });
  await page.keyboard.press('Escape');
  await expect.poll(() => rest.evaluate((item) => item.matches(':hover'))).toBe(true);
  await page.keyboard.press('Enter');
  await expect(tile(page, 1)).toBeVisible();

  await app.evaluate(({ clipboard }) => clipboard.writeText('mine'));
  await chooseMenu(running, 'openBoard');
  await page.getByRole('textbox').fill('1 2 3/4 5 6/7 0 8');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await pressMoves(page, 'L');
  await button(page, 'Replay').dblclick({ delay: 40 });
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  expect(await clipboardText(running)).toBe('mine');
});

test('keys do what the player meant', async ({ launch, newFolder }) => {
  const running = await launch({
    profile: seedHistory(newFolder(), [{ size: '3x3', moves: 40, timeMs: 60_000 }]),
  });
  const { page } = running;

  await test.step('End and H ask first in a ranked game under way, and the change is spoken', async () => {
    const spoken = page.locator('[aria-live]').first();
    await page.keyboard.press('F2');
    await expect(spoken).toHaveText('New board, 4 by 4. This game is ranked.');
    await shuffleAbout(page, 6);
    for (const key of ['End', 'h']) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog')).toContainText('This game will not enter the top 10.');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('application')).toHaveAccessibleDescription(/is ranked/);
    }
    await button(page, 'Restart').click();
    await expect(page.getByRole('dialog')).toContainText(
      'unfinished in your averages. The retry is practice',
    );
    await page.keyboard.press('Escape');
    await button(page, 'Hint').click();
    await button(page, 'Take help').click();
    await expect(page.locator('[data-hint]')).toBeVisible();
    await expect(spoken).toContainText(/Slide tile \d+/);
    await expect(page.getByRole('application')).toHaveAccessibleDescription(/is practice/);
  });

  await test.step('after a list is used by mouse, an arrow goes to the board', async () => {
    await giveBoard(running, '1 2 3/4 5 6/0 7 8');
    const useByMouse = async (list) => {
      await list.dispatchEvent('pointerdown');
      await list.focus();
    };
    await pressMoves(page, 'LL');
    await button(page, 'Replay').click();
    await expect(page.getByTestId('replay-moves')).toHaveText('2');
    await useByMouse(page.getByLabel('Speed'));
    await page.keyboard.press(ARROW_KEYS.L);
    await expect(page.getByTestId('replay-moves')).toHaveText('1');
    await expect(page.getByLabel('Speed')).toHaveValue('1');

    await chooseMenu(running, 'ticTacToe');
    await useByMouse(page.getByLabel('Opponent'));
    await page.keyboard.press(ARROW_KEYS.D);
    await expect(page.locator('[data-cell="8"]')).toBeFocused();
    await expect(page.getByLabel('Opponent')).toHaveValue('human');
  });
});
