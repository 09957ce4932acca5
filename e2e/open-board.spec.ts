import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { formatBoard, formatMoves } from '../shared/puzzle/notation.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { pasteText } from './support/paste.ts';
import { dropFile } from './support/pictures.ts';
import { drawnBoard, humanSolution, shuffleAbout } from './support/play.ts';
import { chooseMenu, giveBoard } from './support/window.ts';

const sample = (name: string) => join(import.meta.dirname, 'fixtures/texts', name);

test('Open Board reads, explains, mends, asks and edits', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  const dialog = page.getByRole('dialog', { name: 'Open a board' });
  const box = dialog.getByRole('textbox');
  const verdict = dialog.getByRole('status');
  const cell = (name: string) => dialog.getByRole('gridcell', { name: new RegExp(`^${name}`) });
  await chooseMenu(running, 'openBoard');
  await expect(box).toBeFocused();
  await expectAccessible(page);

  await test.step('a fault is named, and Enter does not play it', async () => {
    await page.keyboard.type('1 2 3');
    await page.keyboard.press('Enter');
    await page.keyboard.type('4 5 5/7 8 6');
    await page.keyboard.press('Enter');
    await expect(box).toHaveValue('1 2 3\n4 5 5/7 8 6\n');
    await expect(verdict).toContainText('Row 2, column 3 repeats tile 5');
    await expect(box).toHaveAttribute('aria-invalid', 'true');
    await box.fill('4x4#12345');
    await expect(verdict).toContainText('full game ID');
  });

  await test.step('oversized text is refused, and the box keeps its own', async () => {
    await pasteText(running, '1 '.repeat(50_001));
    await expect(verdict).toContainText('the limit is 100,000 characters');
    await expect(box).toHaveValue('4x4#12345');
  });

  await test.step('an unsolvable board offers its swap', async () => {
    await box.fill('2 1 3/4 5 6/0 7 8');
    await expect(verdict).toContainText('cannot be solved');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Swap 1 and 2' }).click();
    await expect(box).toHaveValue('1 2 3/4 5 6/0 7 8');
    await expect(box).toBeFocused();
  });

  await test.step('tiles swap by click, drag and keyboard', async () => {
    await cell('1,').click();
    await expect(cell('1,')).toHaveAttribute('aria-selected', 'true');
    await cell('8,').click();
    await expect(box).toHaveValue('8 2 3/4 5 6/0 7 1');
    await cell('2,').dragTo(cell('Gap'));
    await expect(box).toHaveValue('8 0 3/4 5 6/2 7 1');
    await cell('8,').focus();
    for (const key of ['ArrowUp', 'Space', 'ArrowDown', 'ArrowRight', 'Space'])
      await page.keyboard.press(key);
    await expect(box).toHaveValue('5 0 3/4 8 6/2 7 1');
    await expect(cell('8, row 2, column 2')).toBeFocused();
  });

  await test.step('ambiguous text gets a question, and the answer is checked', async () => {
    await box.fill('1 2 3 4 5 6 7 0 9 10 11 8');
    await page.keyboard.press('Enter');
    await expect(verdict).toContainText('Which do you mean?');
    await expect(dialog.getByRole('radio', { checked: true })).toHaveCount(0);
    await expectAccessible(page);
    await dialog.getByRole('radio', { name: '3 wide, 4 high' }).check();
    await expect(verdict).toContainText('cannot be solved');
    await dialog.getByRole('radio', { name: '4 wide, 3 high' }).check();
    await page.keyboard.press('Enter');
    await expect(dialog).toBeHidden();
    await expect(page.getByText('Practice', { exact: true })).toBeVisible();
    expect(formatBoard(await drawnBoard(page))).toBe('1 2 3 4/5 6 7 0/9 10 11 8');
  });

  await test.step('Enter plays a long text that has yet to be read', async () => {
    await chooseMenu(running, 'openBoard');
    await box.fill(`${'Some words. '.repeat(400)}\n1 2 3/4 5 0/7 8 6`);
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
  });

  await test.step('a replay link is reviewed with its own timing, and practised', async () => {
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const items = ['LU', 0, '1 2 3/4 0 5/7 8 6', [0, 250]];
    const packed = encodeURIComponent(deflateSync(JSON.stringify(items)).toString('base64'));
    await pasteText(running, `Look: <https://slidysim.github.io/replay?r=${packed}>`);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('A 3×3 solve: 2 moves');
    await button('Review this solve').click();
    await expect(page.getByRole('heading', { name: 'A perfect game!' })).toBeVisible();

    await expect(page.locator('review-page')).not.toContainText(/\byour?\b/i);

    await button('Replay and details').click();
    await button('Practise').click();
    await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe('1 2 3/4 0 5/7 8 6');
    await page.keyboard.press('Escape');
    await button('To the end').click();
    await expect(page.getByTestId('replay-time')).toHaveText('00:00.25');
    await expect(button('Share')).toBeHidden();
  });

  await test.step('Ctrl+V works on a page, and a bad entry is shown beside the good ones', async () => {
    await pasteText(running, '3x3\n1. R D\n2. R3\n3. D R');
    await expect(verdict).toContainText('Boards found: 2. Entries that give none: 1.');
    await expect(dialog.getByRole('listitem')).toContainText('2. Move 1 (R3) is not possible');
    await expectAccessible(page);
    await dialog.getByRole('radio', { name: /^3\./ }).check();
    await page.keyboard.press('Enter');
    await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe('1 2 3/4 0 5/7 8 6');
  });
});

test('Open Board respects the game in progress', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('a dropped text opens it, and one answer sets the size of a whole list', async () => {
    const list = test.info().outputPath('list.txt');
    writeFileSync(list, `\ufeff${readFileSync(sample('eight-puzzle-list.txt'), 'utf8')}`, 'utf16le');
    await dropFile(page, list);
    await expect(page.getByRole('radio', { name: '4×4' })).toBeChecked();
    await page.getByRole('radio', { name: /^2\. 4\.10/ }).check();
    await page.getByRole('radio', { name: '3×3' }).check();
    await expect(page.getByRole('radio', { name: '2. 4.10 · 7 3 0/2 6 4/8 5 1' })).toBeChecked();
    await expectAccessible(page);

    await dropFile(page, sample('two-scrambles.txt'));
    await expect(page.getByRole('radio', { name: 'All lines as one scramble' })).toBeChecked();
    await expect(page.getByRole('radio')).toHaveCount(3);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a paste opens it, the game in progress stays hidden, and declined text is kept', async () => {
    const dialog = page.getByRole('dialog', { name: 'Open a board' });
    await giveBoard(running, '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12');
    await shuffleAbout(page, 6);

    await chooseMenu(running, 'openBoard');
    await expect(page.locator('[data-tile="1"]')).toBeHidden();
    await expect(dialog.getByRole('gridcell', { name: /home$/ })).toHaveCount(15);
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-tile="1"]')).toBeVisible();

    await pasteText(running, 'R2 D3');
    await expect(dialog.getByRole('textbox')).toHaveValue('R2 D3');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Keep playing' }).click();
    await expect(page.getByTestId('moves')).toHaveText('6');

    await chooseMenu(running, 'openBoard');
    await expect(dialog.getByRole('textbox')).toHaveValue('R2 D3');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Leave' }).click();
    await expect(page.getByTestId('moves')).toHaveText('0');
    expect(formatBoard(await drawnBoard(page))).toBe('1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15');
  });

  await test.step('bare moves show both boards, and a solution of the game in progress is help', async () => {
    await chooseMenu(running, 'newGame');
    await expect(page.getByText('Practice', { exact: true })).toBeHidden();
    const review = page.getByRole('button', { name: 'Review this solve' });
    await shuffleAbout(page, 6);
    const own = await drawnBoard(page);
    await pasteText(running, 'D R U L');
    await expect(page.getByRole('radio', { name: 'As a scramble' })).toBeChecked();
    await expect(page.getByRole('radio', { name: 'As a solution' })).toBeVisible();
    await expectAccessible(page);
    await review.click();
    await expect(page.locator('.verdict h2')).toHaveText('4 moves');

    await chooseMenu(running, 'openBoard');
    await page.getByRole('textbox').fill(`${formatBoard(own)}\n${formatMoves(humanSolution(own))}`);
    await review.click();
    await expect(page.getByRole('button', { name: 'Keep playing' })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page.locator('.verdict h2')).toHaveText(`${humanSolution(own).length} moves`);
    await page.keyboard.press('Escape');
    await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  });
});

test('Open Board is driven by keyboard', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('a wooden puzzle is copied row by row, and its solution stepped through', async () => {
    await chooseMenu(running, 'openBoard');
    const box = page.getByRole('textbox');
    const status = page.getByRole('dialog').getByRole('status');
    const twin = page.getByRole('button', { name: 'Use that board' });
    for (const [at, row] of ['1 0 2 3', '4 5 6 7', '8 9 10 14'].entries()) {
      await box.pressSequentially(`${row}\n`);
      await expect(status).toContainText(`Type row ${at + 2}`);
      await expect(box).toHaveAttribute('aria-invalid', 'false');
    }
    await box.pressSequentially('12 13 15 11');
    expect(await box.evaluate((field) => field.scrollHeight - field.clientHeight)).toBe(0);
    await expect(status).toContainText('cannot be solved');
    await expect(twin).toBeHidden();
    await box.clear();
    await pasteText(running, '1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15');
    await expect(status).toContainText('goal with the gap first');
    await expect(twin).toBeVisible();

    await box.clear();
    await box.pressSequentially('3 1 0 2\n');
    await expect(box).toHaveValue('3 1 0 2\n');

    await box.fill('U2 L2 D R');
    await expect(status).toContainText('the way the gap moves');
    await twin.click();
    await expect(box).toHaveValue('1 2 3 4/5 10 6 7/9 11 0 8/13 14 15 12');

    await box.clear();
    await box.pressSequentially('1 2 3 4\n5 6 7 8\n9 10 0 12\n13 14 11 15');
    await page.getByRole('button', { name: 'Show the solution' }).click();
    for (const [move, key] of [
      ['Slide tile 11 up.', 'Space'],
      ['Slide tile 15 left.', 'ArrowRight'],
    ]) {
      await expect(page.getByRole('heading', { name: move })).toBeVisible();
      await page.keyboard.press(key);
    }
    await expect(page.getByRole('heading', { name: 'That solves it.' })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await test.step('Enter starts a line while rows are typed, and plays on an empty line or after a paste', async () => {
    const box = page.getByRole('dialog').getByRole('textbox');
    await chooseMenu(running, 'openBoard');
    for (const rows of ['1 2 3 4\n5 6 7 8\n9 10 12 11\n13 14 15 0\n', '1 2 3\n5 4 6\n7 8 0\n']) {
      await box.clear();
      await page.keyboard.type(rows);
      await expect(box).toHaveValue(rows);
      await expect(box).toBeFocused();
      await expect(page.getByRole('dialog').getByRole('status')).toContainText('cannot be solved');
    }

    for (const [enter, board] of [
      [() => page.keyboard.type('1 2 3\n5 4 6\n8 7 0\n'), '1 2 3/5 4 6/8 7 0'],
      [() => page.keyboard.type('1 2 3/4 0 5'), '1 2 3/4 0 5'],
      [() => pasteText(running, '1 2 3\n0 4 5'), '1 2 3/0 4 5'],
    ] as const) {
      await box.clear();
      await enter();
      await expect(box).not.toHaveValue('');
      await page.keyboard.press('Enter');
      await expect(box).toBeHidden();
      await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe(board);
      await chooseMenu(running, 'openBoard');
    }
  });

  await test.step('the newest solve of a long session is reached by keyboard', async () => {
    const earlier = Array.from(
      { length: 12 },
      (_, at) => `${at + 1}. 9.87   5 3 8 9/0 2 4 1/7 10 14 13/12 11 6 15`,
    );
    await expect(page.getByRole('textbox')).toBeFocused();
    await pasteText(running, [...earlier, '13. 8.50   1 2 3/4 0 5/7 8 6'].join('\n'));
    const list = page.getByRole('listbox', { name: 'Which do you mean?' });
    await expect(list.getByRole('option')).toHaveCount(13);
    await page.keyboard.press('Enter');
    await expect(list).toBeFocused();
    await page.keyboard.press('End');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(list).toBeHidden();
    await expect.poll(async () => formatBoard(await drawnBoard(page))).toBe('1 2 3/4 0 5/7 8 6');
  });
});
