// An hour of speed solving in the real app, with main's timers driven by hand. Each copy is waited for in real time.
import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Bridge } from '../../../shared/ipc.ts';
import type { Running } from '../../support/launch.ts';
import { longWin } from './long-history.ts';

const PHOTOS = 20;
const PHOTO_BYTES = 500_000;
const BETWEEN_WINS_MS = 30_000;
const HOUR_MS = 3_600_000;

export async function addPhotos({ page }: Running): Promise<void> {
  for (let photo = 0; photo < PHOTOS; photo++)
    await page.evaluate(async (base64) => {
      const jpeg = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const added = await (Reflect.get(window, 'fifteen') as Bridge).addPhoto({ jpeg, crop: 0.5 });
      if (!added.ok) throw new Error('The photo was refused');
    }, randomBytes(PHOTO_BYTES).toString('base64'));
}

/** Moves main's clock on, and resolves once the workers that this has started are done. */
function passTime({ app }: Running, ms: number): Promise<void> {
  return app.evaluate(async (_electron, passed) => {
    process.getBuiltinModule('node:test').mock.timers.tick(passed);
    while (process.getActiveResourcesInfo().includes('MessagePort')) await new Promise(setImmediate);
  }, ms);
}

export async function playAnHour(
  running: Running,
): Promise<{ copies: number; bytes: number; longestWaitMs: number }> {
  const { app, page, profile } = running;
  const copy = join(profile, 'games.backup.sqlite');
  await app.evaluate(() =>
    process.getBuiltinModule('node:test').mock.timers.enable({ apis: ['setTimeout'] }),
  );
  const found = { copies: 0, bytes: 0, longestWaitMs: 0 };
  let copiedAt = statSync(copy).mtimeMs;
  let waitMs = 0;
  for (let now = 0; now < HOUR_MS; now += BETWEEN_WINS_MS) {
    await page.evaluate(async (record) => {
      const bridge = Reflect.get(window, 'fifteen') as Bridge;
      await bridge.finishGame({ player: (await bridge.household()).playing, record, isQuiet: true });
    }, longWin(20_000));
    await passTime(running, BETWEEN_WINS_MS);
    while (readdirSync(profile).some((name) => name.includes('.sqlite.tmp-'))) await page.waitForTimeout(50);
    waitMs += BETWEEN_WINS_MS;
    found.longestWaitMs = Math.max(found.longestWaitMs, waitMs);
    const { mtimeMs, size } = statSync(copy);
    if (mtimeMs === copiedAt) continue;
    found.copies++;
    found.bytes += size;
    copiedAt = mtimeMs;
    waitMs = 0;
  }
  await app.evaluate(() => process.getBuiltinModule('node:test').mock.timers.reset());
  return found;
}
