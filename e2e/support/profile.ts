import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Bridge } from '../../shared/ipc.ts';
import type { SavedGame } from '../../shared/saved-game.ts';
import type { Score } from '../../shared/records/score.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Running } from './launch.ts';
import { chooseMenu } from './window.ts';

/** Fills a folder with the frozen profile: three rows in the 4×4 top 10, and a game of three moves under way. */
export function frozenProfile(folder: string): string {
  fs.cpSync(join(import.meta.dirname, '../fixtures/profile-v1'), folder, { recursive: true });
  return folder;
}

export async function expectFrozenTopTen(running: Running): Promise<void> {
  await chooseMenu(running, 'bestScores');
  await expect(running.page.getByRole('row').filter({ hasText: /Олена|Max|Ганна|Removed/ })).toHaveText([
    /Олена/,
    /Max 🙂/,
    /Ганна/,
  ]);
}

export function profileWith(folder: string, settings: Partial<Settings>): string {
  fs.writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 1, ...settings }));
  return folder;
}

/** A profile that deals 3×3 boards, which are quick to win. */
export function smallBoardProfile(folder: string): string {
  return profileWith(folder, { size: { width: 3, height: 3 } });
}

/** The text of a stored file; empty when there is none. */
export function storedText(profile: string, name: string): string {
  const path = join(profile, name);
  return fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '';
}

/** The game in progress, as the database has it. */
export function storedGame(page: Page): Promise<SavedGame | undefined> {
  return page.evaluate(async () =>
    (await (Reflect.get(window, 'fifteen') as Bridge).household()).games.at(0),
  );
}

/** The bytes of each photo in the album, as the database has them. */
export async function storedPhotos(page: Page): Promise<Buffer[]> {
  const copies = await page.evaluate(async () => {
    const bridge = Reflect.get(window, 'fifteen') as Bridge;
    const { photos } = await bridge.household();
    return Promise.all(photos.map(async ({ id }) => [...(await bridge.loadPhoto(id))!]));
  });
  return copies.map((bytes) => Buffer.from(bytes));
}

/** The sizes that have a stored game or score. */
export function playedSizes(page: Page): Promise<readonly Score['size'][]> {
  return page.evaluate(() => (Reflect.get(window, 'fifteen') as Bridge).playedSizes());
}

/** What Best Scores would list, by fewest moves. */
export function topScores(page: Page, size: Score['size']): Promise<Score[]> {
  return page.evaluate(
    (key) => (Reflect.get(window, 'fifteen') as Bridge).topScores({ size: key, order: 'moves' }),
    size,
  );
}

/** Ends the app's main process with no chance to save. */
export async function killApp({ app, pid }: Running): Promise<void> {
  const exited = once(app.process(), 'exit');
  process.kill(pid, 'SIGKILL');
  await exited;
}
