import fs from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { previewImport } from '../../backup/import.ts';
import { failCommits, frozenProfile, offeredGames, openHousehold, win } from '../testing/test-profile.ts';

// Every later version must open these profiles. Never regenerate one: add another beside it.

async function expectWhole(profile) {
  const { settings, records } = profile.storage;
  expect(await profile.storage.ready()).toBeUndefined();
  expect(settings.get()).toMatchObject({ theme: 'dark', sound: false });
  expect(profile.playing).toBe(profile.idOf('Max 🙂'));
  expect(profile.game()).toMatchObject({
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
  expect(profile.triedDaily('2026-12-24')).toBe(true);
  expect(profile.totals('4x4').outcomes).toEqual({
    ranked: 3,
    practice: 1,
    assisted: 1,
    abandoned: 1,
  });
  expect(profile.totals('3x3').games).toBe(1);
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
  await profile.storage.ready();
  await expectWhole(profile);
});

const BACKUP = fs.readFileSync(new URL('../../../e2e/fixtures/backup-v2.jsonl', import.meta.url));
const PHOTO = fs.readFileSync(new URL('../../../e2e/fixtures/profile-v2/picture.jpg', import.meta.url));

/** The household of profile-v2-household and backup-v2.jsonl, where `ann` was playing. */
async function expectHousehold(profile) {
  const { database, records } = profile.storage;
  expect(await profile.storage.ready()).toBeUndefined();
  const { players, photos, playing, settings } = profile.household();
  expect(players).toMatchObject([
    { name: '' },
    { name: 'Ann', avatar: 'panda' },
    { name: 'Bob' },
    { name: 'ann 2' },
  ]);
  expect([playing, settings.theme, settings.sound]).toEqual([players[3].id, 'dark', false]);
  expect(photos).toMatchObject([{ crop: 0.25 }]);
  expect(Buffer.from(database.read((tables) => tables.photos.jpeg(photos[0].id)))).toEqual(PHOTO);
  expect(profile.names()).toEqual(['Ann', 'ann 2', 'Bob', '']);
  expect(records.loadGame('lower-win')).toEqual(win('lower-win', 20));
  expect(database.read(({ games }) => games.albumStars(players[0].id))).toEqual({ cat: 3 });
  const each = players.map(({ name }) => ({
    ...profile.switchTo(name),
    history: profile.history('4x4', 0, 9, name).map(({ id }) => id),
    solves: profile.solves().map(({ id }) => id),
    hasTried: profile.triedDaily('2026-12-25'),
  }));
  expect(each).toMatchObject([
    {
      settings: { tileSet: 'flat', zoomPercent: 100 },
      games: [{ record: { id: 'unnamed-game' }, clockMs: 100 }],
      history: ['unnamed-win', 'cat'],
      solves: [],
      hasTried: false,
    },
    {
      settings: { tileSet: 'ivory', picture: photos[0].id, size: { width: 3, height: 3 } },
      games: [{ record: { id: 'upper-game' }, clockMs: 200 }],
      progress: { 'oneTile-own': 3 },
      history: ['upper-win'],
      solves: ['upper-solve'],
      hasTried: true,
    },
    {
      settings: { keys: { U: 'KeyI' }, speedSession: 1_798_186_716_000 },
      games: [{ record: { id: 'bob-daily', origin: 'daily' }, clockMs: 300 }],
      history: ['bob-left', 'bob-win'],
      solves: ['bob-solve-1', 'bob-solve-2'],
      hasTried: true,
    },
    {
      settings: { tileSet: 'wood', zoomPercent: 125 },
      games: [{ record: { id: 'lower-game' }, clockMs: 400 }],
      progress: { 'rowEnd-own': 1 },
      history: ['lower-win'],
      solves: ['lower-solve'],
      hasTried: false,
    },
  ]);
}

test.each([
  [[], []],
  [['games.backup.sqlite', 'leaderboard.json', 'leaderboard.backup.json'], []],
  [['games.sqlite'], ['games-restored']],
])('a household of format 2 opens whole without %j, twice', async (lost, notices) => {
  const profile = frozenProfile('profile-v2-household');
  profile.remove(...lost);
  profile.open();
  await expectHousehold(profile);
  expect(profile.notices.map(({ kind }) => kind)).toEqual(notices);
  profile.restart();
  await expectHousehold(profile);
  expect(profile.notices).toEqual([]);
});

test('a kill at any step of its migration loses nothing', async () => {
  const profile = frozenProfile('profile-v2-household');
  const killed = [];
  const kill = () => killed.push(profile.copy());
  const exec = Reflect.get(DatabaseSync.prototype, 'exec');
  const spy = vi.spyOn(DatabaseSync.prototype, 'exec').mockImplementation(function (sql) {
    // A step of the schema is one call, with its commit at the end.
    const [work, commit] = sql.split(/(?=COMMIT$)/);
    for (const part of commit ? [work, commit] : [work]) {
      exec.call(this, part);
      kill();
    }
  });
  onTestFinished(() => spy.mockRestore());
  await profile.open().ready();
  spy.mockRestore();
  profile.storage.settings.flush();
  kill();
  profile.storage.flush();
  kill();
  expect(killed.length).toBeGreaterThan(6);
  for (const next of killed) {
    next.open();
    await expectHousehold(next);
    expect(next.notices).toEqual([]);
  }
});

test('nor does a lock or a full disk at its first start', async () => {
  for (const hinder of [(profile) => profile.lock('exclusive'), () => failCommits()]) {
    const profile = frozenProfile('profile-v2-household');
    const release = hinder(profile);
    await profile.open().ready();
    profile.quit();
    release();
    profile.open();
    await expectHousehold(profile);
  }
});

test('its backup opens whole in an empty profile, and adds nothing to the household itself', async () => {
  const [empty, same] = [await openHousehold(), frozenProfile('profile-v2-household')];
  const pending = (await previewImport(empty.storage, BACKUP)).value;
  const everyone = pending.preview.offers.map(({ player }) => player);
  await pending.commit({ settings: everyone, games: offeredGames(pending.preview.offers), computer: true });
  same.open();
  for (const profile of [empty, same]) {
    const again = (await previewImport(profile.storage, BACKUP)).value;
    expect(again.preview).toMatchObject({ fresh: 0, players: 0, photos: 0, hasProgress: false, offers: [] });
    await again.commit();
    await expectHousehold(profile);
  }
});

test('its Ann and ann stay two players where Ann is known', async () => {
  const profile = await openHousehold('Ann');
  await (await previewImport(profile.storage, BACKUP)).value.commit();
  expect(profile.names()).toEqual(['Ann', 'ann 2', 'Bob', '']);
});

test('stars that were earned by the rule of version 2 are raised, and never fall', async () => {
  const profile = frozenProfile('profile-v2-household');
  const old = new DatabaseSync(profile.path('games.sqlite'));
  const earned = [
    [1, 'L0'],
    [1, 'h0L0'],
    [2, 'L0'],
    [3, 'L0'],
  ] as const;
  for (const [index, [stars, log]] of earned.entries())
    old.exec(`INSERT INTO games (id, size, outcome, name, moves, time_ms, removed, picture, stars)
      VALUES ('s${index}', '2x3', 'practice', 'Bob', 1, 1, 0, 'p${index}', ${stars});
      INSERT INTO logs (id, start, log) VALUES ('s${index}', '', '${log}')`);
  old.close();
  const { database } = profile.open();
  expect(database.read(({ games }) => games.albumStars(profile.idOf('Bob')))).toMatchObject({
    p0: 2,
    p1: 1,
    p2: 3,
    p3: 3,
  });
});

test.each([
  [[], []],
  [['games.backup.sqlite', 'leaderboard.json', 'leaderboard.backup.json'], []],
  [['games.sqlite'], ['games-restored']],
])('the profile of format 3 opens whole without %j', async (lost, notices) => {
  const profile = frozenProfile('profile-v3');
  profile.remove(...lost);
  const { database, records } = profile.open();
  expect(await profile.storage.ready()).toBeUndefined();
  expect(profile.notices.map(({ kind }) => kind)).toEqual(notices);
  expect(profile.household()).toMatchObject({
    players: [{ name: 'Олена', avatar: 'panda' }, { name: 'Max' }],
    playing: profile.idOf('Max'),
    settings: { theme: 'dark', sound: false, colours: 'rows', size: { width: 3, height: 3 } },
    progress: { 'oneTile-own': 3 },
    games: [
      {
        record: { id: 'unfinished', log: 'R0L100' },
        clockMs: 2500,
        kind: { name: 'graded', level: 'easy' },
      },
    ],
  });
  expect(records.top('4x4', 'moves')).toMatchObject([
    { id: 'ranked', name: 'Олена', moves: 10, timeMs: 5000, par: { moves: 2, shortest: true } },
    { id: 'speed', name: 'Олена', moves: 20, timeMs: 9000 },
  ]);
  expect(records.loadGame('ranked')).toEqual(win('ranked'));

  const session = 1_798_500_000_000;
  expect(profile.switchTo('Олена')).toMatchObject({
    settings: { tileSet: 'wood', colours: 'fringe', speedSessions: { 'single 4x4': session } },
    games: [],
  });
  expect(profile.solves()).toMatchObject([
    { session, timeMs: 9000, isDnf: false, boards: [{ game: 'speed' }] },
  ]);
  expect(database.read(({ training }) => training.of(profile.playing))).toMatchObject([
    { drill: 'last3x3', board: '1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12', spare: 2 },
  ]);
});

const BACKUP_3 = new URL('../../../e2e/fixtures/backup-v3.jsonl', import.meta.url);

/** The profile, whose export this backup is, has had a merge, a renaming, a removed player and a cleared table. */
async function expectHousehold3(profile) {
  const [first, ...lines] = fs.readFileSync(BACKUP_3, 'utf8').trim().split('\n');
  const header = JSON.parse(first);
  const rows = lines.map((line) => JSON.parse(line)).filter(({ type }) => type !== 'daily');
  const { database, records } = profile.storage;
  expect(await profile.storage.ready()).toBeUndefined();
  expect(profile.household()).toMatchObject({
    players: [{ name: 'Олена', avatar: 'panda' }, { name: 'Max' }, { name: 'Ida' }],
    playing: profile.idOf('Max'),
    settings: { language: 'uk', theme: 'dark', sound: false },
    photos: [{ crop: 0.25 }, { crop: 1 }],
  });
  const jpegs = database.read(({ photos }) => photos.list().map(({ id }) => Buffer.from(photos.jpeg(id))));
  expect(jpegs.map((jpeg) => jpeg.toString('base64'))).toEqual(header.photos.map(({ jpeg }) => jpeg));
  const stored = database.read(({ games }) => [...games.batches()].flat());
  expect(stored.map(({ row, record }) => ({ ...record, ...row }))).toMatchObject(rows);
  expect([rows.length, records.top('3x2', 'moves'), profile.names()]).toEqual([
    11,
    [],
    ['Ganna', 'Олена', 'Олена'],
  ]);
  for (const { id, name, progress, solves, training, game = header.game } of header.players) {
    expect(profile.switchTo(name)).toMatchObject({
      playing: id,
      progress,
      games: [{ record: game.record, clockMs: 400 }],
    });
    expect([profile.solves(), database.read((tables) => tables.training.of(id))]).toEqual([solves, training]);
    expect(profile.triedDaily('2026-12-28')).toBe(name !== 'Max');
  }
  expect(profile.switchTo('Олена').settings).toMatchObject({ tileSet: 'wood', colours: 'fringe' });
  profile.switchTo('Max');
}

test.each([
  [[], []],
  [['games.backup.sqlite', 'leaderboard.json', 'leaderboard.backup.json'], []],
  [['games.sqlite'], ['games-restored']],
])('a household of format 3 opens whole without %j, twice', async (lost, notices) => {
  const profile = frozenProfile('profile-v3-household');
  profile.remove(...lost);
  for (const expected of [notices, []]) {
    profile.restart();
    await expectHousehold3(profile);
    expect(profile.notices.map(({ kind }) => kind)).toEqual(expected);
  }
});

test('the backup of format 3 opens whole in an empty profile, and adds nothing to its household', async () => {
  const [empty, same] = [await openHousehold(), frozenProfile('profile-v3-household')];
  const pending = (await previewImport(empty.storage, fs.readFileSync(BACKUP_3))).value;
  expect(pending.preview).toMatchObject({ fresh: 11, rejected: null, damagedParts: 0 });
  await pending.commit({ settings: ['Max'], games: offeredGames(pending.preview.offers), computer: true });
  same.open();
  for (const profile of [empty, same]) {
    const again = (await previewImport(profile.storage, fs.readFileSync(BACKUP_3))).value;
    expect(again.preview).toMatchObject({
      fresh: 0,
      players: 0,
      hasProgress: false,
      offers: [],
      removedHere: {},
    });
    await again.commit();
    await expectHousehold3(profile);
  }
});

const BACKUP_4 = new URL('../../../e2e/fixtures/backup-v4.jsonl', import.meta.url);

/** The profile, whose export this backup is, has a game in every place and a removal of every kind. */
async function expectHousehold4(profile) {
  const [first, ...lines] = fs.readFileSync(BACKUP_4, 'utf8').trim().split('\n');
  const header = JSON.parse(first);
  const rows = lines.map((line) => JSON.parse(line)).filter(({ type }) => type !== 'daily');
  const { database, records, removals } = profile.storage;
  expect(await profile.storage.ready()).toBeUndefined();
  expect(profile.household()).toMatchObject({
    players: [{ name: 'Олена', avatar: 'cat' }, { name: 'Ida' }, { name: 'Max' }],
    playing: profile.idOf('Max'),
    settings: { theme: 'dark', sound: false, speedEvent: 'relay', targetMs: 7000 },
    photos: [{ crop: 0.5 }],
  });
  const stored = database.read(({ games }) => [...games.batches()].flat());
  expect(stored.map(({ row, record }) => ({ ...record, ...row }))).toMatchObject(rows);
  const movesIn = (size) => records.top(size, 'moves').map(({ moves }) => moves);
  expect([movesIn('4x4'), movesIn('3x3')]).toEqual([[122, 128, 129, 133, 147, 163], []]);

  const removed = removals.list();
  expect(removed.map(({ kind }) => kind)).toEqual(['table', 'score', 'solve', 'player', 'photo']);
  for (const { id } of removed) removals.restore(id);
  expect([movesIn('4x4'), movesIn('3x3')]).toEqual([
    [102, 122, 123, 125, 128, 129, 133, 147, 163],
    [30, 42],
  ]);
  const jpegs = database.read(({ photos }) => photos.list().map(({ id }) => Buffer.from(photos.jpeg(id))));
  expect(jpegs.map((jpeg) => jpeg.toString('base64'))).toEqual(header.photos.map(({ jpeg }) => jpeg));
  expect(header.players.map(({ games }) => games.length)).toEqual([4, 0, 0, 1]);
  for (const { id, name, settings = {}, progress, solves, training, games } of header.players) {
    expect(profile.switchTo(name)).toMatchObject({ playing: id, settings, progress, games });
    expect([profile.solves(), database.read((tables) => tables.training.of(id))]).toEqual([solves, training]);
    expect(profile.triedDaily('2026-12-30')).toBe(name === 'Олена');
  }
}

test.each([
  [[], []],
  [['games.backup.sqlite', 'leaderboard.json', 'leaderboard.backup.json'], []],
  [['games.sqlite'], ['games-restored']],
])('a household of format 4 opens whole without %j', async (lost, notices) => {
  const profile = frozenProfile('profile-v4-household');
  profile.remove(...lost);
  profile.open();
  await expectHousehold4(profile);
  expect(profile.notices.map(({ kind }) => kind)).toEqual(notices);
});

test('the backup of format 4 opens whole in an empty profile, and adds nothing to its household', async () => {
  const [empty, same] = [await openHousehold(), frozenProfile('profile-v4-household')];
  const pending = (await previewImport(empty.storage, fs.readFileSync(BACKUP_4))).value;
  expect(pending.preview).toMatchObject({ fresh: 12, rejected: null, damagedParts: 0 });
  await pending.commit({ settings: ['Max'], games: offeredGames(pending.preview.offers), computer: true });
  same.open();
  for (const profile of [empty, same]) {
    const again = (await previewImport(profile.storage, fs.readFileSync(BACKUP_4))).value;
    expect(again.preview).toMatchObject({ fresh: 0, players: 0, hasProgress: false, offers: [] });
    await again.commit();
    await expectHousehold4(profile);
  }
});
