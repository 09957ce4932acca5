import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { dropPhoto, sample, samplePath } from './support/pictures.ts';
import { drawnBoard, shuffleAbout, winGame } from './support/play.ts';
import { killApp, storedPhotos, topScores } from './support/profile.ts';
import { chooseMenu, choosePuzzle, resizeWindow } from './support/window.ts';

test('the album has pictures to solve, and photos', async ({ launch }) => {
  const running = await launch();
  let { page } = running;

  await test.step('a solved picture gets its stars, and a wordless Next leads on', async () => {
    const goal = page.getByRole('img', { name: /^The finished picture/ });
    const nudged = page.locator('[data-nudge]');
    const cat = page.getByRole('button', { name: /^Cat/ });
    await chooseMenu(running, 'album');
    await expect(page.locator('.album .solved')).toHaveCount(0);
    await resizeWindow(running, [600, 773]);
    await expect(page.getByRole('button', { name: 'Add photos…' })).toBeInViewport({ ratio: 1 });
    await page.clock.install();
    await cat.click();
    await expect(goal).toHaveAccessibleName(/Cat$/);
    await page.clock.fastForward(10_000);
    await nudged.click();
    await expect(page.getByTestId('moves')).toHaveText('1');
    await expect(nudged).toHaveCount(0);
    await winGame(page);
    const next = page.getByRole('button', { name: 'Next', exact: true });
    await expect(next).toHaveText('');
    await next.click();
    await expect(goal).toHaveAccessibleName(/Garden$/);
    await page.clock.fastForward(11_000);
    await expect(nudged).toHaveCount(0);

    await chooseMenu(running, 'album');
    await expect(cat).toHaveAccessibleName(/Stars: [123] of 3/);
    await expect(page.locator('.album .solved')).toHaveCount(1);
    await expectAccessible(page);
  });

  await test.step('adding a photo shows it in the album, and leaves the game as it is', async () => {
    await choosePuzzle(running, '3×3', 'Numbers');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await shuffleAbout(page, 3);
    const board = await drawnBoard(page);
    await expect(await dropPhoto(page, samplePath('quarters.jpg'))).toBeInViewport();
    await page.keyboard.press('Escape');
    expect(await drawnBoard(page)).toEqual(board);
    await expect(page.locator('.play-area .board')).not.toHaveClass(/picture|waiting/);
  });

  await test.step('a photo is an album game, at one of three levels and with its crop moved there', async () => {
    await chooseMenu(running, 'album');
    const card = page.getByRole('button', { name: /^Photo 1/ });
    await card.click();
    await expect(page.getByRole('radio')).toHaveCount(3);
    await expect(page.getByRole('radio', { name: '3×2 · Easy' })).toBeChecked();
    await page.getByRole('radio', { name: '3×3 · Medium' }).check();
    await page.getByRole('slider').press('Home');
    await page.keyboard.press('Enter');
    await expect(page.locator('.goal-picture')).toHaveCSS('background-position', '0% 0%');
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await expect(page.getByTestId('time')).toBeHidden();
    await winGame(page);
    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await expect(card).toHaveAccessibleName(/Stars: [23] of 3/);
    expect(await topScores(page, '3x3')).toEqual([]);
  });

  await test.step('a photo keeps its crop through a kill, and can be removed', async () => {
    const act = async (name) => {
      await page.getByRole('button', { name: 'Actions for Photo 1' }).click();
      await page.getByRole('menuitem', { name }).click();
    };
    const thumbnail = () => page.locator('.photos .thumbnail');
    await act('Move the crop…');
    await page.getByRole('slider').press('End');
    await page.keyboard.press('Enter');
    await expect(thumbnail()).toHaveCSS('object-position', '100% 100%');
    await killApp(running);

    const second = await launch({ profile: running.profile });
    ({ page } = second);
    await chooseMenu(second, 'album');
    await expect(thumbnail()).toHaveCSS('object-position', '100% 100%');
    await act('Remove');
    await expect(thumbnail()).toHaveCount(0);
    await page.getByRole('status', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
    await expect(thumbnail()).toHaveCSS('object-position', '100% 100%');
    await act('Remove');
    await expect(thumbnail()).toHaveCount(0);
    expect(await storedPhotos(page)).toEqual([]);
  });

  await test.step('every file that is refused among good ones is named', async () => {
    const file = (name, source) => ({ name, mimeType: 'image/*', buffer: sample(source) });
    const heic = (name) => file(name, 'quarters.heic');
    const files = [heic('a.heic'), file('b.png', 'quarters.png'), heic('c.heic'), heic('d.heic')];
    await page.locator('album-page input[type="file"]').setInputFiles(files);
    await expect(page.locator('.notice.warning')).toContainText('(3): a.heic, c.heic, d.heic.');
    expect(await storedPhotos(page)).toHaveLength(1);
  });
});
