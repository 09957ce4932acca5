import { expect, type Locator, type Page } from '@playwright/test';
import { type Board, type Direction, OPPOSITE, slideAll } from '../shared/puzzle/board.ts';
import { formatBoard, parseBoard } from '../shared/puzzle/notation.ts';
import { deal } from '../shared/puzzle/shuffle.ts';
import { seededRandom } from '../shared/random.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { rushMoves, sloppySolution } from './support/past-games.ts';
import { drawnBoard, humanSolution, pressMoves } from './support/play.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, clipboardText, giveBoard, resizeWindow } from './support/window.ts';

const R2D3 = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';
const PAR_53 = '14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15';
/** The worker may have to build its tables first. */
const SOLVER = { timeout: 60_000 };
const MISTAKES = '[data-finding]:not([data-finding="pause"])';

const shown = (page: Page) => page.locator('.screen:not([hidden])');
const button = (page: Page, name: string | RegExp) => shown(page).getByRole('button', { name, exact: true });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });
const boards = (page: Page) => shown(page).locator('tile-board[role="img"]');
const after = (board: string, moves: string) => slideAll(parseBoard(board)!, moves.split('') as Direction[])!;

const unfold = (page: Page) => shown(page).locator('summary').click();

async function expectBoard(drawn: Locator, { tiles, width }: Board) {
  const rows = Array.from({ length: tiles.length / width }, (_, row) => {
    const names = tiles.slice(row * width, (row + 1) * width).map((tile) => tile || 'gap');
    return `Row ${row + 1}: ${names.join(', ')}.`;
  });
  await expect(drawn).toHaveAccessibleName(rows.join(' '));
}

async function expectCopied(running: Running, name: string, copied: string) {
  await button(running.page, name).click();
  await expect.poll(() => clipboardText(running)).toBe(copied);
}

async function expectFitsWidth(page: Page) {
  expect(await shown(page).evaluate((screen) => screen.scrollWidth - screen.clientWidth)).toBe(0);
}

test('a short game is replayed and reviewed', async ({ launch }) => {
  const running = await launch({ board: R2D3 });
  const { page } = running;

  await test.step('a replay plays, steps and scrubs, and a perfect game is praised', async () => {
    const moves = page.getByTestId('replay-moves');
    await pressMoves(page, 'UUULL');
    await button(page, 'Replay').click();

    await test.step('it plays to the end by itself', async () => {
      await expect(moves).toHaveText('5');
      await expect(button(page, 'Play')).toBeVisible();
      await expect(button(page, 'Practise')).toBeDisabled();
      await expect(page.getByTestId('moves')).toHaveCount(1);
      await expect(page.locator('[data-tile="1"]')).toHaveCount(1);
    });

    await test.step('keys, buttons and the slider move it', async () => {
      await page.keyboard.press('Home');
      await expectBoard(boards(page), after(R2D3, ''));
      await expect(page.getByTestId('replay-time')).toHaveText('00:00.00');
      await page.keyboard.press('ArrowRight');
      await button(page, 'Next move').click();
      await expectBoard(boards(page), after(R2D3, 'UU'));
      const slider = page.getByRole('slider', { name: 'Position' });
      await expect(slider).toHaveAttribute('aria-valuetext', 'Move 2 of 5, 6 up');
      await slider.fill('4');
      await page.keyboard.press('ArrowLeft');
      await expectBoard(boards(page), after(R2D3, 'UUU'));
      await page.keyboard.press('Space');
      await expect(moves).toHaveText('5');
      await expectAccessible(page);
    });

    await expectCopied(running, 'Copy these moves', 'U3L2');
    await expectCopied(running, 'Copy the start board', R2D3);

    await test.step('the review finds nothing to criticise, and leads back', async () => {
      await button(page, 'Review').click();
      await expect(heading(page, 'A perfect game!')).toBeVisible(SOLVER);
      // The keys are pressed in real time, so a busy machine may add a pause.
      await expect(page.locator('[data-lesson]:not([data-lesson="pause"])')).toHaveCount(0);
      await button(page, 'Replay and details').click();
      await expect(page.locator(MISTAKES)).toHaveCount(0);
      await unfold(page);
      await expectCopied(running, 'Copy the coach’s solution', 'U3L2');
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
      await expect(moves).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(page.locator('play-screen')).toBeVisible();
    });
  });

  await test.step('a planted circle is the one lesson, and is practised', async () => {
    await giveBoard(running, R2D3);
    // Three times round a square brings its tiles back where they were.
    const played = 'U' + 'LURDLURDLURD' + 'UULL';
    await pressMoves(page, played);
    await button(page, 'Review').click();
    const lesson = page.locator('[data-lesson="circle"]');
    await expect(lesson).toContainText('After 12 moves, every tile was back', SOLVER);
    await expect(shown(page).locator('.success')).toBeVisible();
    expect(await shown(page).evaluate((screen) => screen.scrollHeight - screen.clientHeight)).toBe(0);
    await expectAccessible(page);

    await button(page, 'Practise this').click();
    await expect.poll(() => drawnBoard(page)).toEqual(after(R2D3, 'U'));
    await page.keyboard.press('Escape');

    await resizeWindow(running, 'smallest');
    await button(page, 'Replay and details').click();
    const finding = page.locator(MISTAKES);
    await expect(finding).toHaveText([/After 12 moves.*Moves 2–13/s]);
    await expectFitsWidth(page);
    await expectAccessible(page);

    await test.step('the chart and the board move each other', async () => {
      const chart = page.getByRole('slider', { name: 'Distance to solved' });
      await expect(chart).toHaveAttribute('aria-valuetext', 'Move 1: 4 moves from solved');
      await button(page, 'Next move').click();
      await expect(chart).toHaveAttribute('aria-valuetext', 'Move 2: 5 moves from solved');
      await chart.press('ArrowRight');
      await expectBoard(boards(page), after(R2D3, played.slice(0, 3)));
      const { width } = (await chart.boundingBox())!;
      await chart.click({ position: { x: width - 10, y: 40 } });
      await expectBoard(boards(page), after(R2D3, played));
    });

    await test.step('Practise takes the replay’s position, and Back returns to that place', async () => {
      await finding.getByRole('button').click();
      await expectBoard(boards(page), after(R2D3, 'U'));
      await button(page, 'Next move').click();
      await button(page, 'Practise').click();
      await expect.poll(() => drawnBoard(page)).toEqual(after(R2D3, 'UL'));
      await pressMoves(page, 'R');
      await page.keyboard.press('Escape');
      await expect(page.getByTestId('replay-moves')).toHaveText('2');
    });
  });
});

test('a long game gets an estimate, then exact distances, and a quicker way for each row', async ({
  launch,
}) => {
  const running = await launch({ board: PAR_53 });
  const { page } = running;
  const solution = humanSolution(parseBoard(PAR_53)!);
  const dither = Array.from({ length: 100 }, () => [solution[0], OPPOSITE[solution[0]]]).flat();
  await rushMoves(running, [...dither, ...solution]);
  // The estimate may last only a moment, so the window itself keeps watch for it.
  const headings = await page.evaluateHandle(() => {
    const seen = new Set<string | null>();
    new MutationObserver(() => {
      for (const each of document.querySelectorAll('distance-chart:has(line-chart) h2'))
        seen.add(each.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await button(page, 'Review').click();
  await expect(page.locator('.verdict')).toContainText(
    /283 moves\s+Goal for three stars: 83 moves. Shortest: 53 moves./,
    SOLVER,
  );
  await button(page, 'Replay and details').click();
  await expect(heading(page, 'Distance to solved')).toBeVisible(SOLVER);
  expect(await headings.evaluate((seen) => [...seen])).toEqual([
    'Distance to solved (estimate)',
    'Distance to solved',
  ]);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await button(page, 'Row 1: watch it done in 29 moves').click();
  await button(page, 'To the end').click();
  await expect(boards(page).last()).toHaveAccessibleName(/^Row 1: 1, 2, 3, 4\./);
  await button(page, 'Next').click();
  await expect(heading(page, 'Row 2')).toBeVisible();
  await expect(heading(page, /^Better 18 moves/)).toBeVisible();
  await page.keyboard.press('Escape');

  await unfold(page);
  await button(page, 'Watch the whole game beside the coach’s').click();
  await button(page, 'To the end').click();
  await expect(page.getByText('There 230 moves sooner')).toBeVisible();
});

test('5,000 moves on a 10×10 replay and review, and playback out of sight stops', async ({ launch }) => {
  test.slow();
  const random = seededRandom(6);
  const start = deal({ width: 10, height: 10 }, random);
  const moves = sloppySolution(start, random, 45);
  expect(moves.length).toBeGreaterThan(5000);
  const running = await launch({ board: formatBoard(start) });
  const { app, page } = running;
  await rushMoves(running, moves);

  await button(page, 'Replay').click();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
  await expect(page.getByTestId('replay-moves')).toHaveText(moves.length.toLocaleString('en'));
  await page.getByRole('slider').fill('2500');
  await expectBoard(boards(page), slideAll(start, moves.slice(0, 2500))!);

  await button(page, 'Review').click();
  await expect(page.locator('.verdict')).toContainText(/Goal for three stars: \d,\d{3} moves/, SOLVER);
  await button(page, 'Replay and details').click();
  await expect(heading(page, 'Distance to solved (estimate)')).toBeVisible(SOLVER);
  await expect(page.locator('[data-finding]')).toHaveCount(8);
  await unfold(page);

  // This one lasts an hour, so it never stops by reaching its end.
  await button(page, 'Watch the whole game beside the coach’s').click();
  await button(page, 'Play').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('minimize'));
  await button(page, 'Play').click();
  await chooseMenu(running, 'newPuzzle');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeVisible();
});

test('Progress asks for more games, and then leads to the drill for the weakest stage', async ({
  launch,
  newFolder,
}) => {
  const running = await launch({
    profile: seedHistory(newFolder(), [{}, {}, { ending: 'helped' }, { origin: 'custom' }, {}, {}]),
  });
  const { page } = running;
  await chooseMenu(running, 'progress');
  await expect(page.getByText('Solve 1 more full shuffle')).toBeVisible(SOLVER);
  await page.keyboard.press('Escape');
  await rushMoves(running, humanSolution(await drawnBoard(page)));
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await chooseMenu(running, 'progress');
  await expect(page.getByText('The last three tiles go home by a long way')).toBeVisible(SOLVER);
  await button(page, 'Where your moves go').click();
  await expect(page.getByText(/Played by rows: means of [45] games/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Practise: The last three').click();
  await expect(button(page, 'Step 2 of 3')).toHaveAttribute('aria-current', 'step');
  await button(page, 'Back').click();
  await expect(button(page, /^Practise/)).toBeVisible(SOLVER);
});
