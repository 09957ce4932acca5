import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { electronPath, launchEnvironment } from '../../support/launch.ts';
import type { Subject } from './subjects.ts';

/** Nothing attaches before this, so that measuring cannot slow the start. */
const UNDISTURBED_MS = 2000;

/**
 * From the process's start to the page's first frame with content, by Chromium's own stamp. The game's page is
 * empty until it draws the whole first screen, with the keys already live.
 */
export async function startUpMs({ args }: Subject): Promise<number> {
  const begun = Date.now();
  const child = spawn(electronPath(), [...args, '--remote-debugging-port=0'], {
    env: launchEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const address = new Promise<string>((resolve) => {
    child.stderr.on('data', (chunk: Buffer) => {
      const found = /ws:\/\/\S+/.exec(chunk.toString());
      if (found) resolve(found[0]);
    });
  });
  try {
    await sleep(UNDISTURBED_MS);
    const browser = await chromium.connectOverCDP(await address);
    const [page] = browser.contexts()[0].pages();
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    const paintedAt = await painted.jsonValue();
    // As a player closes it, so that the next start finds the caches that this one wrote.
    await page.close();
    await exited;
    return paintedAt - begun;
  } finally {
    child.kill();
  }
}
