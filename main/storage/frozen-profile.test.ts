import fs from 'node:fs';
import { expect, test } from 'vitest';
import { TestProfile } from './test-profile.ts';

// Every later version must open this profile. Never regenerate it: add another beside it.
const FROZEN = new URL('../../e2e/fixtures/profile-v1', import.meta.url);

test.each(['whole', 'without its leaderboard'])('the profile of format version 1 opens %s', async (how) => {
  const profile = new TestProfile();
  fs.cpSync(FROZEN, profile.folder, { recursive: true });
  if (how !== 'whole') fs.rmSync(profile.path('leaderboard.json'));
  const { settings, currentGame, records } = profile.open();

  expect(settings.get()).toMatchObject({ theme: 'dark', sound: false, lastName: 'Max 🙂' });
  expect(currentGame.get()).toMatchObject({ record: { origin: 'random', log: 'U0R400z300' }, clockMs: 2500 });
  const table = await records.top('4x4', 'moves');
  expect(table).toMatchObject([
    { name: 'Олена', moves: 3, timeMs: 1500, par: { moves: 3, shortest: true } },
    { name: 'Max 🙂', moves: 5, timeMs: 1000 },
    { name: 'Ганна', moves: 96, timeMs: null },
  ]);
  expect(await records.top('3x3', 'moves')).toEqual([]);
  expect(await records.loadGame(table[1].id)).toMatchObject({ day: '2026-12-24', log: 'U0z200y200L300U300' });
  expect(await records.triedDaily('2026-12-24')).toBe(true);
  expect((await records.statistics('4x4')).outcomes).toEqual({
    ranked: 3,
    practice: 1,
    assisted: 1,
    abandoned: 1,
  });
  expect(profile.notices).toEqual([]);
});
