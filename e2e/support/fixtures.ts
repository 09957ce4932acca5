import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { removeFolder } from '../../build/machine/remove-folder.ts';
import { withScreen } from '../../build/machine/screen.ts';
import { discardApp, launchApp, type LaunchOptions, type Running } from './launch.ts';

/** These spare three processes and the sound card, on a private screen that has no graphics card anyway. */
const LEAN_SWITCHES =
  process.platform === 'linux'
    ? [
        '--disable-gpu',
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        '--disable-features=AudioServiceOutOfProcess',
        '--disable-audio-output',
      ]
    : [];

interface Fixtures {
  /**
   * Reduced motion and fewer processes, which save much of a test's time.
   * Tests of motion, of input during it, or of the processes turn this off with `test.use`.
   */
  isLean: boolean;
  /** Makes an empty folder that is removed after the test. */
  newFolder: () => string;
  /** Starts the app, on a new profile unless given one. Any error in its window fails the test. */
  launch: (options?: Partial<LaunchOptions>) => Promise<Running>;
}

export const test = base.extend<Fixtures, { ownScreen: void }>({
  isLean: [true, { option: true }],

  // Windows on one screen would take the focus and the clipboard from each other.
  ownScreen: [
    ({}, use) =>
      withScreen(async ({ DISPLAY }) => {
        if (DISPLAY) process.env.DISPLAY = DISPLAY;
        await use();
      }),
    { scope: 'worker', auto: true },
  ],

  async newFolder({}, use) {
    const root = mkdtempSync(join(tmpdir(), 'fifteen-'));
    await use(() => mkdtempSync(join(root, 'profile-')));
    await removeFolder(root);
  },

  async launch({ newFolder, isLean }, use) {
    const launched: Running[] = [];
    await use(async (options = {}) => {
      const args = [...(isLean ? LEAN_SWITCHES : []), ...(options.args ?? [])];
      const running = await launchApp({ ...options, args, profile: options.profile ?? newFolder() });
      launched.push(running);
      if (isLean) await running.page.emulateMedia({ reducedMotion: 'reduce' });
      return running;
    });
    // A test may have closed or killed its app already.
    await Promise.allSettled(launched.map(discardApp));
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
