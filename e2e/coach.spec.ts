import { expect, type Locator, type Page } from '@playwright/test';
import { finish } from '../shared/solver/search.ts';
import { Solver } from '../shared/solver/solver.ts';
import { type Direction, OPPOSITE } from '../shared/puzzle/board.ts';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { deal } from '../shared/puzzle/shuffle.ts';
import { seededRandom } from '../shared/random.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { holdSolver } from './support/hold-solver.ts';
import type { Running } from './support/launch.ts';
import { drawnBoard, pressMoves, shuffleAbout, tile, winGame } from './support/play.ts';
import { profileWith } from './support/profile.ts';
import { chooseMenu, choosePuzzle, giveBoard, resizeWindow } from './support/window.ts';

const PAR_5 = '1 0 3 4/5 2 7 8/9 6 11 12/13 10 14 15';
const PAR_53 = '14 13 3 10/12 5 6 7/1 8 2 11/0 9 4 15';
const SOLVER_TIME = { timeout: 60_000 };

const hinted = (page: Page): Locator => page.locator('[data-hint]');
const note = (page: Page): Locator => page.locator('.side .notes');
const spoken = (page: Page): Locator => page.locator('body > [role="status"]');
const practice = (page: Page): Locator => page.getByText('Practice', { exact: true });
const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const moveCount = async (page: Page): Promise<number> =>
  Number(await page.getByTestId('moves').textContent());

async function markedMove(page: Page): Promise<Direction> {
  return (await hinted(page).getAttribute('data-hint', SOLVER_TIME)) as Direction;
}

async function openLesson(running: Running): Promise<Locator> {
  await chooseMenu(running, 'learn');
  await button(running.page, 'Guide me through my game').click();
  const lesson = running.page.getByRole('region', { name: 'Lesson' });
  await expect(lesson).toBeVisible();
  return lesson;
}

test('the solver gives hints, and solves', async ({ launch, newFolder }) => {
  test.slow();
  const running = await launch({ profile: profileWith(newFolder(), { hints: 'shortest' }) });
  const { page } = running;

  await test.step('slow help shows progress, and costs the ranking only once it shows', async () => {
    await drawnBoard(page);
    const solver = await holdSolver(page);
    const progress = page.getByRole('progressbar');

    await button(page, 'Hint').click();
    await expect(progress).toBeVisible();
    for (const key of 'hhh') await page.keyboard.press(key);
    await expectAccessible(page);
    expect(await solver.requests(), 'searches begun').toBe(1);
    await button(page, 'Cancel').press('Enter');
    await expect(progress).toBeHidden();
    await expect(page.getByRole('application')).toBeFocused();

    for (const key of ['h', 'End']) {
      await page.keyboard.press(key);
      await expect(progress).toBeVisible();
      await shuffleAbout(page, 1);
      await expect(progress).toBeHidden();
    }
    await solver.release();
    await solver.answered();
    await expect(practice(page)).toBeHidden();

    await page.keyboard.press('h');
    await expect(hinted(page)).toHaveCount(1, SOLVER_TIME);
    await expect(practice(page)).toBeVisible();
    // The key that stopped Solve moved nothing, and nor did Solve.
    expect(await moveCount(page)).toBe(1);
  });

  await test.step('hints mark one move at a time, belong to the board on screen, and lead to par', async () => {
    await giveBoard(running, PAR_5);
    await button(page, 'Hint').click();
    await expect(tile(page, 2)).toHaveAttribute('data-hint', 'U', SOLVER_TIME);
    await expect(spoken(page)).toHaveText(
      'Slide tile 2 up. Press the up arrow. 5 moves remain on the shortest way.',
    );
    expect(await moveCount(page)).toBe(0);
    await expectAccessible(page);

    await page.keyboard.press('Escape');
    await expect(hinted(page)).toHaveCount(0);
    await page.keyboard.press('Escape');

    for (const [index, move] of ['U', 'U', 'U', 'L', 'L'].entries()) {
      await page.keyboard.press('h');
      expect(await markedMove(page)).toBe(move);
      await expect(note(page)).toContainText(`${5 - index} move`);
      await pressMoves(page, move);
      expect(await hinted(page).count()).toBe(0);
    }
    await expect(note(page)).toContainText('You did it!');
    expect(await moveCount(page)).toBe(5);
    await expectAccessible(page);

    await giveBoard(running, formatBoard(deal({ width: 5, height: 5 }, seededRandom(1))));
    await expect(page.locator('coach-note')).toHaveText('');
    await page.keyboard.press('h');
    await expect(note(page)).toContainText(/\d+ moves remain on the best way found/, SOLVER_TIME);
    await giveBoard(running, PAR_5);
    await expect(hinted(page)).toHaveCount(0);

    await chooseMenu(running, 'settings');
    await page.getByLabel(/invert/i).check();
    await page.keyboard.press('Escape');
    await chooseMenu(running, 'hint');
    const ways = { U: 'up', D: 'down', L: 'left', R: 'right' };
    const move = await markedMove(page);
    await expect(spoken(page)).toContainText(`${ways[move]}. Press the ${ways[OPPOSITE[move]]} arrow.`);
  });

  await test.step('the hints of the shortest way can stay on, through a wrong move and a Restart', async () => {
    await button(page, 'Keep hints on').click();
    await tile(page, 3).click();
    await expect(note(page)).toContainText('6 moves remain', SOLVER_TIME);
    await button(page, 'Restart').click();
    await tile(page, 2).click();
    await expect(tile(page, 6)).toHaveAttribute('data-hint', 'U', SOLVER_TIME);
    await button(page, 'Turn hints off').click();
    await tile(page, 6).click();
    await expect(page.locator('coach-note')).toHaveText('');
  });

  await test.step('any input stops Solve, and left alone it wins in par', async () => {
    await giveBoard(running, PAR_53);
    // Time passes only when the test says so, so no machine is too slow to stop it in time.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);

    const inputs = [
      () => page.keyboard.press('ArrowDown'),
      () => page.keyboard.press('End'),
      () => page.keyboard.press('Escape'),
      () => tile(page, 14).click(),
      () => button(page, 'Stop').click(),
      () => chooseMenu(running, 'copyBoard'),
      () => chooseMenu(running, 'solve'),
    ];
    for (const [index, input] of inputs.entries()) {
      await page.keyboard.press('End');
      await expect(note(page)).toContainText(`${53 - index} moves remain`, SOLVER_TIME);
      await page.clock.runFor(300);
      await input();
      await expect(button(page, 'Stop')).toBeHidden();
      await page.clock.runFor(1000);
      expect(await moveCount(page)).toBe(index + 1);
    }

    await page.keyboard.press('End');
    await expect(button(page, 'Stop')).toBeVisible();
    await page.clock.resume();
    await expectAccessible(page);
    await page.clock.runFor(20_000);
    await expect(note(page)).toContainText('Solved by the coach', SOLVER_TIME);
    expect(await moveCount(page)).toBe(53);
  });
});

test('the method is taught', async ({ launch }) => {
  test.slow();
  const running = await launch({ board: PAR_53 });
  const { page } = running;

  await test.step('the lesson takes a beginner through a 4×4, and mends a slip', async () => {
    await resizeWindow(running, 'smallest');
    await chooseMenu(running, 'pause');
    const lesson = await openLesson(running);
    await expect(spoken(page)).toContainText(/^Step 1 of 9\. Bring tile 1 home\. .* Press the \w+ arrow\.$/);
    await expectAccessible(page);

    const goals = new Set<string>();
    const boardBoxes = new Set<string>();
    const followUntil = async (goal?: string): Promise<void> => {
      // One look for each move, since there are some ninety.
      const look = () =>
        lesson.evaluateAll((panels) =>
          panels.map((panel) => ({
            heading: panel.querySelector('h2').textContent.replaceAll('tile ', ''),
            box: JSON.stringify(document.querySelector('[role="application"]').getBoundingClientRect()),
            move: document.querySelector('[data-hint]')?.dataset.hint,
          })),
        );
      for (let [shown] = await look(); shown; [shown] = await look()) {
        goals.add(shown.heading);
        boardBoxes.add(shown.box);
        if (shown.heading === goal) return;
        await pressMoves(page, shown.move ?? (await markedMove(page)));
      }
    };

    await followUntil('Put 3 in the corner for now');
    await expect(page.locator('[data-goal]')).toHaveText(['3', '4']);
    await expect(page.locator('[data-target]')).toHaveAttribute('data-target', '3');
    await page.keyboard.press('Escape');
    await expect(hinted(page)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await expect(spoken(page)).toContainText('Step 3 of 9');

    await followUntil('Bring 5 home');
    await pressMoves(page, 'D');
    await expect(lesson).toContainText('That is fine');
    await expect(lesson).toContainText('Step 3 of 9');
    await followUntil();

    expect([...goals].slice(0, 6)).toEqual([
      'Bring 1 home',
      'Bring 2 home',
      'Put 3 in the corner for now',
      'Bring 4 under 3',
      'Now slide 3 home',
      'Let 4 follow',
    ]);
    expect([...goals].join()).toMatch(
      /Bring 5 home,.*Bring 6 home,.*Let 8 follow,.*Let 13 follow,.*Let 14 follow,.*clockwise/,
    );
    expect(boardBoxes.size, 'the board stays in place').toBe(1);
    await expect(note(page)).toContainText('That solves every board');
    await expect(note(page).locator('[data-stars]')).toHaveAttribute('data-stars', '1');

    await openLesson(running);
    expect(await moveCount(page)).toBe(0);
    await expect(practice(page)).toBeVisible();
    await button(page, 'Turn hints off').click();
    await expect(page.locator('coach-note')).toHaveText('');
    await expect(page.locator('[data-hint], [data-goal], [data-target], [data-following]')).toHaveCount(0);
  });

  await test.step('a hint follows the method, and a lesson outlasts Restart and a relaunch', async () => {
    await giveBoard(running, '1 2 3 9/13 15 4 6/8 0 14 5/11 10 7 12');
    await page.keyboard.press('h');
    await expect(page.locator('[data-goal]')).toHaveText(['3', '4']);
    await expect(note(page)).toContainText('Move tile 4 out of the way');
    await expect(page.locator('[data-following]').first()).toBeVisible();
    await expectAccessible(page);
    await pressMoves(page, await markedMove(page));
    await expect(hinted(page)).toHaveCount(0);

    await page.keyboard.press('h');
    await button(page, 'Keep hints on').click();
    await button(page, 'Restart').click();
    await expect(page.getByTestId('moves')).toHaveText('0');
    await pressMoves(page, await markedMove(page));
    await page.keyboard.press('Escape');
    await expect(button(page, 'Play')).toBeVisible();
    await running.app.close();

    const second = await launch({ profile: running.profile });
    await button(second.page, 'Play').click();
    await expect(button(second.page, 'Turn hints off')).toBeVisible();
    await expect(hinted(second.page)).toHaveCount(1);
  });
});

test('the solver serves deals and pars', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('Easy and Medium deal practice boards within their bands', async () => {
    const solver = new Solver();
    for (const [name, min, max] of [
      ['Easy', 10, 16],
      ['Medium', 24, 32],
    ] as const) {
      await choosePuzzle(running, name);
      await expect(button(page, `4×4 · ${name}`)).toBeVisible();
      await expect(practice(page)).toBeVisible();
      const { moves } = finish(solver.solve(await drawnBoard(page)));
      expect(moves.length).toBeGreaterThanOrEqual(min);
      expect(moves.length).toBeLessThanOrEqual(max);
    }
    await expectAccessible(page);
    await choosePuzzle(running, 'Full shuffle');
    await expect(button(page, '4×4 · Full shuffle')).toBeVisible();
    await expect(practice(page)).toBeHidden();
  });

  await test.step('a win does not wait for its par, which is stored even when the player has moved on', async () => {
    await choosePuzzle(running, '3×3');
    await expect(tile(page, 9)).toHaveCount(0);
    const par = finish(new Solver().solve(await drawnBoard(page))).moves.length;
    const solver = await holdSolver(page);
    await winGame(page);
    await expect(note(page)).toContainText('All by yourself!');
    await page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();
    await chooseMenu(running, 'newGame');
    await expect(page.getByTestId('moves')).toHaveText('0');
    await solver.release();

    await expect
      .poll(() => page.evaluate('fifteen.topScores({ size: "3x3", order: "moves" })'), SOLVER_TIME)
      .toMatchObject([{ par: { moves: par, shortest: true } }]);
    await winGame(page);
    await expect(page.locator('.result [data-stars]')).toHaveCount(1);
  });
});
