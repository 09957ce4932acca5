import { expect } from '@playwright/test';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { boardFault } from '../shared/puzzle/validity.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, openBestScores, pressMoves, shuffleAbout, signTopTen, winGame } from './support/play.ts';
import { chooseMenu, choosePuzzle, clipboardText, giveBoard, menuItem, sendBoard } from './support/window.ts';

test('a real deal is solved by keyboard, signed, and still there after a restart', async ({ launch }) => {
  const first = await launch();
  const { page } = first;
  expect(await drawnBoard(page)).toMatchObject({ width: 4, height: 4 });
  await expect(page.getByTestId('moves')).toHaveText('0');
  await expect(page.getByTestId('time')).toHaveText('00:00');
  await expect(page.getByRole('button')).toHaveText([
    '4×4 · Full shuffle',
    'Learn',
    'Pictures',
    '',
    'New Game',
    'Restart',
    'Undo',
    'Hint',
    'Home',
  ]);
  await expectAccessible(page);

  await first.app.evaluate(({ Notification }) => {
    globalThis.notifications = [];
    Notification.isSupported = () => true;
    Notification.prototype.show = function () {
      globalThis.notifications.push(`${this.title} ${this.body}`);
    };
  });
  const moves = await winGame(page);
  const result = `${moves.length} moves in \\d\\d:\\d\\d\\.\\d\\d`;
  const question = page.getByRole('dialog', { name: 'No. 1 in the top 10!' });
  await expect(question.getByRole('img', { name: 'Stars: 3 of 3' })).toBeVisible();
  await expect(question.getByRole('button')).toHaveText(['OK']);
  expect(await first.app.evaluate(() => globalThis.notifications)).toEqual([
    expect.stringMatching(`Congratulations! ${result}`),
  ]);
  await expectAccessible(page);
  await signTopTen(page, 'Олена <b>');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share' })).toBeVisible();
  await expectAccessible(page);
  await first.app.close();

  const second = await launch({ profile: first.profile });
  await expect(second.page.getByTestId('moves')).toHaveText('0');
  await chooseMenu(second, 'bestScores');
  await expect(second.page.getByRole('row').filter({ hasText: 'Олена <b>' })).toContainText(
    String(moves.length),
  );
});

test('the dialogs round a game', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('one stray key does not end a game, and Restart returns to its deal as practice', async () => {
    const dealt = await drawnBoard(page);
    await shuffleAbout(page, 7);
    const played = await drawnBoard(page);

    await page.keyboard.press('F2');
    await expect(page.getByRole('dialog', { name: 'Leave this game?' })).toContainText('7 moves');
    await expect(page.locator('[data-tile="1"]')).toBeHidden();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    expect(await drawnBoard(page)).toEqual(played);
    await expect(page.getByRole('application')).toBeFocused();

    await choosePuzzle(running, '5×5');
    await page.getByRole('button', { name: 'Keep playing' }).click();
    await expect(page.locator('[data-tile]')).toHaveCount(15);

    await expect(page.getByText('Practice', { exact: true })).toBeHidden();
    await page.getByRole('button', { name: 'Restart' }).click();
    await page.getByRole('button', { name: 'Leave' }).press('Enter');
    await expect(page.getByTestId('moves')).toHaveText('0');
    expect(await drawnBoard(page)).toEqual(dealt);
    await expect(page.getByText('Practice', { exact: true })).toBeVisible();

    await page.getByRole('button', { name: 'New Game' }).click();
    await expect(page.getByText('Practice', { exact: true })).toBeHidden();
    expect(await drawnBoard(page)).not.toEqual(dealt);
  });

  await test.step('a custom size is checked and dealt', async () => {
    await chooseMenu(running, 'newPuzzle');
    await page.getByRole('radio', { name: 'Other' }).check();
    await page.getByLabel('Width').fill('11');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Each side is a whole number from 2 to 10.');
    await expectAccessible(page);
    await page.getByLabel('Width').fill('7');
    await page.getByLabel('Height').fill('2');
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-tile]')).toHaveCount(13);
    const board = await drawnBoard(page);
    expect([board.width, board.height, boardFault(board)]).toEqual([7, 2, undefined]);

    await chooseMenu(running, 'copyBoard');
    await expect.poll(() => clipboardText(running)).toBe(formatBoard(board));
  });

  await test.step('the name dialog is a proper text field, and remembers the last name', async () => {
    await choosePuzzle(running, '3×3');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await winGame(page);
    const field = page.getByRole('textbox', { name: 'Your name' });
    await expect(field).toBeFocused();

    await page.keyboard.insertText('x'.repeat(25));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('the limit is 24 characters');

    // Keys that are shortcuts elsewhere are letters here.
    await field.clear();
    await page.keyboard.type('shadow r b 1');
    await page.keyboard.press('End');
    const input = await page.context().newCDPSession(page);
    await input.send('Input.imeSetComposition', { text: 'やま', selectionStart: 2, selectionEnd: 2 });
    await input.send('Input.insertText', { text: '山👨‍👩‍👧' });
    await expect(field).toHaveValue('shadow r b 1山👨‍👩‍👧');
    await page.keyboard.press('Enter');
    await openBestScores(page);
    const rows = page.getByRole('row').filter({ hasText: 'shadow r b 1山👨‍👩‍👧' });
    await expect(rows).toHaveCount(1);

    await page.keyboard.press('F2');
    await winGame(page);
    await expect(field).toHaveValue('shadow r b 1山👨‍👩‍👧');
    await page.keyboard.press('Escape');
    await openBestScores(page);
    await expect(rows).toHaveCount(2);
  });
});

test('--board takes only a board that can be played', async ({ launch }) => {
  const running = await launch({ board: '1 2 3/4 5 6/8 7 0' });
  const { page } = running;
  async function expectExplained(cause, moves) {
    await expect(page.getByRole('status', { name: 'Notices' })).toContainText(cause);
    await expectAccessible(page);
    await shuffleAbout(page, 1);
    await expect(page.getByTestId('moves')).toHaveText(moves);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await expect(page.getByText(cause)).toBeHidden();
  }

  await test.step('a bad one is explained, and a fresh deal plays', async () => {
    await expectExplained('cannot be solved', '1');
    await sendBoard(running, '1 2 3/4 5 5/7 8 0');
    await expectExplained('repeats tile 5', '2');
  });

  await test.step('a good one starts a practice game, which asks for no name', async () => {
    await giveBoard(running, '1 2 3/4 5 0/7 8 6');
    await expect(page.getByText('Practice', { exact: true })).toBeVisible();
    expect((await menuItem(running, 'share')).enabled).toBe(false);
    await pressMoves(page, 'U');
    await expect(page.getByRole('heading', { name: 'All by yourself!' })).toBeVisible();
    await chooseMenu(running, 'bestScores');
    await expect(page.getByRole('heading', { name: 'Best Scores' })).toBeVisible();
    expect(await page.evaluate(() => window.fifteen.topScores({ size: '3x3', order: 'moves' }))).toEqual([]);
  });
});
