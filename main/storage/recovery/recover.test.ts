import fs from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportBackup } from '../../backup/export.ts';
import { previewImport } from '../../backup/import.ts';
import { withDatabase } from '../files/database-file.ts';
import { contentOf, smallProfile, useFakeTimeouts, zeroSector } from '../testing/damage.ts';
import { frozenProfile, openHousehold, solve, TestProfile, win } from '../testing/test-profile.ts';
import { revisionOfFile } from './revision.ts';

const COPY = 'games.backup.sqlite';
const OLDER_COPY = 'games.backup-2.sqlite';
const MINUTE_MS = 60_000;

const gamesIn = (path) =>
  withDatabase(path, (database) => database.prepare('SELECT * FROM logs').all().length);
const offsetOf = (profile, text, name = 'games.sqlite') => fs.readFileSync(profile.path(name)).indexOf(text);

/** This damages a page of an index, so all rows still read. */
function spoilIndex(profile) {
  const query = `SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_day'`;
  const { rootpage } = withDatabase(profile.path(COPY), (database) => database.prepare(query).get());
  zeroSector(profile, (rootpage - 1) * 4096);
}

function addLargePhoto(profile, bytes) {
  profile.storage.database.write(({ photos }) => photos.add(Buffer.alloc(bytes, 1), 0.5));
}

async function untilCopied(profile) {
  const isCopied = () =>
    revisionOfFile(profile.path(COPY)) ===
    profile.storage.database.read(({ sql }) => sql.column('SELECT number FROM revision')[0]);
  while (!isCopied()) await new Promise(setImmediate);
}

test.each([
  ['deleted', (profile) => profile.remove('games.sqlite-wal')],
  ['damaged', (profile) => profile.write('games.sqlite-wal', Buffer.alloc(9000, 7))],
])('after a kill with the -wal file %s, 60 imported games and a win are whole', async (_, spoil) => {
  const source = await smallProfile();
  await contentOf(source);
  const profile = await openHousehold();
  await (await previewImport(profile.storage, source.path('content.jsonl'))).value.commit();
  const afterImport = profile.copy();
  profile.finish(win('last'));
  for (const [killed, games] of [
    [afterImport, 60],
    [profile.copy(), 61],
  ]) {
    spoil(killed);
    killed.open();
    expect([killed.totals('4x4').games, killed.notices]).toEqual([games, []]);
    killed.quit();
    expect(gamesIn(killed.path(COPY))).toBe(games);
  }
});

test('a database that has gone back in time is set aside, and replaces no copy', async () => {
  const profile = await smallProfile();
  profile.restart();
  const earlier = profile.files()['games.sqlite'];
  const { players, removals } = profile.storage;
  profile.finish(win('later', 400));
  players.merge(profile.idOf('Ann'), profile.idOf('Bob'));
  removals.restore(removals.list()[0].id);
  const content = await contentOf(profile);
  profile.quit();
  profile.write('games.sqlite', earlier);
  profile.open();
  expect(profile.notices).toMatchObject([{ kind: 'games-restored', trouble: 'behind', isWhole: false }]);
  expect(await contentOf(profile)).toEqual(content);
  profile.quit();
  expect([COPY, OLDER_COPY].map((name) => gamesIn(profile.path(name)))).toEqual([61, 61]);
});

test('so is one of format 3 that has lost all its games with its -wal file', () => {
  const profile = frozenProfile('profile-v3-household');
  profile.remove('games.sqlite');
  withDatabase(profile.path('games.sqlite'), (database) => database.exec('PRAGMA journal_mode = WAL'));
  profile.open();
  expect([profile.notices[0].trouble, profile.totals('3x3').games]).toEqual(['behind', 6]);
});

test.each([
  ['format 2', 'profile-v2-household', 'lower-win'],
  ['format 3', 'profile-v3-household', 'try-2'],
])('a damaged database of %s comes back with each player once', async (_, name, text) => {
  const [sound, damaged] = [frozenProfile(name), frozenProfile(name)];
  zeroSector(damaged, offsetOf(damaged, text));
  const seen = (profile) => {
    profile.open();
    return profile
      .playerNames()
      .map((player) => profile.history('4x4', 0, 9, player).map(({ id, name }) => [id, name]));
  };
  expect(seen(damaged)).toEqual(seen(sound));
  expect(damaged.notices).toMatchObject([{ trouble: 'damaged' }]);
});

test('what was done since the copy outlasts a recovery, in its order', async () => {
  const other = await openHousehold('Di');
  vi.setSystemTime(1);
  other.finish(win('imported', 400));
  vi.useRealTimers();
  await contentOf(other);
  const played = await smallProfile();
  played.storage.players.add('Gone');
  played.finish(win('gone', 2));
  played.storage.players.add('Gnoe');
  played.finish(win('slip', 4));
  const { players, removals, database } = played.restart();
  players.merge(played.idOf('Gnoe'), played.idOf('Gone'));
  removals.deleteForGood(removals.remove('player', played.idOf('Gone')));
  removals.restore(removals.list()[0].id);
  removals.remove('solve', 'solve-3');
  database.write(({ photos }) => photos.add(Buffer.from('another'), 0.5));
  await (await previewImport(played.storage, other.path('content.jsonl'))).value.commit();
  players.merge(played.idOf('Ann'), played.idOf('Bob'));
  players.rename(played.idOf('Bob'), 'Rob');
  played.switchTo('Di');
  played.saveSolve(solve('late'));
  const content = await contentOf(played);

  for (const spoil of [spoilIndex, (profile) => zeroSector(profile, offsetOf(profile, 'L0L1040'))]) {
    const profile = played.copy();
    spoil(profile);
    profile.open();
    expect(profile.notices).toMatchObject([{ kind: 'games-restored', trouble: 'damaged' }]);
    expect(await contentOf(profile)).toEqual(content);
  }
});

test('if the newer copy is damaged too, the older one serves, with what reads of the others', async () => {
  const profile = await smallProfile();
  profile.restart();
  profile.finish(win('later', 400));
  const content = await contentOf(profile);
  profile.quit();
  zeroSector(profile, 0);
  zeroSector(profile, offsetOf(profile, '"id":"solve-5"', COPY), COPY);
  profile.open();
  expect(await contentOf(profile)).toEqual(content);
  expect(Object.keys(profile.files()).filter((name) => name.includes('damaged'))).toHaveLength(2);
});

test('a damaged copy never takes the place of the sound one before it', async () => {
  const profile = await openHousehold();
  for (const id of ['a', 'b', 'c']) {
    profile.finish(win(id));
    if (id === 'c') zeroSector(profile, offsetOf(profile, 'R0L0', COPY), COPY);
    profile.restart();
  }
  expect([COPY, OLDER_COPY].map((name) => gamesIn(profile.path(name)))).toEqual([3, 1]);
});

test('a player and a photo that are deleted for good leave the copies as these are renewed', async () => {
  const profile = await openHousehold('Ann', 'Secret name');
  profile.storage.database.write(({ photos }) => photos.add(Buffer.from('Secret photo'), 0.5));
  const { removals } = profile.restart();
  const holders = () => [COPY, OLDER_COPY].filter((name) => profile.files()[name]?.includes('Secret'));
  expect(holders()).toEqual([COPY]);
  removals.deleteForGood(removals.remove('player', profile.playing));
  removals.deleteForGood(removals.remove('photo', profile.household().photos[0].id));
  profile.restart();
  expect(holders()).toEqual([OLDER_COPY]);
  profile.finish(win('a'));
  profile.quit();
  expect(holders()).toEqual([]);
});

test('damage that only an export finds fails it, leaves the older file, and is mended for the next', async () => {
  const profile = await smallProfile();
  profile.restart();
  const content = await contentOf(profile);
  const older = profile.read('content.jsonl');
  zeroSector(profile, offsetOf(profile, 'L0L1040'));
  const result = await exportBackup(profile.storage, profile.path('content.jsonl'));
  expect([result.fault, profile.read('content.jsonl')]).toEqual([{ cause: 'recovered' }, older]);
  expect(profile.notices).toMatchObject([{ kind: 'games-restored', isWhole: true }]);
  expect(await contentOf(profile)).toEqual(content);
});

test('zeros at the end of a text, which leave the structure whole, are damage too', async () => {
  const profile = await smallProfile();
  const content = await contentOf(profile);
  profile.quit();
  const end = offsetOf(profile, 'L0L1040') + 7;
  profile.write('games.sqlite', profile.files()['games.sqlite'].fill(0, end - 2, end));
  profile.open();
  expect([profile.notices.length, await contentOf(profile)]).toEqual([1, content]);
});

test('a large database is checked beside the start', async () => {
  const profile = await smallProfile();
  addLargePhoto(profile, 2e6);
  profile.quit();
  zeroSector(profile, 1.5e6);
  profile.open();
  expect(profile.notices).toEqual([]);
  await vi.waitUntil(() => profile.notices.length > 0, 60_000);
  expect(
    profile.storage.database.read(({ photos }) => photos.list().map(({ id }) => photos.jpeg(id).includes(0))),
  ).toEqual([false, false]);
});

test.each([
  ['small', 1, 0.5],
  ['large', 30e6, 19.5],
])('a %s database is copied in the background, in its time', async (_, bytes, minutes) => {
  useFakeTimeouts();
  const profile = await openHousehold();
  addLargePhoto(profile, bytes);
  profile.restart();
  profile.finish(win('a'));
  vi.advanceTimersByTime(minutes * MINUTE_MS - 1000);
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(1000);
  await untilCopied(profile);
  expect([COPY, OLDER_COPY].map((name) => gamesIn(profile.path(name)))).toEqual([1, 0]);
});

test('a copy that keeps failing is told once, and is tried until it succeeds', async () => {
  useFakeTimeouts();
  const profile = await openHousehold();
  const { renameSync } = fs;
  let failures = 0;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).endsWith(COPY) && failures++ < 3) throw Object.assign(new Error(), { code: 'ENOSPC' });
    renameSync(from, to);
  });
  onTestFinished(() => spy.mockRestore());
  profile.finish(win('a'));
  while (!fs.existsSync(profile.path(COPY))) {
    vi.advanceTimersByTime(MINUTE_MS);
    await new Promise(setImmediate);
  }
  expect(profile.notices).toEqual([{ kind: 'not-copying', cause: 'disk-full', code: 'ENOSPC' }]);
});

test('a folder that has no locks is named as the cause', async () => {
  const exec = vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(() => {
    throw Object.assign(new Error('database is locked'), { errcode: 5 });
  });
  onTestFinished(() => exec.mockRestore());
  const profile = new TestProfile();
  expect(await profile.open().ready()).toEqual({
    cause: 'unfit-folder',
    code: 'ENOLCK',
    folder: profile.folder,
  });
});
