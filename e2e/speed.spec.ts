import { expect, type Page } from '@playwright/test';
import { solvedBoard, swapCells } from '../shared/puzzle/board.ts';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { fillSession, IN_SESSION } from './bench/app/speed-session.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { rushMoves } from './support/past-games.ts';
import { drawnBoard, humanSolution, pressMoves } from './support/play.ts';
import { profileWith } from './support/profile.ts';
import { chooseMenu, choosePuzzle, clipboardText, resizeWindow } from './support/window.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const times = (page: Page) => page.getByTestId('solve-time');
const TIME = /^\d+\.\d\d$/;

async function beginSession(running: Running, event?: string) {
  const { page } = running;
  await resizeWindow(running, [1000, 700]);
  await choosePuzzle(running, '3×3');
  await chooseMenu(running, 'speed');
  await expect(button(page, '3×3 · Speed')).toBeVisible();
  if (event) await chooseEvent(page, event);
}

async function chooseEvent(page: Page, event: string) {
  await button(page, /^3×3 · /).click();
  await page.getByLabel('Event').selectOption({ label: event });
  await button(page, 'Play').click();
  await expect(button(page, `3×3 · ${event}`)).toBeVisible();
}

const solve = async (running: Running) => rushMoves(running, humanSolution(await drawnBoard(running.page)));
const firstMove = async (page: Page) => pressMoves(page, humanSolution(await drawnBoard(page))[0]);

async function openSessions(page: Page): Promise<void> {
  await button(page, 'Progress').click();
  await button(page, 'Speed sessions').click();
}

test('twelve solves need only moves and Space, and survive a restart', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  await beginSession(running);
  await page.keyboard.press('Space');
  const first = formatBoard(await drawnBoard(page));
  for (let count = 1; count <= 12; count++) {
    await (count === 4 ? firstMove(page) : solve(running));
    await page.keyboard.press('Space');
    await expect(times(page)).toHaveCount(count);
  }
  await expect(times(page).nth(8)).toHaveText('DNF');
  await expect(page.getByTestId('ao5')).toHaveText(TIME);
  await expect(page.getByTestId('ao12')).toHaveText(TIME);
  await expect(page.locator('.best', { hasText: 'ao12' })).toContainText('new best');
  await expect(page.locator('dialog, .confetti')).toHaveCount(0);
  // The solver has not even started, so no par or review ran beside a clock.
  expect(page.workers()).toEqual([]);
  await expectAccessible(page);
  const listed = await times(page).allTextContents();

  await button(page, 'Review solve 1').click();
  await expect(page.locator('.verdict h2')).toBeVisible();
  await chooseMenu(running, 'bestScores');
  await expect(page.locator('scores-page tbody tr')).toHaveCount(10);
  await page.keyboard.press('Escape');
  await openSessions(page);
  await button(page, 'Copy session').click();
  await expect.poll(() => clipboardText(running)).toContain(`1. ${listed.at(-1)}   ${first}`);
  await expectAccessible(page);
  await chooseMenu(running, 'openBoard');
  await page.getByRole('textbox').fill(await clipboardText(running));
  await expect(page.getByRole('dialog').getByRole('listbox').getByRole('option')).toHaveCount(12);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await firstMove(page);
  await running.app.close();

  const again = await launch({ profile: running.profile });
  await button(again.page, 'Play').click();
  await expect(times(again.page)).toHaveText(listed);
  await openSessions(again.page);
  await button(again.page, 'New session').click();
  // The solve that was waiting is left, and is a DNF of the old session.
  await expect(times(again.page)).toHaveCount(0);
  await openSessions(again.page);
  await expect(again.page.getByText('Solves: 13 · Mean')).toBeVisible();
  await button(again.page, 'Continue').click();
  await expect(times(again.page)).toHaveText(['DNF', ...listed]);
});

test('events run under one clock, have their own solves, and stay out of the top 10', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  await beginSession(running, 'Relay');
  await solve(running);
  await expect(page.getByText('Board 2 of 2')).toBeVisible();
  await expect(page.getByRole('application')).toHaveAttribute('aria-description', /3×3 · Relay\.$/);
  expect((await drawnBoard(page)).width).toBe(2);
  await solve(running);
  await expect(times(page)).toHaveText([TIME]);
  await expect(page.getByTestId('time')).toHaveText(await times(page).innerText());
  await times(page).click();
  await button(page, 'Replay: Board 2 of 2').click();
  await expect(page.locator('replay-page .tile')).toHaveCount(4);
  await page.keyboard.press('Escape');

  await chooseEvent(page, 'Marathon of 5');
  await expect(times(page)).toHaveCount(0);
  await solve(running);
  await expect(page.getByText('Board 2 of 5')).toBeVisible();
  // The clock waits behind a dialog and out of sight, so the next board cannot be studied for nothing.
  await page.locator('.chips .chip').click();
  await expect(page.locator('[data-tile="1"]')).toBeHidden();
  await page.keyboard.press('Escape');
  await running.app.evaluate(({ powerMonitor }) => void powerMonitor.emit('lock-screen'));
  await expect(page.locator('#home-game')).toContainText('Marathon of 5, board 2 of 5');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await button(page, 'Leave').click();
  await expect(times(page)).toHaveText(['DNF']);

  await chooseEvent(page, 'Blindfold');
  await expect(page.getByTestId('time')).not.toHaveText('0.00');
  const start = formatBoard(await drawnBoard(page));
  await firstMove(page);
  await expect(page.locator('.play-area .board')).toHaveText('');
  await expect(page.getByRole('application').getByRole('img')).toHaveCount(0);
  await page.keyboard.press('b');
  await expect(page.locator('body > [role="status"]')).toHaveText('Blindfold');
  await page.keyboard.press('Control+c');
  await expect.poll(() => clipboardText(running)).toBe(start);
  await page.keyboard.press('Enter');
  await expect(times(page)).toHaveText(['DNF']);
  await times(page).click();
  await expect(page.getByTestId('replay-moves')).toContainText('1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await solve(running);
  await expect(page.locator('.play-area .board')).toHaveText('');
  await page.keyboard.press('Enter');
  await expect(times(page)).toHaveText([TIME, 'DNF']);
  expect(
    await page.evaluate(() => Reflect.get(window, 'fifteen').topScores({ size: '3x3', order: 'time' })),
  ).toEqual([]);

  await chooseMenu(running, 'newPuzzle');
  await button(page, 'Play').click();
  await expect(button(page, '3×3 · Full shuffle')).toBeVisible();
});

test('an attempt has options, and a replay', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  await beginSession(running);

  await test.step('the chip’s options leave a running attempt alone, and Cancel drops them', async () => {
    const board = page.locator('.play-area .board');
    await firstMove(page);
    for (const [colours, answer] of [
      ['Rows', 'Continue'],
      ['Fringe', 'Cancel'],
    ]) {
      await button(page, '3×3 · Speed').click();
      await page.getByLabel('Colours').selectOption(colours);
      await page.getByLabel('Animation').selectOption('None');
      await page.getByLabel('Hover control').check();
      await expectAccessible(page);
      await button(page, answer).click();
      await expect(board).toHaveAttribute('data-colours', 'rows');
      if (answer === 'Continue') await expect(page.getByRole('application')).toBeFocused();
    }
    await expect(page.getByTestId('moves')).toHaveText('1');
    await solve(running);
    await expect(times(page)).toHaveText([TIME]);
  });

  await test.step('a position from a solve’s replay is practised, and adds no time', async () => {
    await times(page).click();
    await button(page, 'To the start').click();
    await button(page, 'Practise').click();
    await expect(page.locator('drill-screen').getByRole('application')).toBeFocused();
    await pressMoves(page, humanSolution(await drawnBoard(page)));
    await expect(page.locator('drill-screen .result')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(times(page)).toHaveText([TIME]);
  });
});

test('Grids moves on when a half is sorted, and keeps its stage through a relaunch', async ({
  launch,
  newFolder,
}) => {
  // Tile 34 is the last stranger on the left, with the gap on its right.
  const start = [
    [0, 1],
    [32, 33],
    [33, 35],
    [3, 4],
  ].reduce((board, [a, b]) => swapCells(board, a, b), solvedBoard({ width: 6, height: 6 }));
  const halves = (page: Page) => page.locator('.play-area [data-shade="first"]');
  const running = await launch({
    profile: profileWith(newFolder(), { colours: 'grids' }),
    board: formatBoard(start),
  });
  await expect(halves(running.page)).toHaveCount(18);
  await pressMoves(running.page, 'RL');
  await expect(running.page.locator('.play-area [data-shade="aside"]')).toHaveCount(17);
  await expectAccessible(running.page);
  await running.app.close();

  const { page } = await launch({ profile: running.profile });
  await page.locator('#home-game').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('moves')).toHaveText('2');
  await expect(halves(page)).toHaveCount(0);
  await page.keyboard.press('Control+r');
  await expect(halves(page)).toHaveCount(18);
});

test('a long session draws few of its solves, and keys reach them all', async ({ launch, newFolder }) => {
  const running = await launch({ profile: profileWith(newFolder(), IN_SESSION) });
  const { page } = running;
  await resizeWindow(running, [1000, 700]);
  await fillSession(running, 300);
  await solve(running);
  await expect(page.locator('speed-panel tbody th').first()).toHaveText('301');
  await openSessions(page);
  await button(page, 'Solves').click();
  const grid = page.getByRole('grid', { name: 'Solves' });
  await grid.press('End');
  await expect(grid.getByRole('rowheader', { name: '1', exact: true })).toBeInViewport();
  expect(await grid.getByRole('row').count()).toBeLessThan(100);
  await expectAccessible(page);
  for (const key of ['Home', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('review-page')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(grid).toBeFocused();

  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(grid).toHaveAttribute('aria-rowcount', '301');
  await page.keyboard.press('Escape');
  await button(page, 'Remove solve 300').dblclick();
  await expect(page.locator('speed-panel tbody th').first()).toHaveText('299');
  await page.getByRole('status', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await expect(page.locator('speed-panel tbody th').first()).toHaveText('300');
});
