import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { withScreen } from '../../build/machine/screen.ts';
import { discardApp, launchApp, type LaunchOptions, type Running } from './launch.ts';

interface Fixtures {
  /** Makes an empty folder that is removed after the test. */
  newFolder: () => string;
  /** Starts the app, on a new profile unless given one. Any error in its window fails the test. */
  launch: (options?: Partial<LaunchOptions>) => Promise<Running>;
}

export const test = base.extend<Fixtures, { ownScreen: void }>({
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
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  },

  async launch({ newFolder }, use) {
    const launched: Running[] = [];
    await use(async (options = {}) => {
      const running = await launchApp({ ...options, profile: options.profile ?? newFolder() });
      launched.push(running);
      return running;
    });
    // A test may have closed or killed its app already.
    await Promise.allSettled(launched.map(discardApp));
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
