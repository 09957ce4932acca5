import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { lockDatabase, setDiskFull } from './support/disk.ts';
import { test } from './support/fixtures.ts';
import { rushMoves } from './support/past-games.ts';
import { drawnBoard, humanSolution, shuffleAbout, winGame } from './support/play.ts';
import { smallBoardProfile, topScores } from './support/profile.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, choosePuzzle } from './support/window.ts';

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
  await expect(page.getByRole('textbox')).toHaveValue('');
  await enterName(page, 'Ann');
  await expect.poll(() => signers(page)).toEqual(['Ann']);
  await expect(button(page, /^Player: /)).toHaveCount(0);

  await button(page, 'Next').click();
  await expect(page.getByTestId('moves')).toHaveText('0');
  await winGame(page);
  await expect(page.getByRole('textbox')).toHaveValue('Ann');
  await enterName(page, 'Bob');
  await expect(button(page, 'Player: Bob')).toBeVisible();
  expect(await signers(page)).toEqual(['Ann', 'Bob']);

  await choosePuzzle(running, '5×5');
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
  await enterName(page, 'Bob');
  await expect(page.getByTestId('moves')).toHaveText('3');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await signers(page)).toEqual(['Ann', 'Ann', 'Bob', 'Bob']);
  const latest = (await topScores(page, '3x3')).toSorted((a, b) => b.finishedAt - a.finishedAt)[0];
  expect(latest).toMatchObject({ name: 'Bob', moves: solution.length });
});

test('old names become players, who can be merged and removed, and brought back', async ({
  launch,
  newFolder,
}) => {
  const games = ['Anne', 'Bob', 'Ann'].map((name) => ({ name, size: '3x3' }) as const);
  const running = await launch({
    profile: seedHistory(newFolder(), [...games, { super15: 'Old', moves: 90 }]),
  });
  const { page } = running;
  const players = page.locator('.players bdi');
  await chooseMenu(running, 'players');
  await expect(players).toHaveCount(3);
  await expectAccessible(page);

  async function mergeAnne() {
    await button(page, 'Actions for Anne').click();
    await page.getByRole('menuitem', { name: 'Rename…' }).click();
    await enterName(page, 'Ann');
    await button(page, 'Merge').click();
    await expect(players).toHaveCount(2);
  }
  await mergeAnne();
  await page.getByRole('status', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await expect(players).toHaveText(['Anne', 'Bob', 'Ann']);
  await mergeAnne();
  expect(await signers(page)).toEqual(['Ann', 'Ann', 'Bob']);

  await button(page, 'Actions for Bob').click();
  await page.getByRole('menuitem', { name: 'Remove…' }).click();
  await expect(page.getByRole('dialog', { name: 'Remove Bob?' })).toContainText(
    'Their games (1), scores, stars and progress go with them.',
  );
  await button(page, 'Remove').click();
  await expect(players).toHaveText(['Ann']);
  expect(await signers(page)).toEqual(['Ann', 'Ann']);

  await button(page, 'Add player…').click();
  await enterName(page, 'ANN');
  await expect(page.getByRole('dialog')).toContainText('Ann is already a player.');
  await enterName(page, 'bob');
  await expect(button(page, 'Player: bob')).toBeVisible();
  await expect(page.getByText('Anne is merged into Ann.')).toHaveCount(0);
  await chooseMenu(running, 'recentlyRemoved');
  await button(page, 'Restore').click();
  await expect.poll(() => signers(page)).toEqual(['Ann', 'Ann', 'Bob 2']);
});

test('a win signed over, a typo mended and a lock all leave Bob his Daily', async ({ launch, newFolder }) => {
  const games = ['Ann', 'Bob'].map((name) => ({ name, size: '3x3', moves: 400 }) as const);
  const running = await launch({ profile: seedHistory(smallBoardProfile(newFolder()), games) });
  const { page, profile } = running;
  const switchTo = async (name: string) => {
    await chooseMenu(running, 'players');
    await button(page, name).click();
  };
  async function annWinsAs(name: string) {
    await switchTo('Ann');
    await expect(button(page, 'Player: Ann')).toBeVisible();
    await choosePuzzle(running, '3×3');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await winGame(page);
    await enterName(page, name);
    await expect(button(page, `Player: ${name}`)).toBeVisible();
  }
  await chooseMenu(running, 'daily');
  await expect(page.locator('[data-tile]')).toHaveCount(15);
  await shuffleAbout(page, 12);

  await annWinsAs('Bob');
  await chooseMenu(running, 'daily');
  await expect(page.getByTestId('moves')).toHaveText('12');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await annWinsAs('Bbo');
  await button(page, 'Next').click();
  await expect(page.getByTestId('moves')).toHaveText('0');
  await shuffleAbout(page, 2);
  await chooseMenu(running, 'daily');
  await expect(page.locator('[data-tile]')).toHaveCount(15);
  await shuffleAbout(page, 2);
  await chooseMenu(running, 'players');
  const release = await lockDatabase(profile, 'writing');
  await button(page, 'Bob').click();
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('out of reach');
  await release();
  await page.getByText('Saving works again').waitFor();
  await button(page, 'Actions for Bbo').click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await enterName(page, 'bob');
  await expect(page.getByRole('dialog')).toContainText(
    /of Bob \(Daily Puzzle, .*, 4×4, 12 moves\) stays\. That of Bbo \(Daily Puzzle, .*, 4×4, 2 moves\) ends\./,
  );
  await button(page, 'Merge').click();
  await button(page, 'Back').click();
  await expect(page.getByTestId('moves')).toHaveText('12');
  await expect(button(page, 'Continue: 3×3, 2 moves')).toBeVisible();

  await chooseMenu(running, 'bestScores');
  await page.getByLabel('Size').selectOption('3x3');
  await button(page, 'Actions for No. 1').click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await enterName(page, 'Cy');
  await button(page, 'Give only this score').click();
  await expect.poll(() => signers(page)).toEqual(['Ann', 'Bob', 'Bob', 'Cy']);

  await setDiskFull(running, true);
  await page.keyboard.press('Control+=');
  await chooseMenu(running, 'exit');
  await expect(page.getByRole('dialog', { name: 'Your latest changes are not saved' })).toBeVisible();
});
