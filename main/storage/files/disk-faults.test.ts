import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import Store from 'electron-store';
import { afterEach, expect, test, vi } from 'vitest';
import { OUT_OF_REACH } from '../../../shared/records/notice.ts';
import { exportBackup } from '../../backup/export.ts';
import { previewImport } from '../../backup/import.ts';
import { folderFault } from './disk.ts';
import { Profile } from '../profile.ts';
import {
  failCommits,
  openHousehold,
  openProfile,
  saved,
  solve,
  TestProfile,
  unfinished,
  win,
} from '../testing/test-profile.ts';

afterEach(() => vi.restoreAllMocks().useRealTimers());

const eventually = (check) => vi.waitFor(check, 30_000);

/** As a real disk does, it takes the start of a write before it fails. Permissions would not stop a test run as root. */
function failWrites(code: string) {
  const { writeFileSync } = fs;
  const fail = (file) => {
    writeFileSync(file, '{"ty');
    throw Object.assign(new Error(code), { code });
  };
  vi.spyOn(fs, 'writeFileSync').mockImplementation(fail);
}

test.each([
  ['ENOSPC', 13, 'disk-full'],
  ['EACCES', 8, 'read-only'],
])('on %s play goes on, no file changes, and saving catches up', (code, sqliteCode, cause) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const profile = openProfile();
  const { records, settings } = profile.storage;
  settings.update({ theme: 'dark' });
  profile.finish(win('a', 20), 'A');
  profile.storage.flush();
  const stores = () => [profile.read('settings.json'), profile.read('leaderboard.json')];
  const before = stores();

  failWrites(code);
  failCommits(sqliteCode);
  settings.update({ theme: 'light' });
  profile.saveGame(saved(unfinished('now')));
  profile.storage.removals.remove('table', '4x4');
  expect(profile.notices).toEqual([{ kind: 'not-saving', cause, code }]);
  expect(profile.finish(win('b'), 'B').places).toEqual({ moves: 1, time: 1 });
  expect(records.loadGame('b')).toEqual(win('b'));
  expect(profile.totals('4x4').games).toBe(2);
  profile.storage.flush();
  expect(stores()).toEqual(before);

  vi.restoreAllMocks();
  vi.advanceTimersByTime(10_000);
  expect(profile.notices.at(-1)).toEqual({ kind: 'saving-again' });
  const next = profile.afterKill();
  expect(next.names()).toEqual(['B']);
  expect(next.storage.records.loadGame('b')).toEqual(win('b'));
  expect([next.storage.settings.get().theme, next.game().clockMs]).toEqual(['light', 100]);
});

test('each unsaved win is warned of and counted, until another try saves them', () => {
  const profile = openProfile();
  const makeRoom = failCommits();
  for (const id of ['a', 'b']) {
    profile.notices.length = 0;
    profile.finish(win(id), id);
    expect(profile.notices.at(-1)).toMatchObject({ kind: 'not-saving', cause: 'disk-full' });
  }
  expect(profile.storage.unsaved()).toEqual({ wins: 2, canExport: true });
  makeRoom();
  expect(profile.storage.unsaved()).toBeUndefined();
  expect(profile.afterKill().names()).toEqual(['a', 'b']);
});

// Only Linux has prlimit, which limits the file size of a running process.
test.runIf(process.platform === 'linux')('wins outlast a system that really refuses every write', () => {
  const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
  const profile = openProfile();
  profile.finish(win('a'), 'a');
  // Unheard, this signal ends the process.
  process.on('SIGXFSZ', () => {});
  limitFileSize(0);
  try {
    for (const id of ['b', 'c']) profile.finish(win(id), id);
    profile.storage.flush();
    expect([profile.storage.unsaved().wins, profile.totals('4x4').games]).toEqual([2, 3]);
  } finally {
    limitFileSize('unlimited');
  }
  profile.restart();
  expect(profile.totals('4x4').games).toBe(3);
});

test('results that the disk refuses can still be exported', async () => {
  const [profile, other] = [openProfile(), openProfile()];
  const makeRoom = failCommits();
  profile.finish(win('a'), 'A');
  await exportBackup(profile.storage, other.path('out.jsonl'));
  const pending = (await previewImport(other.storage, other.path('out.jsonl'))).value;
  expect((await pending.commit()).fault).toMatchObject({ kind: 'not-saved', fault: { cause: 'disk-full' } });
  makeRoom();
  expect((await pending.commit()).ok).toBe(true);
  expect(other.storage.records.loadGame('a')).toEqual(win('a'));
});

test('an import that finds no room is rolled back, and later wins are saved', async () => {
  const profile = openProfile();
  const pending = (await previewImport(profile.storage, Buffer.from('Ann\n70\nBob\n80\n'))).value;
  const committed = pending.commit();
  failCommits(13, 1);
  expect((await committed).fault).toMatchObject({ kind: 'not-saved', fault: { cause: 'disk-full' } });
  profile.finish(win('a'), 'A');
  expect(profile.afterKill().names()).toEqual(['A']);
});

test.each([
  ['EACCES', 'read-only'],
  ['EBUSY', 'busy'],
])('games out of reach with %s give that cause, and are back at the next try', async (code, cause) => {
  const profile = await openHousehold('B');
  profile.finish(win('a'), 'A');
  profile.quit();
  const { openSync } = fs;
  vi.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
    if (path === profile.path('games.sqlite')) throw Object.assign(new Error(code), { code });
    return openSync(path, ...rest);
  });
  const storage = profile.open();
  expect(profile.names()).toEqual(['A']);
  expect(await storage.ready()).toEqual({ cause, code });
  expect((await exportBackup(storage, profile.path('out.jsonl'))).fault).toEqual({
    cause: 'history',
    fault: { cause, code },
  });

  vi.restoreAllMocks();
  expect(await storage.ready()).toBeUndefined();
  expect(profile.history('4x4', 0, 9)).toMatchObject([{ id: 'a' }]);
});

test('a write that electron-store cuts short is replaced by the backup', async () => {
  const cutShort = vi.spyOn(Store.prototype, 'store', 'set').mockImplementation(function () {
    fs.writeFileSync(this.path, '{"vers');
  });
  const profile = openProfile();
  profile.storage.settings.update({ theme: 'dark' });
  await eventually(() => expect(cutShort).toHaveBeenCalled());
  expect(JSON.parse(profile.read('settings.json')).theme).toBe('dark');
});

test('a damaged file is not replaced until it could be set aside', async () => {
  const profile = new TestProfile();
  profile.write('settings.json', 'damaged');
  failWrites('ENOSPC');
  profile.open().flush();
  expect(profile.read('settings.json')).toBe('damaged');
  vi.restoreAllMocks();
  profile.quit();
  await eventually(() =>
    expect(profile.notices.map(({ kind }) => kind)).toEqual(['not-saving', 'store-restored', 'saving-again']),
  );
});

test.each(['settings.json', 'leaderboard.json'])(
  'with a folder in the place of %s, play goes on and is saved once it has gone',
  (name) => {
    const profile = new TestProfile();
    fs.mkdirSync(profile.path(name));
    profile.open();
    profile.finish(win('a'));
    profile.storage.settings.update({ theme: 'dark' });
    profile.storage.flush();
    expect(profile.storage.records.top('4x4', 'moves')).toMatchObject([{ id: 'a' }]);
    // Windows refuses some uses of a folder with EPERM.
    const fault =
      process.platform === 'win32'
        ? { cause: expect.any(String), code: expect.stringMatching(/^(EISDIR|EPERM)$/) }
        : { cause: 'other', code: 'EISDIR' };
    expect(profile.notices.at(-1)).toEqual({
      kind: 'not-saving',
      ...fault,
    });
    fs.rmdirSync(profile.path(name));
    profile.restart();
    expect(profile.storage.records.loadGame('a')).toEqual(win('a'));
  },
);

test('a profile folder that cannot be made is given as the cause', async () => {
  const notify = vi.fn();
  const storage = new Profile(new TestProfile().write('file', ''), notify);
  expect(storage.settings.get().theme).toBe('system');
  expect(await storage.ready()).toMatchObject({ code: expect.stringMatching(/^(ENOTDIR|ENOENT)$/) });
  storage.close();
  expect(notify.mock.lastCall).toMatchObject([{ kind: 'out-of-reach' }]);
});

test('a read-only folder is known by its cause, and a sound one is left as it was', () => {
  const profile = new TestProfile();
  expect([folderFault(profile.folder), profile.files()]).toEqual([undefined, {}]);
  failWrites('EROFS');
  expect(folderFault(profile.folder)).toEqual({ cause: 'read-only', code: 'EROFS' });
});

test.each([
  ['a chapter', (profile) => profile.advance({ 'oneTile-own': 1 })],
  ['a solve', (profile) => profile.saveSolve(solve('s'))],
  ['a game', (profile) => profile.saveGame(saved(unfinished('now')))],
  ["a player's setting", (profile) => profile.change({ tileSet: 'wood' })],
  ["the computer's setting", (profile) => profile.change({ theme: 'dark' })],
  ['a new player', (profile) => profile.storage.players.add('Bob')],
])('on a full disk Exit asks about %s, until there is room', async (_, act) => {
  const profile = await openHousehold('Ann');
  failWrites('ENOSPC');
  failCommits();
  act(profile);
  expect(profile.storage.unsaved()).toEqual({ wins: 0, canExport: true });
  vi.restoreAllMocks();
  expect(profile.storage.unsaved()).toBeUndefined();
  expect(profile.afterKill().household()).toEqual(profile.household());
});

test("but not about an untouched board or the window's place", async () => {
  const profile = await openHousehold('Ann');
  failWrites('ENOSPC');
  failCommits();
  profile.saveGame(saved(unfinished('now', ''), 0));
  profile.change({ window: { x: 1, y: 1, width: 9, height: 9, maximized: false } });
  expect(profile.storage.unsaved()).toBeUndefined();
});

/** Bob and then Ann, who is playing, have each their own settings and game. */
async function twoPlayers() {
  const profile = await openHousehold();
  const seen = {};
  for (const [name, patch] of Object.entries({ Bob: { tileSet: 'wood' }, Ann: { picture: 'photo-1' } })) {
    profile.storage.players.add(name);
    profile.change(patch);
    profile.saveGame(saved(unfinished(name)));
    const { settings, games } = profile.household();
    seen[name] = { settings, games };
  }
  return { profile, seen };
}

test('a start under a lock waits for its end, and changes nothing', async () => {
  const { profile, seen } = await twoPlayers();
  profile.quit();
  const release = profile.lock('exclusive');
  const storage = profile.open();
  expect(await storage.ready()).toEqual({ cause: 'busy', code: 'EBUSY' });
  expect(() => storage.players.household()).toThrow(OUT_OF_REACH);
  expect(storage.unsaved()).toBeUndefined();
  release();
  expect(await storage.ready()).toBeUndefined();
  expect(profile.household()).toMatchObject(seen.Ann);
  expect(profile.switchTo('Bob')).toMatchObject(seen.Bob);
});

test.each(['Bob', 'Cy'])('a win on Ann’s turn that %s signs during a lock is theirs', async (name) => {
  const { profile } = await twoPlayers();
  const { storage } = profile;
  const release = profile.lock('write');
  expect(profile.finish(win('won'))).toMatchObject({ score: { name: 'Ann' }, places: { moves: 1, time: 1 } });
  storage.players.sign('won', name);
  expect([profile.names(), storage.unsaved()]).toEqual([[name], { wins: 1, canExport: false }]);
  const killed = profile.afterKill();
  expect([killed.names(), killed.notices]).toEqual([[name], [{ kind: 'scores-restored', count: 1 }]]);

  release();
  expect(await storage.ready()).toBeUndefined();
  expect([profile.notices.at(-1), storage.unsaved()]).toEqual([{ kind: 'saving-again' }, undefined]);
  for (const each of [profile.afterKill(), profile]) {
    expect([each.names(), each.playing]).toEqual([[name], each.idOf(name)]);
    expect(each.storage.records.loadGame('won')).toEqual(win('won'));
  }
});

test('a switch under a write lock fails, and leaves all as it was', async () => {
  const { profile, seen } = await twoPlayers();
  const [before, bob] = [profile.household(), profile.idOf('Bob')];
  const release = profile.lock('write');
  expect(() => profile.storage.players.switchTo(bob)).toThrow(OUT_OF_REACH);
  expect(profile.notices).toMatchObject([{ kind: 'out-of-reach', cause: 'busy' }]);
  release();
  expect(await profile.storage.ready()).toBeUndefined();
  expect(profile.household()).toEqual(before);
  expect(profile.switchTo('Bob')).toMatchObject(seen.Bob);
});
