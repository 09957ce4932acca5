import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, pressMoves, shuffleAbout, tile } from './support/play.ts';
import { chooseMenu } from './support/window.ts';

test('minimising, sleep and a locked screen pause the game, and the system clock counts for nothing', async ({
  launch,
}) => {
  const { app, page } = await launch();
  const paused = page.getByRole('heading', { name: 'Paused' });
  await page.clock.install();
  await shuffleAbout(page, 1);
  for (const event of ['suspend', 'lock-screen']) {
    await app.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
    await expect(paused).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(paused).toBeHidden();
  }

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
  await expect(paused).toBeAttached();
  const stopped = await page.getByTestId('time').textContent();
  await page.clock.fastForward('30:00');
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].restore());
  await expect(page.getByTestId('time')).toHaveText(stopped);

  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    const tomorrow = Date.now() + 86_400_000;
    Date.now = () => tomorrow;
  });
  await expect(page.getByTestId('time')).not.toHaveText(stopped);
  await expect(page.getByTestId('time')).toHaveText(/^0\d:\d\d$/);
});

test('the help pages and Home', async ({ launch }) => {
  const running = await launch();
  const { app, page } = running;

  await test.step('the help pages are illustrated, and About is a modal box from main', async () => {
    await page.getByRole('button', { name: 'Hint' }).focus();
    await page.keyboard.press('F1');
    await expect(page.getByRole('heading', { name: 'How to Play' })).toBeFocused();
    await page.keyboard.press('F2');
    await expect(page.getByRole('application')).toBeFocused();

    await page.keyboard.press('F1');
    await expect(page.getByRole('heading', { name: 'Put the tiles in order' })).toBeVisible();
    await expect(page.locator('.page tile-board').first()).toBeVisible();
    await expect(page.getByText('Read the whole board')).toBeVisible();
    expect(await page.locator('kbd').allTextContents()).toContain('+');
    await expect(page.locator('kbd').filter({ hasNotText: /\S/ })).toHaveCount(0);
    await expectAccessible(page);

    await app.evaluate(({ dialog, BrowserWindow }) => {
      dialog.showMessageBox = (parent, { icon, message, detail }) => {
        globalThis.about = {
          modal: parent === BrowserWindow.getAllWindows()[0],
          icon: !icon.isEmpty(),
          message,
          detail,
        };
        return Promise.resolve({ response: 0 });
      };
    });
    await chooseMenu(running, 'about');
    const version = await app.evaluate(({ app }) => app.getVersion());
    await expect
      .poll(() => app.evaluate(() => globalThis.about))
      .toEqual({
        modal: true,
        icon: true,
        message: 'Fifteen',
        detail: expect.stringMatching(new RegExp(`Version ${version}.*15-puzzle.*Fifteen team`, 's')),
      });
    await page.keyboard.press('Escape');
  });

  await test.step('Esc hides the board behind Home, which the keys drive', async () => {
    const item = (name) => page.getByRole('button', { name, exact: true });
    await shuffleAbout(page, 1);
    const board = await drawnBoard(page);
    await page.keyboard.press('b');
    await page.keyboard.press('Escape');
    const names = [
      'Play',
      'New puzzle',
      'Daily Puzzle',
      'Learn',
      'Album',
      'Speed Session',
      'Progress',
      'Best Scores',
      'Settings',
      'How to Play',
      'About',
      'Exit',
      'Turn sound off',
      'Player: No name',
    ];
    await expect(page.getByRole('button')).toHaveCount(names.length);
    for (const name of names) {
      await expect(item(name)).toBeFocused();
      await pressMoves(page, 'R');
    }
    await expect(tile(page, 1)).toBeHidden();
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(/row \d/i);
    await expectAccessible(page);

    await expect(item('Play')).toBeFocused();
    await pressMoves(page, 'D');
    await expect(item('New puzzle')).toBeFocused();
    await pressMoves(page, 'ULLLLL');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'How to Play', exact: true })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(item('How to Play')).toBeFocused();
    await pressMoves(page, 'LL');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Best Scores' })).toBeVisible();
    await item('Back').click();
    await item('Play').click();
    expect(await drawnBoard(page)).toEqual(board);
    await expect(page.getByTestId('moves')).toHaveText('1');

    await page.keyboard.press('Escape');
    await Promise.all([
      app.waitForEvent('close'),
      item('Exit')
        .click()
        .catch(() => undefined),
    ]);
  });
});
