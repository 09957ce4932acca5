import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { queryDatabase, setDiskFull } from './support/disk.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, humanSolution, pressMoves, shuffleAbout, signTopTen, winGame } from './support/play.ts';
import { killApp, smallBoardProfile, storedGame, topScores } from './support/profile.ts';

test.use({ isLean: false });

const paused = (page) => page.getByRole('heading', { name: 'Paused' });

test('a game comes back after quitting and after a kill, whole and still ranked', async ({
  launch,
  newFolder,
}) => {
  const profile = smallBoardProfile(newFolder());
  const first = await launch({ profile });
  const dealt = await drawnBoard(first.page);
  await shuffleAbout(first.page, 3);
  const left = await drawnBoard(first.page);
  await first.app.close();

  const second = await launch({ profile });
  await expect(paused(second.page)).toBeVisible();
  await expect(second.page.getByTestId('moves')).toHaveText('3');
  await second.page.keyboard.press('Escape');
  expect(await drawnBoard(second.page)).toEqual(left);
  await second.page.keyboard.press('Control+z');
  // The game is saved as it runs, with no pause to prompt it.
  await expect.poll(async () => (await storedGame(second.page)).record.log).toContain('z');
  await expect.poll(async () => (await storedGame(second.page)).clockMs).toBeGreaterThan(2000);
  await killApp(second);

  const { page } = await launch({ profile });
  await expect(paused(page)).toBeVisible();
  await expect(page.getByTestId('moves')).toHaveText('4');
  await expect(page.getByTestId('time')).not.toHaveText(/^00:0[01]$/);
  await page.keyboard.press('Escape');
  expect(await drawnBoard(page)).toEqual(dealt);
  await page.keyboard.press('Control+y');
  expect(await drawnBoard(page)).toEqual(left);
  const rest = await winGame(page);
  await signTopTen(page, 'Ada');
  const [score] = await topScores(page, '3x3');
  expect(score).toMatchObject({ name: 'Ada', moves: 5 + rest.length });
  expect(score.timeMs).toBeGreaterThan(2000);
});

test('the end of a Windows session loses nothing, and closes the profile as Exit does', async ({
  launch,
  newFolder,
}) => {
  const running = await launch({ profile: smallBoardProfile(newFolder()) });
  const { app, page, profile } = running;
  await winGame(page);
  await signTopTen(page, 'Ada');
  await page.keyboard.press('F2');
  await expect(page.getByTestId('moves')).toHaveText('0');
  // The disk is full and nothing is tried again, so that only the write at the end of the session can save.
  await app.evaluate(() => {
    const later = setTimeout;
    Reflect.set(globalThis, 'setTimeout', (work) => later(work, 3_600_000));
  });
  await setDiskFull(running, true);
  await shuffleAbout(page, 3);
  const left = await drawnBoard(page);
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(700, 650));
  await page.keyboard.press('Escape');
  await expect(paused(page)).toBeVisible();
  // Requests arrive in order, so main has the game once it answers a later one.
  await topScores(page, '3x3');
  await page.getByText('Results are not being saved').waitFor();

  const exited = once(app.process(), 'exit');
  await app
    .evaluate(({ BrowserWindow }) => {
      Reflect.set(globalThis, 'isDiskFull', false);
      BrowserWindow.getAllWindows()[0].emit('session-end');
      process.kill(process.pid, 'SIGKILL');
    })
    .catch(() => undefined);
  await exited;

  // A closed database has taken in its log, and has a copy that holds the last win.
  expect(existsSync(join(profile, 'games.sqlite-wal'))).toBe(false);
  const onlyCopy = newFolder();
  copyFileSync(join(profile, 'games.backup.sqlite'), join(onlyCopy, 'games.sqlite'));
  expect(queryDatabase(onlyCopy, 'SELECT count(*) AS games FROM games')).toEqual([{ games: 1 }]);

  const next = await launch({ profile });
  await expect(paused(next.page)).toBeVisible();
  await expect(next.page.getByTestId('moves')).toHaveText('3');
  await next.page.keyboard.press('Escape');
  expect(await drawnBoard(next.page)).toEqual(left);
  expect(await topScores(next.page, '3x3')).toMatchObject([{ name: 'Ada' }]);
  const size = await next.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  expect(size).toEqual([700, 650]);
});

test('the window recovers from a crash by itself, with its game', async ({ launch }) => {
  const { app, page } = await launch();
  await shuffleAbout(page, 2);
  await expect.poll(async () => (await storedGame(page))?.record.log).toMatch(/^([UDLR]\d+){2}$/);

  await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise<void>((resolve) => webContents.once('did-finish-load', resolve));
    webContents.forcefullyCrashRenderer();
    await reloaded;
  });
  // Playwright's page has died with the renderer.
  const shown = (selector) =>
    app.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
      `document.querySelector('${selector}')?.textContent.trim()`,
    );
  await expect.poll(() => shown('home-screen h2')).toBe('Paused');
  expect(await shown('[data-testid="moves"]')).toBe('2');
  await app.evaluate(({ Menu }) => void Menu.getApplicationMenu().getMenuItemById('pause').click());
  await expect.poll(() => shown('home-screen h2')).toBeUndefined();
});

test('a win is written before it is drawn, and a kill in the name dialog keeps it', async ({
  launch,
  newFolder,
}) => {
  const profile = smallBoardProfile(newFolder());
  const first = await launch({ profile });
  const moves = humanSolution(await drawnBoard(first.page));
  await pressMoves(first.page, moves.slice(0, -1));
  // A slow disk gives the window every chance to draw first.
  await first.app.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:sqlite').DatabaseSync;
    const exec = Reflect.get(prototype, 'exec');
    prototype.exec = function (sql) {
      const isWin =
        sql === 'COMMIT' &&
        !Reflect.has(globalThis, 'writtenAt') &&
        this.prepare("SELECT 1 FROM games WHERE outcome = 'ranked'").get();
      if (isWin) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
      exec.call(this, sql);
      if (isWin) Reflect.set(globalThis, 'writtenAt', Date.now());
    };
  });
  await first.page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('.result')) document.body.dataset.wonAt ??= String(Date.now());
    }).observe(document.body, { childList: true, subtree: true });
  });
  await pressMoves(first.page, moves.slice(-1));
  await expect(first.page.getByRole('dialog').getByRole('textbox')).toBeVisible();
  const writtenAt = await first.app.evaluate(() => Reflect.get(globalThis, 'writtenAt'));
  expect(Number(await first.page.locator('body').getAttribute('data-won-at'))).toBeGreaterThan(
    writtenAt - 100,
  );
  await killApp(first);
  expect(queryDatabase(profile, 'SELECT outcome, moves FROM games')).toEqual([
    { outcome: 'ranked', moves: moves.length },
  ]);
});
