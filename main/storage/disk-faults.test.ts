import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { openStorage } from './profile.ts';
import { openProfile, unfinished, win } from './test-profile.ts';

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
  vi.spyOn(fs.promises, 'writeFile').mockImplementation(async (file) => fail(file));
}

const contents = (profile) => fs.readdirSync(profile.folder).map((name) => [name, profile.read(name)]);

test.each([
  ['ENOSPC', 'disk-full'],
  ['EROFS', 'read-only'],
])('on %s play goes on, no file changes, and saving catches up', async (code, cause) => {
  const profile = openProfile();
  const { records, settings, currentGame } = profile.storage;
  settings.update({ theme: 'dark' });
  await records.finish(win('a', 20), 'A');
  await profile.quit();
  const before = contents(profile);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  failWrites(code);
  settings.update({ theme: 'light' });
  currentGame.save({ record: unfinished('now'), clockMs: 100 });
  await records.clear('4x4');
  expect((await records.finish(win('b'), 'B')).places).toEqual({ moves: 1, time: 1 });
  expect(await records.loadGame('b')).toEqual(win('b'));
  expect((await records.statistics('4x4')).games).toBe(2);
  await profile.quit();
  expect(profile.notices).toEqual([{ kind: 'not-saving', cause, code }]);
  expect(contents(profile)).toEqual(before);

  vi.restoreAllMocks();
  vi.advanceTimersByTime(10_000);
  await eventually(() => expect(profile.notices.slice(1)).toEqual([{ kind: 'saving-again' }]));
  expect(await records.loadGame('b')).toEqual(win('b'));
  const next = profile.afterKill();
  expect(await next.names()).toEqual(['B']);
  expect([next.storage.settings.get().theme, next.storage.currentGame.get().clockMs]).toEqual(['light', 100]);
});

test('results that the disk refuses can still be exported', async () => {
  const [profile, other] = [openProfile(), openProfile()];
  failWrites('ENOSPC');
  await profile.storage.records.finish(win('a'), 'A');
  vi.mocked(fs.promises.writeFile).mockRestore();
  await profile.storage.exportBackup(other.path('out.jsonl'));
  const pending = (await other.storage.previewImport(other.path('out.jsonl'))).value;
  expect(await pending.commit()).toEqual({ ok: false, fault: { kind: 'not-saved' } });
  vi.restoreAllMocks();
  expect((await pending.commit()).ok).toBe(true);
  expect(await other.storage.records.loadGame('a')).toEqual(win('a'));
});

test('a write that electron-store cuts short is replaced by the backup', async () => {
  const { default: Store } = await import('electron-store');
  const cutShort = vi.spyOn(Store.prototype, 'store', 'set').mockImplementation(function () {
    fs.writeFileSync(this.path, '{"vers');
  });
  const profile = openProfile();
  profile.storage.settings.update({ theme: 'dark' });
  await eventually(() => expect(cutShort).toHaveBeenCalled());
  expect(JSON.parse(profile.read('settings.json')).theme).toBe('dark');
});

test('a damaged file is not replaced until it could be set aside', async () => {
  const profile = openProfile();
  profile.write('settings.json', 'damaged');
  failWrites('ENOSPC');
  profile.open().flush();
  expect(profile.read('settings.json')).toBe('damaged');
  vi.restoreAllMocks();
  await profile.quit();
  await eventually(() =>
    expect(profile.notices.map(({ kind }) => kind)).toEqual(['not-saving', 'damaged', 'saving-again']),
  );
});

test.each(['settings.json', 'leaderboard.json', 'current-game.json', 'history.jsonl'])(
  'with a folder in the place of %s, play goes on and is saved once it has gone',
  async (name) => {
    const profile = openProfile();
    fs.mkdirSync(profile.path(name));
    await profile.open().records.finish(win('a'), 'A');
    expect(await profile.names()).toEqual(['A']);
    expect(profile.notices).toEqual([{ kind: 'not-saving', cause: 'other', code: 'EISDIR' }]);
    fs.rmdirSync(profile.path(name));
    await profile.restart();
    expect(await profile.storage.records.loadGame('a')).toEqual(win('a'));
  },
);

test('a profile folder that cannot be made does not stop the start', async () => {
  const notify = vi.fn();
  const { records, settings, flush } = openStorage(openProfile().write('file', ''), notify);
  expect(settings.get().theme).toBe('system');
  expect((await records.finish(win('a'), 'A')).places.moves).toBe(1);
  flush();
  expect(notify.mock.calls).toMatchObject([[{ kind: 'not-saving' }]]);
});

test('a slow write does not land on top of a flush', async () => {
  const profile = openProfile();
  const { rename } = fs.promises;
  const { currentGame, flush } = profile.storage;
  const overtaken = new Promise((resolve) => {
    vi.spyOn(fs.promises, 'rename').mockImplementation((from, to) => {
      if (to !== profile.path('current-game.json')) return rename(from, to);
      currentGame.save(undefined);
      flush();
      return rename(from, to).finally(resolve);
    });
  });
  currentGame.save({ record: unfinished('old'), clockMs: 100 });
  await overtaken;
  expect(JSON.parse(profile.read('current-game.json')).game).toBeNull();
  expect(profile.notices).toEqual([]);
});
