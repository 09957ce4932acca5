import { expect } from '@playwright/test';
import { lessonStep } from '../shared/coach/method/lesson.ts';
import { Training } from '../shared/coach/trainer/training.ts';
import { gapPath, OPPOSITE, slide } from '../shared/puzzle/board.ts';
import { finish } from '../shared/solver/search.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { dropPhoto, samplePath } from './support/pictures.ts';
import { drawnBoard, pressAtOnce, pressMoves, shuffleAbout, winGame } from './support/play.ts';
import { playedSizes } from './support/profile.ts';
import { chooseMenu } from './support/window.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Follows the method until it has finished the step at hand. */
async function solveStep(page) {
  let board = await drawnBoard(page);
  const { number } = lessonStep(board);
  const moves = [];
  for (let step = lessonStep(board); step?.number <= number; step = lessonStep(board)) {
    moves.push(step.move);
    board = slide(board, step.move);
  }
  await pressAtOnce(page, moves);
}

test('the course is taken, and its progress outlasts a relaunch', async ({ launch }) => {
  test.slow();
  const first = await launch();
  const { page } = first;
  const note = page.locator('drill-screen .notes');

  await test.step('a chapter is watched, practised and passed, and the game in progress waits', async () => {
    await shuffleAbout(page, 3);
    const waiting = await drawnBoard(page);
    await page.getByRole('button', { name: 'Learn', exact: true }).click();
    await expect(button(page, /Chapter 6/)).toBeVisible();
    await expectAccessible(page);
    await button(page, /Chapter 2/).click();

    await expect(page.getByTestId('goal')).toHaveText('2');
    await expect(page.locator('[data-target="3"]')).toHaveText('');
    await expect(page.locator('body > [role="status"]')).toContainText(
      'Now slide tile 3 home. The two are ready',
    );
    await expectAccessible(page);
    await pressMoves(page, 'L');
    await chooseMenu(first, 'restart');
    await expect(page.getByTestId('moves')).toHaveText('0');
    await pressMoves(page, 'LU');
    await expect(note.locator('[data-stars]')).toHaveAttribute('data-stars', '3');
    await page.keyboard.press('Enter');

    // By spoken text alone.
    await expect(button(page, 'Step 2 of 6')).toHaveAttribute('aria-current', 'step');
    while ((await note.locator('.result').count()) === 0) {
      const [, way] = /Press the (\w+) arrow/.exec(await note.textContent());
      await pressMoves(page, way[0].toUpperCase());
    }
    await expect(note).toContainText('From here you know the way');
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-goal]')).toHaveText(['3', '4']);
    await expect(page.locator('[data-target]')).toHaveAttribute('data-target', '4');
    await expect(page.locator('[data-hint]')).toHaveCount(1);
    await expect(page.locator('[data-tile="9"]')).toHaveText('');
    await pressMoves(page, gapPath(await drawnBoard(page), 1));
    await expect(page.locator('body > [role="status"]')).toContainText('You moved a tile that was home');
    await button(page, 'Go back').click();
    expect((await drawnBoard(page)).tiles.slice(0, 2)).toEqual([1, 2]);
    await button(page, 'Show me').click();
    await expect(note).toContainText('Shown by the coach', { timeout: 60_000 });
    await page.keyboard.press('Enter');

    await button(page, 'On your own').click();
    for (const said of ['1 of 3 on your own', '2 of 3 on your own', 'Chapter passed!']) {
      await expect(page.getByTestId('moves')).toHaveText('0');
      await expect(page.locator('[data-goal]')).toHaveCount(0);
      await solveStep(page);
      await expect(note.locator('[data-stars]')).toHaveAttribute('data-stars', /[23]/);
      await expect(note).toContainText(said);
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('heading', { name: /Chapter 3/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(page.getByTestId('moves')).toHaveText('3');
    expect(await drawnBoard(page)).toEqual(waiting);
    expect(await playedSizes(page)).toEqual([]);
  });

  await test.step('the trainer shows where a miss went wrong, and deals on Space', async () => {
    const training = finish(Training.prepare('secondRow'));
    await chooseMenu(first, 'learn');
    await button(page, /^The second row/).click();
    for (const idea of ['Move them like a train', 'Step aside']) {
      await expect(note).toContainText(idea);
      await expect(page.locator('[data-hint]')).toHaveCount(1);
      await pressMoves(page, training.way(await drawnBoard(page)));
      await expect(button(page, 'Next')).toBeFocused();
      await page.keyboard.press('Space');
    }
    await expect(page.getByTestId('goal')).toHaveText('6');
    await pressMoves(page, training.way(await drawnBoard(page)));
    await expect(note.locator('[data-stars]')).toHaveAttribute('data-stars', '3');
    await page.keyboard.press('Space');

    await expect(page.getByTestId('goal')).toHaveText('8');
    const way = training.way(await drawnBoard(page));
    await pressMoves(page, [...way.slice(0, 6), OPPOSITE[way[5]], ...way.slice(5)]);
    await expect(note).toContainText('Here there was a shorter way');
    await pressMoves(page, 'LRUD');
    await expect(note).toContainText(/At move 7 you slid tile \d+\..* You took 10 moves in all/);
    await expect(page.getByTestId('moves')).toHaveText('6');
    await expectAccessible(page);
    await button(page, 'Practise').click();
    await pressMoves(page, way.slice(6));
    await expect(note).toContainText('Only your first try counts');

    // The app is closed in the middle of a first try that is lost already, and that a photo has interrupted.
    await page.keyboard.press('Space');
    await expect(page.getByTestId('moves')).toHaveText('0');
    const [move] = training.way(await drawnBoard(page));
    await pressMoves(page, [move, OPPOSITE[move], move, OPPOSITE[move]]);
    await dropPhoto(page, samplePath('quarters.png'));
    await expect(page.locator('[data-tile]')).toHaveCount(15);
    await page.keyboard.press('Escape');
    await expect(page.getByTestId('moves')).toHaveText('4');
  });
  await first.app.close();

  const second = await launch({ profile: first.profile });
  await chooseMenu(second, 'learn');
  await button(second.page, /^The second row/).click();
  await expect(second.page.locator('drill-screen .notes')).toContainText(
    'Your last 3 tries: 2.0 extra moves',
  );
  await expect(second.page.getByTestId('goal')).toHaveText('8');

  await chooseMenu(second, 'learn');
  await expect(button(second.page, /Chapter 2/)).toContainText('Passed');
  await button(second.page, /Chapter 6/).click();
  await button(second.page, 'On your own').click();
  await winGame(second.page);
  await expect(second.page.getByRole('heading', { name: /Your first 4×4/ })).toBeVisible({ timeout: 60_000 });
});
