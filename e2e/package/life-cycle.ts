import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };
import { signTopTen, winGame } from '../support/play.ts';
import { npm } from './commands.ts';
import { expectReleaseContents } from './contents.ts';
import { winPracticeGame, withGame, type Launcher } from './running-game.ts';

/** A version of the app, and the folder that `npm run dist` wrote it to. */
export interface Release {
  version: string;
  folder: string;
}

/** How one system installs, starts and removes the game. */
export interface Installation extends Launcher {
  executable: string;
  /** Installs, over an earlier version if there is one. */
  install(release: Release): Promise<void> | void;
  uninstall(): Promise<void> | void;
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
  await page.getByRole('button', { name: 'Results' }).click();
  await expect(page.getByRole('row').filter({ hasText: PLAYER })).toHaveCount(1);
}

/** A package's whole life on a player's machine. The same steps run on Linux and on Windows. */
export async function checkLifeCycle(app: Installation, current: Release, next: Release): Promise<void> {
  const expectScoreIn = (release: Release): Promise<void> =>
    withGame(app, [], async (page) => {
      await expectVersion(page, release);
      await expectPlayerInTopTen(page);
    });

  await test.step('install', async () => {
    await app.install(current);
    await expectReleaseContents(app.executable);
  });
  await test.step('win a dealt game and sign the top 10', () =>
    withGame(app, [], async (page) => {
      await expectVersion(page, current);
      await winGame(page);
      await signTopTen(page, PLAYER);
    }));
  await test.step('upgrade: the score is still there', async () => {
    await app.install(next);
    await expectScoreIn(next);
  });
  await test.step('uninstall and install again: the score is still there', async () => {
    await app.uninstall();
    expect(existsSync(app.executable)).toBe(false);
    await app.install(current);
    await expectScoreIn(current);
  });
  await test.step('win a game given on the command line', () => winPracticeGame(app));
  await test.step('uninstall', () => app.uninstall());
}
