import fs from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { exportBackup } from '../../backup/export.ts';
import { daily, openHousehold, solve, TestProfile, unfinished, win } from './test-profile.ts';

export const SECTOR_BYTES = 512;

export function zeroSector(profile: TestProfile, offset: number, name = 'games.sqlite'): void {
  const start = offset - (offset % SECTOR_BYTES);
  profile.write(name, fs.readFileSync(profile.path(name)).fill(0, start, start + SECTOR_BYTES));
}

/** Lets the test move the time of copies and retries by hand. */
export function useFakeTimeouts(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Gives the lines of a backup, without its date. They are all that a profile holds. */
export async function contentOf(profile: TestProfile): Promise<string[]> {
  const path = profile.path('content.jsonl');
  const { ok } = await exportBackup(profile.storage, path);
  if (!ok) throw new Error('The export failed');
  return profile
    .read('content.jsonl')
    .replace(/"exportedAt":\d+/, '')
    .split('\n');
}

/** An open profile of two players with 60 games, and something in each other table. */
export async function smallProfile(): Promise<TestProfile> {
  const profile = await openHousehold('Ann', 'Bob');
  const { database, removals } = profile.storage;
  for (let game = 0; game < 59; game++)
    profile.finish(win(`game-${game}`, 100 + 2 * ((game * 7) % 59), 1000 + game), game % 3 ? 'Ann' : 'Bob');
  profile.finish(daily(win('daily', 300)));
  for (let number = 0; number < 18; number++) profile.saveSolve(solve(`solve-${number}`));
  const jpeg = Uint8Array.from({ length: 9000 }, (_, index) => 1 + (index % 251));
  database.write(({ photos }) => photos.add(jpeg, 0.25));
  removals.remove('score', 'game-0');
  profile.advance({ 'oneTile-own': 3 });
  profile.change({ tileSet: 'wood' });
  profile.saveGame({ record: unfinished('waiting'), clockMs: 700, kind: { name: 'random' } });
  return profile;
}
