import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openProfile, unfinished, win } from './test-profile.ts';

const game = { record: unfinished('now'), clockMs: 700 };

async function closedProfile() {
  const profile = openProfile();
  const { settings, records, currentGame } = profile.storage;
  settings.update({ theme: 'dark', sound: false, lastName: 'Олена' });
  await records.finish(win('a', 10), 'Олена');
  await records.finish(win('b', 20), 'Old');
  await records.rename('b', 'Max');
  currentGame.save(game);
  await profile.quit();
  return profile;
}

const FILES = ['settings.json', 'leaderboard.json', 'current-game.json', 'history.jsonl'];
const DAMAGE = {
  empty: () => '',
  'cut short': (text) => text.slice(0, text.length / 2),
  'all NUL bytes': (text) => Buffer.alloc(Buffer.byteLength(text)),
  'saved with a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'saved as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'saved as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'an array': () => '[1,2]',
  'an object of another shape': () => '{"version":1,"scores":5,"game":[]}',
  'of a version that is no number': (text) => text.replace(/"version": ?1/, '"version":"x"'),
  'torn at the end': (text) => text.slice(0, -5),
};

describe.each(FILES)('%s', (fileName) => {
  test.each(Object.keys(DAMAGE))('%s: is set aside, and no setting, score or game is lost', async (kind) => {
    const profile = await closedProfile();
    const damaged = Buffer.from(DAMAGE[kind](profile.read(fileName)));
    profile.write(fileName, damaged);

    for (const expectedNotices of [[{ kind: 'damaged', fileName }], []]) {
      const { settings, currentGame } = profile.open();
      expect(settings.get()).toMatchObject({ theme: 'dark', sound: false, lastName: 'Олена' });
      expect(currentGame.get()).toEqual(game);
      expect(await profile.names()).toEqual(['Олена', 'Max']);
      expect(profile.notices).toMatchObject(expectedNotices);
      for (const { setAsideAs } of profile.notices)
        expect(fs.readFileSync(profile.path(setAsideAs))).toEqual(damaged);
      await profile.quit();
    }
    fs.rmSync(profile.path('leaderboard.json'));
    profile.open();
    expect(await profile.names()).toEqual(['Олена', 'Max']);
  });

  test('from a newer version: is left alone, and what is played meanwhile is kept beside it', async () => {
    const profile = await closedProfile();
    const newer = profile.read(fileName).replace(/"version": ?1/, '"version":2');
    profile.write(fileName, newer);
    const { settings, records, currentGame } = profile.open();
    settings.update({ theme: 'light' });
    currentGame.save({ ...game, clockMs: 900 });
    await records.finish(win('c', 30), 'New');

    const next = await profile.restart();
    expect(await profile.names()).toEqual(['Олена', 'Max', 'New']);
    expect([next.settings.get().theme, next.currentGame.get().clockMs]).toEqual(['light', 900]);
    expect(profile.notices).toMatchObject([
      { kind: 'newer-version', version: 2, savingTo: fileName.replace('.', '.v1.') },
    ]);
    expect(profile.read(fileName)).toBe(newer);
  });
});

async function reopenedWith(fileName, from, to) {
  const profile = await closedProfile();
  profile.write(fileName, profile.read(fileName).replace(from, to));
  await profile.open().records.statistics('4x4');
  expect(profile.notices).toMatchObject([{ kind: 'damaged', fileName }]);
  return profile;
}

describe('one bad field', () => {
  test('resets that setting only', async () => {
    const { storage } = await reopenedWith('settings.json', '"dark"', '"plaid"');
    expect(storage.settings.get()).toMatchObject({ theme: 'system', sound: false, lastName: 'Олена' });
  });

  test('in a leaderboard row is mended from the history', async () => {
    expect(await (await reopenedWith('leaderboard.json', '"moves": 10', '"moves": -1')).names()).toEqual([
      'Олена',
      'Max',
    ]);
  });

  test('in the clock falls back to the last move, and in the log to the backup', async () => {
    expect((await reopenedWith('current-game.json', '700', 'null')).storage.currentGame.get().clockMs).toBe(
      100,
    );
    expect((await reopenedWith('current-game.json', 'R0', 'U0')).storage.currentGame.get()).toEqual(game);
  });

  test.each([
    ['"moves":10', '"moves":""'],
    ['"moves":10', '"moves":?,'],
    ['"name":"Олена"', '"name":1234567890.1'],
  ])('in a game of the history is worked out again: %s', async (from, to) => {
    const profile = await reopenedWith('history.jsonl', from, to);
    const { records } = await profile.restart();
    expect((await records.historyPage('4x4', 1, 1)).games).toMatchObject([{ id: 'a', moves: 10 }]);
    expect(await records.loadGame('a')).toEqual(win('a'));
    expect(await profile.names()).toEqual(['Олена', 'Max']);
  });
});

test('a history cut between two lines takes the lost rows back from the leaderboard', async () => {
  expect(await (await reopenedWith('history.jsonl', /\{"type":"game","id":"b".*/s, '')).names()).toEqual([
    'Олена',
    'Max',
  ]);
});

test('a history saved in a code page takes the names back from the leaderboard', async () => {
  const profile = await closedProfile();
  profile.write(
    'history.jsonl',
    Buffer.from(profile.read('history.jsonl').replace('Олена', 'Îëåíà'), 'latin1'),
  );
  profile.open();
  expect(await profile.names()).toEqual(['Олена', 'Max']);
});

test('a whole line after a run of NUL bytes is kept', async () => {
  const profile = await reopenedWith('history.jsonl', /"id":"a".*\n/, '\0'.repeat(4096));
  expect(await profile.storage.records.loadGame('b')).toEqual(win('b', 20));
});

test.each(['torn at the end', 'saved as UTF-16'])(
  'a win while a history %s is being mended is kept',
  async (kind) => {
    const profile = await closedProfile();
    profile.write('history.jsonl', DAMAGE[kind](profile.read('history.jsonl')));
    const finished = profile.open().records.finish(win('c', 4), 'Юля');
    const killed = profile.afterKill();
    expect((await finished).places).toEqual({ moves: 1, time: 1 });
    for (const { storage } of [profile, killed])
      expect(await storage.records.loadGame('c')).toEqual(win('c', 4));
    expect(await profile.names()).toEqual(['Юля', 'Олена', 'Max']);
    expect((await killed.names())[0]).toBe('Юля');
  },
);

test('a leaderboard is rebuilt when its backup is damaged too', async () => {
  const profile = await closedProfile();
  for (const name of ['leaderboard.json', 'leaderboard.backup.json']) profile.write(name, '');
  profile.open();
  expect(await profile.names()).toEqual(['Олена', 'Max']);
});

test("a start sweeps the app's leftover temporary files, and no others", async () => {
  const profile = await closedProfile();
  const paths = [
    'settings.json.tmp-123abc',
    'history.jsonl.tmp-1x2',
    'picture.jpg.tmp-1x3',
    'Cookies.tmp-1',
  ].map((name) => profile.write(name, ''));
  profile.open();
  expect(paths.map((path) => fs.existsSync(path))).toEqual([false, false, false, true]);
});
