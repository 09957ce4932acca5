import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, shuffleAbout } from './support/play.ts';
import { chooseMenu, menuItem, resizeWindow } from './support/window.ts';

const EMPTY = '.........';

const cell = (page: Page, number: number) => page.locator(`[data-cell="${number}"]`);
const status = (page: Page) => page.locator('.ttt-status');
const tally = (page: Page) => page.getByRole('group', { name: 'Tally' });

const marks = (page: Page) =>
  page.locator('[data-cell]').evaluateAll((cells) => cells.map((each) => each.dataset.mark ?? '.').join(''));

const expectMarks = (page: Page, expected: string) => expect.poll(() => marks(page)).toBe(expected);

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('two players win and draw beside a half-played puzzle, and the computer plays', async ({ launch }) => {
  test.slow();
  const running = await launch();
  const { page } = running;
  await resizeWindow(running, 'smallest');
  await shuffleAbout(page, 3);
  const puzzle = await drawnBoard(page);
  await chooseMenu(running, 'ticTacToe');

  await test.step('a win by mouse, ending in a double click', async () => {
    await expect(status(page)).toHaveText('X’s turn');
    await expect.poll(async () => (await menuItem(running, 'restart'))?.enabled).toBe(false);
    await cell(page, 7).click();
    await cell(page, 7).click({ force: true });
    await expect(status(page)).toHaveText('O’s turn');
    await expect(cell(page, 7)).toHaveAccessibleName('X, row 3, column 1');
    for (const number of [1, 9, 2]) await cell(page, number).click();
    await expectAccessible(page);
    await cell(page, 8).dblclick();

    const dialog = page.getByRole('dialog', { name: 'X wins' });
    await expect(dialog.getByRole('img')).toHaveAccessibleName('The line runs through squares 7, 8 and 9.');
    await expectAccessible(page);
    const line = (await page.locator('match-view .ttt-line').boundingBox())!;
    expect(line.y + line.height).toBeLessThanOrEqual((await dialog.boundingBox())!.y);

    // At high zoom the button can lie under the pointer when a double click's second half comes.
    await dialog.getByRole('button').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(dialog).toBeVisible();
    await press(page, 'Escape');
    await expectMarks(page, EMPTY);
  });

  await test.step('a draw by keyboard, ending in a held Enter', async () => {
    await press(page, '1 ArrowLeft ArrowRight Enter d Space 5 4 6 8 7 ArrowRight ArrowRight');
    await page.keyboard.down('Enter');
    const dialog = page.getByRole('dialog', { name: 'Draw, try again' });
    await expect(dialog.getByRole('button')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(dialog).toBeVisible();
    await expectMarks(page, 'XOXXOOOXX');

    await page.keyboard.down('Enter');
    await expectMarks(page, EMPTY);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await press(page, '5');
    await expectMarks(page, '....X....');
  });

  await test.step('both games wait for each other', async () => {
    await page.getByRole('button', { name: '15-Puzzle' }).click();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    expect(await drawnBoard(page)).toEqual(puzzle);
    await expect(page.getByTestId('moves')).toHaveText('3');

    await chooseMenu(running, 'ticTacToe');
    await expectMarks(page, '....X....');
    await chooseMenu(running, 'newGame');
    await expectMarks(page, EMPTY);
    await expect(tally(page)).toHaveText('X 1 Draws 1 O 0');
  });

  await test.step('How to Play is about this game', async () => {
    await chooseMenu(running, 'howToPlay');
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Tic-tac-toe: three in a line');
    await expect(page.getByText('1–9')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the computer plays O, only in view, and keeps its own round and tally', async () => {
    await chooseMenu(running, 'ticTacToe');
    const opponent = page.getByLabel('Opponent');
    await cell(page, 9).click();
    await opponent.selectOption('perfect');
    await expect(status(page)).toHaveText('Your turn (X)');

    // From here time passes only when the test says so.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    const wait = () => page.clock.runFor(2000);

    await press(page, '1 2');
    await cell(page, 3).click();
    await expect(status(page)).toHaveText('Computer’s turn (O)');
    await page.getByRole('button', { name: 'New Game' }).click();
    await wait();
    await expectMarks(page, EMPTY);

    await press(page, '1 2 F1');
    await page.getByRole('heading', { name: 'How to Play' }).waitFor();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      'Tic-tac-toe: three in a line',
      'Opponent',
      'Tic-Tac-Toe',
      'Tic-tac-toe keys',
    ]);
    await wait();
    await expectMarks(page, 'X........');

    await chooseMenu(running, 'puzzle');
    await expect(cell(page, 1)).toHaveCount(0);
    await wait();
    await chooseMenu(running, 'ticTacToe');
    await opponent.selectOption('human');
    await wait();
    await expectMarks(page, '........X');
    await opponent.selectOption('perfect');
    await expectMarks(page, 'X........');

    // Each of these replies is the only best one.
    await wait();
    await expectMarks(page, 'X...O....');
    await cell(page, 2).click();
    await wait();
    await cell(page, 4).click();
    await wait();
    const dialog = page.getByRole('dialog', { name: 'O wins' });
    await expect(dialog).toContainText('This round goes to the computer.');
    await expect(dialog.locator('.ttt-headline .ttt-mark')).toBeVisible();
    await expect(page.locator('.ttt-status .ttt-mark')).toBeVisible();
    await dialog.getByRole('button', { name: 'Play again' }).click();
    await expect(tally(page)).toHaveText('X 0 Draws 0 O 1');
    await opponent.selectOption('beatable');
    await expect(tally(page)).toHaveText('X 0 Draws 0 O 0');
  });
});
