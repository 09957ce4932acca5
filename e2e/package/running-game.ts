// Playwright's Electron support needs the inspect fuse, which a release turns off. These tests start a
// package as a player would, and reach its window through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, type Browser, type CDPSession, type Page } from '@playwright/test';
import { tile } from '../support/play.ts';

/** One way to start the game. */
export interface Launcher {
  /** The program and its arguments, given the game's arguments. */
  commandLine(args: readonly string[]): readonly string[];
  /** Where the game is expected to keep its data. */
  dataFolder: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

/** The first start of the npm package may download Electron. */
const START_TIMEOUT = 10 * 60_000;
const ACTION_TIMEOUT = 30_000;

async function start(launcher: Launcher, args: readonly string[]): Promise<Browser> {
  const portFile = join(launcher.dataFolder, 'DevToolsActivePort');
  rmSync(portFile, { force: true });
  const [command, ...rest] = launcher.commandLine(['--remote-debugging-port=0', '--lang=en-US', ...args]);
  const child = spawn(command, rest, {
    cwd: launcher.cwd,
    env: launcher.env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));

  const port = (): string => (existsSync(portFile) ? readFileSync(portFile, 'utf8').split('\n')[0] : '');
  // A launcher that hands over to the game ends with code 0.
  await expect
    .poll(() => port() || child.exitCode || child.signalCode, { timeout: START_TIMEOUT })
    .toBeTruthy();
  if (!port()) throw new Error(`${command} ended without starting the game:\n${errors}`);
  return chromium.connectOverCDP(`http://127.0.0.1:${port()}`);
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Waits for the process to end: until then it holds its files and the single-instance lock. */
async function quit(session: CDPSession, pid: number): Promise<void> {
  // The game is gone before it can answer.
  session.send('Browser.close').catch(() => undefined);
  try {
    await expect.poll(() => isRunning(pid), 'the game quits').toBe(false);
  } finally {
    if (isRunning(pid)) process.kill(pid, 'SIGKILL');
  }
}

/** Starts the game, calls `play` with its window and process id once the board is drawn, and quits. */
export async function withGame(
  launcher: Launcher,
  args: readonly string[],
  play: (page: Page, pid: number) => Promise<void>,
): Promise<void> {
  const browser = await start(launcher, args);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const [{ id: pid }] = processInfo.filter(({ type }) => type === 'browser');
  try {
    const [context] = browser.contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(ACTION_TIMEOUT);
    // Players have motion, even if the machine that tests has turned it off.
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(tile(page, 1)).toBeAttached();
    await play(page, pid);
  } finally {
    await quit(session, pid);
  }
}

/** Shows that arguments arrive whole, spaces included, and that the game can be won. */
export async function winPracticeGame(launcher: Launcher): Promise<void> {
  await withGame(launcher, ['--board=1 2 3/4 5 0/7 8 6'], async (page) => {
    await expect(page.locator('[data-tile]')).toHaveCount(8);
    await page.keyboard.press('ArrowUp');
    await expect(page.getByTestId('moves')).toHaveText('1');
    await expect(page.getByRole('button', { name: 'Share' })).toBeVisible();
  });
}
