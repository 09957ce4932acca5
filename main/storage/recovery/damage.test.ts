import fs from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { openProfile, saved, unfinished, win } from '../testing/test-profile.ts';

// Vitest would walk a database byte by byte, which takes a second.
expect.addEqualityTesters([(a, b) => (Buffer.isBuffer(a) && Buffer.isBuffer(b) ? a.equals(b) : undefined)]);

const game = saved(unfinished('now'), 700);

function closedProfile() {
  const profile = openProfile();
  const { settings, players } = profile.storage;
  players.add('Олена');
  settings.update({ theme: 'dark', sound: false });
  profile.finish(win('a', 10), 'Олена');
  profile.finish(win('b', 20), 'Old');
  players.rename(profile.idOf('Old'), 'Max');
  profile.saveGame(game);
  profile.quit();
  return profile;
}

const DAMAGE = {
  empty: () => '',
  'cut short': (text) => text.slice(0, text.length / 2),
  'all NUL bytes': (text) => Buffer.alloc(Buffer.byteLength(text)),
  'saved as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'saved as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'an array': () => '[1,2]',
  'an object of another shape': () => '{"version":1,"scores":5,"game":[]}',
  'torn at the end': (text) => text.slice(0, -5),
};

function expectWhole(profile) {
  const { settings, records } = profile.storage;
  expect(settings.get()).toMatchObject({ theme: 'dark', sound: false });
  expect(profile.playing).toBe(profile.idOf('Олена'));
  expect(profile.game()).toEqual(game);
  expect(profile.names()).toEqual(['Олена', 'Max']);
  expect(records.loadGame('b')).toEqual(win('b', 20));
  expect(profile.playerNames()).toContain('Олена');
  profile.storage.flush();
}

/** The first start tells of the repair, and the second finds nothing to tell. */
function expectRestored(profile, notice, damaged?) {
  profile.open();
  expectWhole(profile);
  expect(profile.notices).toMatchObject([notice]);
  const [{ setAsideAs }] = profile.notices;
  expect(setAsideAs && fs.readFileSync(profile.path(setAsideAs))).toEqual(damaged);
  profile.restart();
  expectWhole(profile);
  expect(profile.notices).toEqual([]);
}

describe.each(['settings', 'leaderboard'])('%s.json', (store) => {
  const fileName = `${store}.json`;

  test.each(Object.keys(DAMAGE))('%s: is set aside, and nothing is lost', (kind) => {
    const profile = closedProfile();
    const damaged = Buffer.from(DAMAGE[kind](profile.read(fileName)));
    profile.write(fileName, damaged);
    expectRestored(profile, { kind: 'store-restored', store }, damaged);
  });

  test('saved with a byte-order mark and CRLF: is sound', () => {
    const profile = closedProfile();
    profile.write(fileName, `\ufeff${profile.read(fileName).replaceAll('\n', '\r\n')}`);
    profile.open();
    expectWhole(profile);
    expect(profile.notices).toEqual([]);
  });

  test('deleted: is restored from its backup', () => {
    const profile = closedProfile();
    const text = profile.read(fileName);
    profile.remove(fileName);
    expectRestored(profile, { kind: 'store-restored', store });
    expect(JSON.parse(profile.read(fileName))).toEqual(JSON.parse(text));
  });
});

test('a top 10 that was saved in a code page is set aside, and its names are kept', () => {
  const profile = closedProfile();
  const damaged = Buffer.from(profile.read('leaderboard.json').replace('Олена', 'Îëåíà'), 'latin1');
  profile.write('leaderboard.json', damaged);
  expectRestored(profile, { kind: 'store-restored' }, damaged);
});

test('one bad setting resets that setting only', () => {
  const profile = closedProfile();
  profile.write('settings.json', profile.read('settings.json').replace('"dark"', '"plaid"'));
  expect(profile.open().settings.get()).toMatchObject({ theme: 'system', sound: false });
});

test.each([
  ['a bad row', (text) => text.replace('"moves": 10', '"moves": -1')],
  ['nothing', () => ''],
])('a leaderboard and its backup that hold %s are mended from the database', (_, spoil) => {
  const profile = closedProfile();
  const damaged = Buffer.from(spoil(profile.read('leaderboard.json')));
  for (const name of ['leaderboard.json', 'leaderboard.backup.json']) profile.write(name, damaged);
  expectRestored(profile, { kind: 'store-restored' }, damaged);
});

describe('the database', () => {
  const restored = { kind: 'games-restored', from: expect.any(Number) };

  test.each([
    ['empty', () => Buffer.alloc(0)],
    ['all NUL bytes', (bytes) => bytes.fill(0)],
    ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['spoilt past its first page', (bytes) => bytes.fill(7, 4096)],
    ['spoilt in its last pages', (bytes) => bytes.fill(7, bytes.length / 2)],
  ])('%s: is set aside, and restored from its copy', (_, spoil) => {
    const profile = closedProfile();
    const damaged = spoil(profile.files()['games.sqlite']);
    profile.write('games.sqlite', damaged);
    expectRestored(profile, restored, damaged);
  });

  test('deleted: is restored from its copy', () => {
    const profile = closedProfile();
    profile.remove('games.sqlite');
    expectRestored(profile, restored);
  });

  test('keeps each score with its player, even if the damage had cost the top 10 its names', () => {
    const profile = closedProfile();
    profile.write('leaderboard.json', profile.read('leaderboard.json').replaceAll(/Олена|Max/g, ''));
    profile.remove('games.sqlite');
    expectRestored(profile, restored);
  });

  test('takes back the rows of the top 10 that its copy lacks', () => {
    const profile = closedProfile();
    const oldCopy = profile.files()['games.backup.sqlite'];
    profile.open();
    profile.finish(win('c', 30), 'Later');
    profile.quit();
    profile.write('games.backup.sqlite', oldCopy);
    profile.remove('games.sqlite');
    profile.open();
    expect(profile.names()).toEqual(['Олена', 'Max', 'Later']);
  });

  test.each([
    ['damaged', (profile, name) => profile.write(name, 'no database')],
    ['deleted', (profile, name) => profile.remove(name)],
  ])('%s with its copy: keeps the top 10, says so and saves again', (_, spoil) => {
    const profile = closedProfile();
    for (const name of ['games.sqlite', 'games.backup.sqlite']) spoil(profile, name);
    profile.open();
    profile.finish(win('c', 30), 'New');
    expect(profile.notices.at(-1)).toMatchObject({ kind: 'games-restored', from: 'nothing' });
    expect(profile.restart().records.loadGame('c')).toEqual(win('c', 30));
    expect(profile.names()).toEqual(['Олена', 'Max', 'New']);
  });
});

test.each(['settings.json', 'leaderboard.json', 'games.sqlite'])(
  "with a newer version's %s, play goes on and no file changes",
  async (name) => {
    const profile = closedProfile();
    if (name === 'games.sqlite') {
      const database = new DatabaseSync(profile.path(name));
      database.exec('PRAGMA user_version = 999');
      database.close();
    } else profile.write(name, profile.read(name).replace(/"version": \d+/, '"version": 999'));
    const before = profile.files();

    const { settings, database } = profile.open();
    await profile.storage.ready();
    expect(profile.notices).toEqual([{ kind: 'newer-version' }]);
    settings.update({ theme: 'light' });
    profile.saveGame({ ...game, clockMs: 900 });
    profile.finish(win('c', 30), 'New');
    database.write(({ photos }) => photos.add(Buffer.from('picture'), 0.5));
    expect(profile.names()).toEqual(['Олена', 'Max', 'New']);
    profile.quit();
    expect(profile.files()).toEqual(before);
  },
);

test("a start sweeps the app's leftover temporary files, and no others", () => {
  const profile = closedProfile();
  const paths = [
    'settings.json.tmp-123abc',
    'games.backup.sqlite.tmp-1x2',
    'picture.jpg.tmp-1x3',
    'Cookies.tmp-1',
  ].map((name) => profile.write(name, ''));
  profile.open();
  expect(paths.map((path) => fs.existsSync(path))).toEqual([false, false, false, true]);
});
