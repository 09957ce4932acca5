import { expect, type Page } from '@playwright/test';
import { challengeOf } from '../shared/challenge/challenge.ts';
import { encodeChallenge } from '../shared/challenge/code.ts';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { pasteText } from './support/paste.ts';
import { dropFile, samplePath } from './support/pictures.ts';
import { drawnBoard, pressMoves, shuffleAbout, winGame } from './support/play.ts';
import { profileWith, storedPhotos, topScores } from './support/profile.ts';
import { chooseMenu } from './support/window.ts';

const START = '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12';
const RACE = encodeChallenge(
  challengeOf({ id: 'a', origin: 'custom', start: START, log: 'U0L900U900' }, 'Ann')!,
);
const MARATHON = { size: { width: 3, height: 2 }, speed: true, speedEvent: 'marathon5' } as const;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const moves = (page: Page) => page.getByTestId('moves');

async function goHome(page: Page) {
  await page.keyboard.press('Escape');
  await button(page, 'Play').waitFor();
}

test('a marathon, the Daily Puzzle and a race wait for each other, through a new photo and a restart', async ({
  launch,
  newFolder,
}) => {
  test.slow();
  const first = await launch({ profile: profileWith(newFolder(), MARATHON) });
  let { page } = first;

  await winGame(page);
  await expect(page.getByText('Board 2 of 5')).toBeVisible();
  await shuffleAbout(page, 3);
  const marathon = await drawnBoard(page);

  await chooseMenu(first, 'daily');
  await expect(page.getByRole('main')).toContainText('Only your first attempt is ranked.');
  await shuffleAbout(page, 5);
  const daily = await drawnBoard(page);
  await page.keyboard.press('Space');

  await pasteText(first, RACE);
  await expect(page.getByRole('dialog')).toContainText('Ann solved this board');
  await page.keyboard.press('Enter');
  await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe(START);
  await pressMoves(page, 'U');
  await page.keyboard.press('Space');
  await expect(moves(page)).toHaveText('1');

  await dropFile(page, samplePath('quarters.jpg'));
  await expect.poll(() => storedPhotos(page)).toHaveLength(1);
  await first.app.close();

  const second = await launch({ profile: first.profile });
  ({ page } = second);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/^Race · 4×4 · Moves 1 /);
  await expect(button(page, 'Daily Puzzle')).toHaveAccessibleDescription('Unfinished: 4×4, 5 moves');
  await expect(button(page, 'Speed Session')).toHaveAccessibleDescription(
    'Unfinished: Marathon of 5, board 2 of 5',
  );
  await expect(page.locator('[data-tile]').filter({ visible: true })).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Speed Session').click();
  expect(await drawnBoard(page)).toEqual(marathon);
  await expect(page.getByTestId('solve-time')).toHaveCount(0);
  await goHome(page);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/^Marathon of 5, board 2 of 5 · 3×2/);
  await expect(button(page, 'Continue: Race, 4×4, 1 move')).toBeVisible();
  await button(page, 'Play').click();
  for (let board = 2; board <= 5; board++) {
    await expect(page.getByText(`Board ${board} of 5`)).toBeVisible();
    await winGame(page);
  }
  await expect(page.getByTestId('solve-time')).toHaveText([/^\d+\.\d\d$/]);

  await goHome(page);
  await button(page, 'Daily Puzzle').click();
  expect(await drawnBoard(page)).toEqual(daily);
  const solution = await winGame(page);
  await page.getByRole('dialog').getByRole('textbox').fill('Bob');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => topScores(page, '4x4'))
    .toMatchObject([{ name: 'Bob', moves: 5 + solution.length }]);

  await goHome(page);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Race, 4×4, 1 move');
  await button(page, 'Play').click();
  await expect(page.getByRole('img', { name: /^Ghost/ })).toBeVisible();
  await pressMoves(page, 'LU');
  await expect(page.getByRole('table')).toContainText('Ann');
  await goHome(page);
  await expect(page.locator('.unfinished-mark, .home-waiting')).toHaveCount(0);
});
