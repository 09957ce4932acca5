import { afterEach, expect, test, vi } from 'vitest';
import { MAX_PHOTOS } from '../../shared/pictures.ts';
import { photoId } from './tables/photo-table.ts';
import {
  daily,
  openHousehold,
  saved,
  solve,
  type TestProfile,
  unfinished,
  win,
} from './testing/test-profile.ts';

const DAY_MS = 86_400_000;
const NOON = new Date(2027, 0, 10, 12).getTime();
const JPEG = Buffer.from('a private photo '.repeat(1000));
const SINGLE = { event: 'single', size: '4x4' } as const;

afterEach(() => vi.useRealTimers());

/** Annabel has a speed solve and an unfinished Daily. Bob is playing. */
async function family() {
  const profile = await openHousehold('Annabel');
  profile.finish(win('a', 10));
  profile.finish(win('fast', 12));
  profile.saveSolve(solve('fast'));
  profile.advance({ row1: 3 });
  profile.change({ tileSet: 'wood' });
  profile.saveGame(saved(daily(unfinished('anns'))));
  profile.storage.players.add('Bob');
  profile.finish(win('b', 20));
  profile.advance({ row1: 1, row2: 2 });
  profile.storage.database.write(({ photos }) => photos.add(JPEG, 0.25));
  return profile;
}

function shown(profile: TestProfile) {
  const { players, photos, playing } = profile.household();
  const own = profile.storage.database.read((tables) =>
    players.map(({ id }) => ({
      solves: tables.solves.of(id, SINGLE),
      games: tables.unfinished.of(id),
      progress: tables.progress.of(id),
      tries: tables.progress.triesOf(id),
      settings: tables.players.settingsOf(id),
    })),
  );
  return { players, photos, playing, own, top: profile.names(), history: profile.history('4x4', 0, 50) };
}

function useOn(profile: TestProfile, day: number) {
  vi.setSystemTime(NOON + day * DAY_MS);
  profile.storage.removals.sweep();
}

test.each([
  ['score', () => 'a', { top: ['Annabel', 'Bob'], games: 3, photos: 1 }],
  ['table', () => '4x4', { top: [], games: 3, photos: 1 }],
  ['solve', () => 'fast', { top: ['Annabel', 'Bob'], games: 2, photos: 1 }],
  ['photo', () => photoId(JPEG), { top: ['Annabel', 'Annabel', 'Bob'], games: 3, photos: 0 }],
  ['player', (profile) => profile.idOf('Annabel'), { top: ['Bob'], games: 1, photos: 1 }],
])('a removed %s is hidden, and comes back whole after a kill', async (kind, subjectIn, left) => {
  const first = await family();
  const before = shown(first);
  const subject = subjectIn(first);
  const id = first.storage.removals.remove(kind, subject);
  expect(first.storage.removals.remove(kind, subject)).toBeUndefined();

  const profile = first.afterKill();
  const { removals } = profile.storage;
  const { top, photos } = shown(profile);
  expect({ top, games: profile.totals('4x4').games, photos: photos.length }).toEqual(left);
  expect(removals.list()).toMatchObject([{ id, kind, daysLeft: 30 }]);
  expect(removals.restore(id)).toBe(true);
  expect(shown(profile)).toEqual(before);
  expect(removals.list()).toEqual([]);
});

test('restoring one removal leaves the others', async () => {
  const profile = await family();
  const { removals } = profile.storage;
  removals.remove('score', 'a');
  removals.remove('solve', 'fast');
  const table = removals.remove('table', '4x4');
  const player = removals.remove('player', profile.idOf('Annabel'));
  expect(removals.list().map(({ kind }) => kind)).toEqual(['player', 'table']);
  removals.restore(table);
  removals.restore(player);
  expect(profile.names()).toEqual(['Bob']);
  expect(removals.list().map(({ kind }) => kind)).toEqual(['solve', 'score']);
});

test('a restored player whose name is taken gets a number, and does not take the turn', async () => {
  const profile = await family();
  const { removals, players } = profile.storage;
  const bob = removals.remove('player', profile.idOf('Bob'));
  players.rename(profile.playing, 'BOB');
  removals.restore(bob);
  expect(profile.playerNames()).toEqual(['BOB', 'Bob 2']);
  expect(profile.playing).toBe(profile.idOf('BOB'));
  expect(profile.names()).toEqual(['BOB', 'BOB', 'Bob 2']);
});

test('a photo waits while the album is full', async () => {
  const profile = await family();
  const { removals, database } = profile.storage;
  const id = removals.remove('photo', photoId(JPEG));
  for (let index = 0; index < MAX_PHOTOS; index++)
    database.write(({ photos }) => photos.add(Uint8Array.of(index), 0));
  expect(removals.restore(id)).toBe(false);
  expect(removals.list()).toMatchObject([{ id }]);
});

test('only days of use count, each once, however the clock jumps', async () => {
  vi.setSystemTime(NOON);
  const profile = await family();
  profile.storage.removals.remove('player', profile.idOf('Annabel'));
  for (const day of [0, 4000, -9000, 0, 4000, -9000, 1]) useOn(profile, day);
  expect(profile.storage.removals.list()).toMatchObject([{ daysLeft: 27 }]);
});

test('after 30 days a player and a photo are gone from every file, and a cleared game is still history', async () => {
  vi.setSystemTime(NOON);
  const profile = await family();
  // The spare copies get to hold both.
  await profile.restart().ready();
  const { removals } = profile.storage;
  removals.remove('table', '4x4');
  removals.remove('photo', photoId(JPEG));
  removals.remove('player', profile.idOf('Annabel'));
  for (let day = 1; day <= 30; day++) useOn(profile, day);
  expect(removals.list().map(({ daysLeft }) => daysLeft)).toEqual([0, 0, 0]);
  useOn(profile, 31);
  expect(removals.list()).toEqual([]);
  expect(profile.names()).toEqual([]);
  expect(profile.history('4x4', 0, 50)).toMatchObject([{ id: 'b' }]);
  expect(profile.storage.records.loadGame('b')).toEqual(win('b', 20));
  profile.quit();
  expect(profile.read('games.sqlite')).not.toMatch(/Annabel|a private photo/);

  await profile.open().ready();
  profile.finish(win('later'));
  profile.quit();
  const holding = Object.keys(profile.files()).filter((name) =>
    /Annabel|a private photo/.test(profile.read(name)),
  );
  expect(holding).toEqual([]);
});

test('deleting a solve at once takes all its boards, and deleting a score keeps its game', async () => {
  const profile = await family();
  const { removals, records } = profile.storage;
  const boards = ['r1', 'r2'].map((game) => ({ start: win(game).start, game }));
  for (const { game } of boards) profile.finish({ ...win(game), origin: 'event' });
  profile.saveSolve({ ...solve('r1'), event: 'relay', boards });
  removals.deleteForGood(removals.remove('solve', 'r1'));
  removals.deleteForGood(removals.remove('score', 'b'));
  expect(['r1', 'r2', 'b'].map((id) => records.loadGame(id)?.id)).toEqual([undefined, undefined, 'b']);
  expect([profile.solves(), removals.list(), profile.names()]).toEqual([[], [], ['Annabel', 'Annabel']]);
});

test.each([
  ['Annabel', 'Bob'],
  ['Bob', 'Annabel'],
])('undoing the merge of %s into %s gives back both, with the game that it ended', async (from, into) => {
  const profile = await family();
  profile.saveGame(saved(daily(unfinished('bobs-daily'))));
  profile.saveGame(saved(unfinished('bobs')));
  const before = shown(profile);
  profile.storage.players.merge(profile.idOf(from), profile.idOf(into));
  expect(profile.totals('4x4').outcomes.abandoned).toBe(1);
  profile.storage.players.undoMerge();
  expect(shown(profile)).toEqual(before);
});

test('undoing a merge keeps the moves and the progress made since', async () => {
  const profile = await family();
  const { players } = profile.storage;
  players.merge(profile.idOf('Annabel'), profile.idOf('Bob'));
  const further = saved(daily(unfinished('anns', 'R0L100R100')), 300);
  profile.saveGame(further);
  profile.advance({ row2: 5 });
  expect(players.undoMerge()).toMatchObject({ games: [], progress: { row1: 1, row2: 5 } });
  expect(profile.switchTo('Annabel').games[0]).toMatchObject(further);
});
