import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import type { Board } from '../../shared/puzzle/board.ts';
import { drawnBoard, shuffleAbout, signTopTen, winGame } from '../support/play.ts';
import { npm } from './commands.ts';
import { expectReleaseContents } from './contents.ts';
import { isRunning, winPracticeGame, withGame, type Launcher } from './running-game.ts';

/** A version of the app, and the folder that `npm run dist` wrote it to. */
export interface Release {
  version: string;
  folder: string;
}

/** How one system installs, starts and removes the game. */
export interface Installation extends Launcher {
  executable: string;
  /** Installs, over an earlier version if there is one. It ends that version's process, if that is running. */
  install(release: Release, runningPid?: number): Promise<void>;
  uninstall(): Promise<void>;
}

const PLAYER = 'Олена';

export const NEXT_VERSION = `${Number.parseInt(manifest.version, 10) + 1}.0.0`;

export async function buildPackages(
  target: string,
  version: string,
  parent: string,
  checkout: string,
): Promise<Release> {
  const folder = join(parent, version);
  await npm(['run', 'dist', '--', target, `--app-version=${version}`, `--out=${folder}`], checkout);
  return { version, folder };
}

async function expectVersion(page: Page, { version }: Release): Promise<void> {
  expect(await page.evaluate(() => navigator.userAgent)).toContain(`Fifteen/${version}`);
}

async function expectPlayerInTopTen(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Best Scores' }).click();
  await expect(page.getByRole('row').filter({ hasText: PLAYER })).toHaveCount(1);
}

/** A package's whole life on a player's machine. The same steps run on Linux and on Windows. */
export async function checkLifeCycle(app: Installation, current: Release, next: Release): Promise<void> {
  let gameUnderWay: Board;
  const expectNothingLostIn = (release: Release): Promise<void> =>
    withGame(app, [], async (page) => {
      await expectVersion(page, release);
      await expect(page.getByTestId('moves')).toHaveText('3');
      await page.keyboard.press('Escape');
      expect(await drawnBoard(page)).toEqual(gameUnderWay);
      await expectPlayerInTopTen(page);
    });

  await test.step('install', async () => {
    await app.install(current);
    await expectReleaseContents(app.executable);
  });
  await test.step('win a dealt game and sign the top 10, begin another, and upgrade while it runs', () =>
    withGame(app, [], async (page, pid) => {
      await expectVersion(page, current);
      await winGame(page);
      await signTopTen(page, PLAYER);
      await page.keyboard.press('F2');
      await expect(page.getByTestId('moves')).toHaveText('0');
      await shuffleAbout(page, 3);
      gameUnderWay = await drawnBoard(page);
      // The game saves itself within a second, and no hand reaches an installer sooner.
      await page.waitForTimeout(1000);
      await app.install(next, pid);
      await expect.poll(() => isRunning(pid), 'the upgrade ends the old version').toBe(false);
    }));
  await test.step('the score and the game are still there', () => expectNothingLostIn(next));
  await test.step('uninstall and install again: both are still there', async () => {
    await app.uninstall();
    expect(existsSync(app.executable)).toBe(false);
    await app.install(current);
    await expectNothingLostIn(current);
  });
  await test.step('win a game given on the command line', () => winPracticeGame(app));
  await test.step('uninstall', () => app.uninstall());
}
