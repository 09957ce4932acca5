import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { daily, openHousehold, unfinished, win } from './test-profile.ts';

const DAY = '2026-12-25';
const SMALL = { width: 3, height: 3 };
const saved = (record) => ({ record, clockMs: 100 });
const dailyWins = ({ database }, name) => database.read(({ players }) => players.dailyWins(name));

/** Ann has won today's puzzle and begun a game. Bob has a win, and is playing. */
async function annAndBob() {
  const profile = await openHousehold('Ann');
  const { players, records, settings } = profile.storage;
  settings.update({ size: SMALL, theme: 'dark' });
  records.finish(daily(win('a', 10)));
  records.saveGame(saved(unfinished('anns')));
  players.switchTo('Bob');
  records.finish(win('b', 20));
  return profile;
}

test('the first name names the first player, with what they have played', async () => {
  const profile = await openHousehold();
  profile.storage.records.finish(win('a'));
  profile.storage.players.rename('', 'Ann');
  expect([profile.playerNames(), profile.names(), profile.storage.settings.player]).toEqual([
    ['Ann'],
    ['Ann'],
    'Ann',
  ]);
});

test.each(['switch', 'kill'])(
  'each has their own settings, game, statistics and Daily after a %s',
  async (end) => {
    const before = await annAndBob();
    const profile = end === 'kill' ? before.afterKill() : before;
    await profile.storage.ready();
    const { players, records, settings } = profile.storage;
    expect(settings.get()).toMatchObject({ lastName: 'Bob', size: DEFAULT_SETTINGS.size, theme: 'dark' });
    expect([records.gameInProgress(), records.triedDaily(DAY)]).toEqual([undefined, false]);
    players.switchTo('Ann');
    expect(settings.get()).toMatchObject({ lastName: 'Ann', size: SMALL });
    expect([records.gameInProgress(), records.triedDaily(DAY)]).toEqual([saved(unfinished('anns')), true]);
    expect(['Ann', 'Bob', undefined].map((name) => records.statistics('4x4', name).games)).toEqual([1, 1, 2]);
    expect([profile.playerNames(), profile.names()]).toEqual([
      ['Ann', 'Bob'],
      ['Ann', 'Bob'],
    ]);
  },
);

test('only a new player takes over the settings', async () => {
  const { players, settings } = (await annAndBob()).storage;
  players.switchTo('Ann', true);
  players.switchTo('Cy', true);
  expect(settings.get().size).toEqual(SMALL);
  players.switchTo('Bob', true);
  expect(settings.get().size).toEqual(DEFAULT_SETTINGS.size);
});

test('a renamed player keeps everything, through a kill', async () => {
  const before = await annAndBob();
  before.storage.players.rename('Ann', 'Anna');
  const profile = before.afterKill();
  const { players, records, settings } = profile.storage;
  expect([profile.playerNames(), profile.names()]).toEqual([
    ['Anna', 'Bob'],
    ['Anna', 'Bob'],
  ]);
  players.switchTo('Anna');
  expect([settings.get().size, records.gameInProgress().record.id, records.triedDaily(DAY)]).toEqual([
    SMALL,
    'anns',
    true,
  ]);
});

test('a name in use merges the two', async () => {
  const profile = await annAndBob();
  const { players, records } = profile.storage;
  records.saveGame(saved(unfinished('bobs')));
  players.rename('Ann', 'Bob');
  expect([profile.playerNames(), profile.names()]).toEqual([['Bob'], ['Bob', 'Bob']]);
  expect([records.gameInProgress().record.id, records.triedDaily(DAY)]).toEqual(['bobs', true]);
});

test('a removed player stays gone after a kill; a Super15 row of that name and whoever is playing stay', async () => {
  const before = await annAndBob();
  const row = { type: 'score', id: 's', size: '4x4', name: 'Ann', moves: 90, timeMs: null, finishedAt: null };
  before.storage.records.change((games) => games.add({ row }));
  before.storage.players.remove('Ann');
  before.storage.players.remove('Bob');
  const profile = before.afterKill();
  const { players, records } = profile.storage;
  expect([profile.playerNames(), profile.names()]).toEqual([['Bob'], ['Bob', 'Ann']]);
  players.switchTo('Ann');
  expect([records.loadGame('a'), records.gameInProgress(), records.triedDaily(DAY)]).toEqual([
    undefined,
    undefined,
    false,
  ]);
});

test('a Daily that is given away takes its try and its streak along', async () => {
  const { storage } = await annAndBob();
  const { players, records } = storage;
  expect(records.give('a', 'Bob').score.name).toBe('Bob');
  expect(records.triedDaily(DAY)).toBe(true);
  expect([dailyWins(storage, 'Ann'), dailyWins(storage, 'Bob')]).toMatchObject([
    [],
    [{ day: DAY, keepsStreak: true }],
  ]);
  players.switchTo('Ann');
  expect(records.triedDaily(DAY)).toBe(false);
});

test('and is practice for someone who has had their try', async () => {
  const profile = await annAndBob();
  const { records } = profile.storage;
  records.finish(daily(win('second', 4)));
  records.give('second', 'Ann');
  expect(records.statistics('4x4', 'Ann').outcomes).toMatchObject({ ranked: 1, practice: 1 });
  expect(records.top('4x4', 'moves').map(({ id }) => id)).toEqual(['a', 'b']);
});

test('the 3×3 has its own try and keeps the streak, which a missed day does not', async () => {
  const { storage } = await openHousehold('Ann');
  const { records } = storage;
  records.finish(daily({ id: 'small', start: '1 2 3/4 5 6/0 7 8', log: 'L0L9' }));
  records.finish({ ...win('late'), origin: 'custom', day: '2026-12-24' });
  expect([records.triedDaily(DAY, '3x3'), records.triedDaily(DAY, '4x4')]).toEqual([true, false]);
  expect(dailyWins(storage, 'Ann')).toMatchObject([
    { day: '2026-12-24', keepsStreak: false },
    { day: DAY, keepsStreak: true },
  ]);
});

test('a speed solve is a DNF until its result comes, keeps that result, and follows its player', async () => {
  const { storage } = await annAndBob();
  const { database, players } = storage;
  const discipline = { event: 'single', size: '4x4' } as const;
  const begun = {
    ...discipline,
    id: 's',
    session: 1,
    timeMs: 0,
    moves: 1,
    isDnf: true,
    boards: [],
    splits: [],
  };
  const won = { ...begun, timeMs: 9000, moves: 80, isDnf: false };
  const solvesOf = (name) => database.read(({ solves }) => solves.of(name, discipline));
  // The last is what an older backup would bring.
  for (const solve of [begun, won, begun]) database.write(({ solves }) => solves.put('Ann', solve));
  expect([solvesOf('Ann'), solvesOf('Bob')]).toEqual([[won], []]);
  players.rename('Ann', 'Cy');
  expect(solvesOf('Cy')).toEqual([won]);
  players.remove('Cy');
  expect(solvesOf('Cy')).toEqual([]);
});
