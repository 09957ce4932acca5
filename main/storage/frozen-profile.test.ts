import { expect, test } from 'vitest';
import { failCommits, frozenProfile } from './test-profile.ts';

// Every later version must open these profiles. Never regenerate one: add another beside it.

async function expectWhole(profile) {
  const { settings, records } = profile.storage;
  expect(await profile.storage.ready()).toBeUndefined();
  expect(settings.get()).toMatchObject({ theme: 'dark', sound: false, lastName: 'Max 🙂' });
  expect(records.gameInProgress()).toMatchObject({
    record: { origin: 'random', log: 'U0R400z300' },
    clockMs: 2500,
  });
  const table = records.top('4x4', 'moves');
  expect(table).toMatchObject([
    { name: 'Олена', moves: 3, timeMs: 1500, par: { moves: 3, shortest: true } },
    { name: 'Max 🙂', moves: 5, timeMs: 1000 },
    { name: 'Ганна', moves: 96, timeMs: null },
  ]);
  expect(records.top('3x3', 'moves')).toEqual([]);
  expect(records.loadGame(table[1].id)).toMatchObject({ day: '2026-12-24', log: 'U0z200y200L300U300' });
  expect(records.triedDaily('2026-12-24')).toBe(true);
  expect(records.statistics('4x4').outcomes).toEqual({
    ranked: 3,
    practice: 1,
    assisted: 1,
    abandoned: 1,
  });
  expect(records.statistics('3x3').games).toBe(1);
  expect(profile.notices).toEqual([]);
}

test.each([[[]], [['leaderboard.json', 'leaderboard.backup.json']]])(
  'the profile of format 1 opens whole without %j, twice, and its history stays as it is',
  async (lost) => {
    const profile = frozenProfile('profile-v1');
    profile.remove(...lost);
    const history = profile.files()['history.jsonl'];
    for (let start = 0; start < 2; start++) {
      profile.restart();
      await expectWhole(profile);
    }
    profile.quit();
    expect(profile.files()['history.jsonl']).toEqual(history);
  },
);

test.each([[[]], [['games.backup.sqlite', 'leaderboard.json', 'leaderboard.backup.json']]])(
  'the profile of format 2 opens whole without %j',
  async (lost) => {
    const profile = frozenProfile('profile-v2');
    profile.remove(...lost);
    const { database } = profile.open();
    await expectWhole(profile);
    const jpegs = database.read(({ photos }) => photos.list().map(({ id }) => Buffer.from(photos.jpeg(id))));
    expect(jpegs).toEqual([profile.files()['picture.jpg']]);
  },
);

test('a kill at any step of the migration loses nothing', async () => {
  const profile = frozenProfile('profile-v1');
  profile.open().flush();
  const killed = [profile.afterKill()];
  await profile.storage.ready(() => killed.push(profile.afterKill()));
  killed.push(profile.afterKill());
  expect(killed.length).toBeGreaterThan(2);
  for (const next of killed) await expectWhole(next);
});

test('nor does quitting in the middle of it', async () => {
  const profile = frozenProfile('profile-v1');
  await profile.open().ready((share) => share > 0.5 && profile.quit());
  profile.open();
  await expectWhole(profile);
});

test('a migration that finds no room says so, and succeeds at the next try', async () => {
  const profile = frozenProfile('profile-v1');
  const fault = await profile.open().ready((share) => share === 1 && failCommits(13, 1));
  expect(fault).toMatchObject({ cause: 'disk-full' });
  await expectWhole(profile);
});
