import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { rushMoves } from './support/past-games.ts';
import { drawnBoard, humanSolution, shuffleAbout, winGame } from './support/play.ts';
import { smallBoardProfile, topScores } from './support/profile.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu } from './support/window.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const signers = async (page: Page) => (await topScores(page, '3x3')).map(({ name }) => name).sort();

async function enterName(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

test('a second name takes the win, and each player has their own game', async ({ launch, newFolder }) => {
  const running = await launch({ profile: smallBoardProfile(newFolder()) });
  const { page } = running;
  await winGame(page);
  await expect(button(page, 'Not now, keep unnamed')).toBeVisible();
  await enterName(page, 'Ann');
  await expect.poll(() => signers(page)).toEqual(['Ann']);
  await expect(button(page, /^Player: /)).toHaveCount(0);

  await button(page, 'Next').click();
  await expect(page.getByTestId('moves')).toHaveText('0');
  await winGame(page);
  await expect(button(page, /^Not now, keep as .?Ann/)).toBeVisible();
  await enterName(page, 'Bob');
  await expect(button(page, 'Player: Bob')).toBeVisible();
  expect(await signers(page)).toEqual(['Ann', 'Bob']);

  await chooseMenu(running, 'size5');
  await expect(page.locator('[data-tile]')).toHaveCount(24);
  await shuffleAbout(page, 3);
  const bobs = await drawnBoard(page);
  await button(page, 'Player: Bob').click();
  await button(page, 'Ann').click();
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await button(page, 'Player: Ann').click();
  await button(page, 'Bob').click();
  await expect(page.getByTestId('moves')).toHaveText('3');
  await button(page, 'Play').click();
  expect(await drawnBoard(page)).toEqual(bobs);

  // Of two wins before a name is asked, the later is signed. A board dealt since then does not replace Bob's game.
  await button(page, 'Player: Bob').click();
  await button(page, 'Ann').click();
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  let solution;
  for (let round = 0; round < 2; round++) {
    solution = humanSolution(await drawnBoard(page));
    await rushMoves(running, solution);
    await expect(page.locator('result-card .result')).toBeVisible();
    await page.keyboard.press('F2');
    await expect(page.getByTestId('moves')).toHaveText('0');
  }
  await page.clock.resume();
  await expect(page.locator('.signing')).toContainText(`${solution.length} moves`);
  await enterName(page, 'Bob');
  await expect(page.getByTestId('moves')).toHaveText('3');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await signers(page)).toEqual(['Ann', 'Ann', 'Bob', 'Bob']);
});

test('old names become players, who can be merged and removed', async ({ launch, newFolder }) => {
  const games = ['Anne', 'Bob', 'Ann'].map((name) => ({ name, size: '3x3' }) as const);
  const running = await launch({
    profile: seedHistory(newFolder(), [...games, { super15: 'Old', moves: 90 }]),
  });
  const { page } = running;
  const players = page.locator('.players bdi');
  await chooseMenu(running, 'players');
  await expect(players).toHaveCount(3);
  await expectAccessible(page);

  await button(page, 'Actions for Anne').click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await enterName(page, 'Ann');
  await button(page, 'Merge').click();
  await expect(players).toHaveCount(2);
  expect(await signers(page)).toEqual(['Ann', 'Ann', 'Bob']);

  await button(page, 'Actions for Bob').click();
  await page.getByRole('menuitem', { name: 'Remove…' }).click();
  await expect(page.getByRole('dialog', { name: 'Remove Bob?' })).toContainText(
    'Their games (1) are deleted',
  );
  await button(page, 'Remove').click();
  await expect(players).toHaveText(['Ann']);
  expect(await signers(page)).toEqual(['Ann', 'Ann']);
});
