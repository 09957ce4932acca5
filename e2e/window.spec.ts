import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { test } from './support/fixtures.ts';
import { electronPath, launchArguments, launchEnvironment } from './support/launch.ts';
import { drawnBoard, tile } from './support/play.ts';
import { chooseMenu, resizeWindow, setSystemTheme } from './support/window.ts';

test.use({ isLean: false });

const onWindow = ({ app }, method, ...args) =>
  app.evaluate(
    ({ BrowserWindow }, [name, values]) => BrowserWindow.getAllWindows()[0][name](...values),
    [method, args],
  );

/** Key presses from the system, which reach the native menu bar as Playwright's do not. */
function pressForReal(key) {
  if (process.platform === 'linux') return execFileSync('xdotool', ['key', key]);
  const spelt = { 'alt+f': '%f', Down: '{DOWN}', Home: '{HOME}', Return: '{ENTER}' }[key];
  return execFileSync('powershell', [
    '-NoProfile',
    '-Command',
    `(New-Object -ComObject WScript.Shell).SendKeys('${spelt}')`,
  ]);
}

test('File > New Game is reached through the native menu bar with real key presses', async ({ launch }) => {
  test.skip(
    process.platform === 'darwin',
    'macOS lets no program press keys without a permission given by hand',
  );
  const running = await launch({ board: '1 2 3/4 5 0/7 8 6' });
  await running.app.evaluate(({ Menu }) => {
    Menu.getApplicationMenu().items[0].submenu.on('menu-will-show', () => (globalThis.fileMenuOpen = true));
  });
  await onWindow(running, 'focus');
  await expect.poll(() => onWindow(running, 'isFocused')).toBe(true);
  pressForReal('alt+f');
  await expect.poll(() => running.app.evaluate(() => globalThis.fileMenuOpen)).toBe(true);
  pressForReal('Home');
  pressForReal('Return');
  await expect(running.page.locator('[data-tile]')).toHaveCount(15);
});

test('the window remembers its place, and File > Exit quits', async ({ launch }) => {
  const first = await launch();
  await onWindow(first, 'setBounds', { x: 120, y: 60, width: 700, height: 640 });
  await expect.poll(() => first.page.evaluate(() => outerWidth)).toBe(700);
  const place = await onWindow(first, 'getBounds');
  await Promise.all([first.app.waitForEvent('close'), chooseMenu(first, 'exit').catch(() => undefined)]);

  const second = await launch({ profile: first.profile });
  await expect.poll(() => onWindow(second, 'getBounds')).toEqual(place);
});

test('the window and its menu bar', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('the menu bar has its fixed items, and no others', async () => {
    const menus = await running.app.evaluate(({ Menu }) => {
      const labels = ({ items }) =>
        items
          .filter(({ type, role }) => type !== 'separator' && !role)
          .map(({ label, submenu }) => (submenu ? `${label}: ${labels(submenu).join(', ')}.` : label));
      return labels(Menu.getApplicationMenu());
    });
    expect(menus).toEqual([
      '&File: New Game, New Puzzle…, Restart, Open Board…, Best Scores, Progress, Players…, Import…, Export…, Recently Removed, Settings…, Exit.',
      '&Game: 15-Puzzle, Tic-Tac-Toe, Daily Puzzle, Album, Speed Session, Undo, Redo, Pause, Hint, Solve, Copy Board, Share…, Sound, Full Screen.',
      '&Help: How to Play, Learn to Solve, About.',
    ]);
  });

  await test.step('the board scales with the window, the window with the text, and the theme follows the system or Settings', async () => {
    const fits = () =>
      page
        .locator('play-screen')
        .evaluate(
          (screen) => screen.scrollWidth <= screen.clientWidth && screen.scrollHeight <= screen.clientHeight,
        );
    await resizeWindow(running, 'smallest');
    const small = (await tile(page, 1).boundingBox()).width;
    expect([small % 4, await fits()]).toEqual([0, true]);
    await resizeWindow(running, [1000, 720]);
    await expect.poll(async () => (await tile(page, 1).boundingBox()).width).toBeGreaterThan(small);

    await resizeWindow(running, [600, 773]);
    const usual = await onWindow(running, 'getSize');
    const boardPixels = () =>
      page.locator('.play-area .board').evaluate((board) => board.clientWidth * devicePixelRatio);
    const ratio = await page.evaluate(() => devicePixelRatio);
    const before = await boardPixels();
    await page.keyboard.press('h');
    for (let step = 0; step < 4; step++) await page.keyboard.press('Control+=');
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBe(ratio * 2);
    await expect.poll(boardPixels).toBeGreaterThan(before);
    await expect.poll(fits).toBe(true);
    await expect(page.locator('.notes')).toBeInViewport({ ratio: 1 });
    expect((await page.locator('.tool-label').first().boundingBox()).width).toBeGreaterThan(20);
    await page.keyboard.press('Control+0');
    await expect.poll(() => onWindow(running, 'getSize')).toEqual(usual);

    for (const isFull of [true, false]) {
      await page.keyboard.press('F11');
      await expect.poll(() => onWindow(running, 'isFullScreen')).toBe(isFull);
    }
    await expect.poll(() => onWindow(running, 'getSize')).toEqual(usual);

    await setSystemTheme(running, 'dark');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(20, 23, 31)');
    await expect.poll(() => onWindow(running, 'getBackgroundColor')).toBe('#14171F');
    await chooseMenu(running, 'settings');
    await page.getByLabel('Theme').selectOption('Light');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 242, 234)');
    await expect.poll(() => onWindow(running, 'getBackgroundColor')).toBe('#F6F2EA');
    await page.keyboard.press('Escape');
  });

  await test.step('a second launch ends, and brings the first forward with its board', async () => {
    await onWindow(running, 'minimize');
    await expect.poll(() => onWindow(running, 'isMinimized')).toBe(true);
    const board = '1 2 3/4 5 0/7 8 6';
    const second = spawn(electronPath(), launchArguments({ profile: running.profile, board }), {
      env: launchEnvironment(),
      stdio: 'ignore',
    });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect.poll(() => onWindow(running, 'isMinimized')).toBe(false);
    await expect.poll(async () => formatBoard(await drawnBoard(running.page))).toBe(board);
    expect(running.app.windows()).toHaveLength(1);
  });
});
