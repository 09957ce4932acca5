import { expect, test } from 'vitest';
import { WHOLE_4X4 } from '../../shared/coach/course/course.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { daily, openHousehold, saved, solve, unfinished, win } from './testing/test-profile.ts';

const DAY = '2026-12-25';
const SMALL = { width: 3, height: 3 };
const dailyWins = (profile, name) =>
  profile.storage.database.read(({ games }) => games.dailyWins(profile.idOf(name)));

/** Ann has won today's puzzle and begun a game. Bob has a win, and is playing. */
async function annAndBob() {
  const profile = await openHousehold('Ann');
  profile.change({ size: SMALL, theme: 'dark' });
  profile.finish(daily(win('a', 10)));
  profile.saveGame(saved(unfinished('anns')));
  profile.storage.players.add('Bob');
  profile.finish(win('b', 20));
  return profile;
}

test.each([
  ['given', (players) => players.rename(players.playing, 'Ann')],
  ['signed', (players) => players.sign('a', 'Ann')],
])('the first name that is %s names the first player, with what they have played', async (_, name) => {
  const profile = await openHousehold();
  const id = profile.playing;
  profile.finish(win('a'));
  expect(name(profile.storage.players)).toMatchObject({ players: [{ id, name: 'Ann' }], playing: id });
  expect(profile.names()).toEqual(['Ann']);
});

test('among others too, a new name goes to the unnamed player who signs it, stars and all', async () => {
  const profile = await openHousehold();
  const { players, records, database } = profile.storage;
  profile.finish({ ...win('cat', 2), origin: 'easy', picture: 'cat' });
  records.setShortest('cat', { moves: 2, shortest: true });
  players.add('Ann');
  profile.switchTo('');
  profile.finish(win('a'));
  players.sign('a', 'Cy');
  expect([profile.playerNames(), profile.names()]).toEqual([['Cy', 'Ann'], ['Cy']]);
  expect(database.read(({ games }) => games.albumStars(profile.idOf('Cy')))).toEqual({ cat: 3 });
});

test.each(['switch', 'kill'])(
  'each has their own settings, game, totals and Daily after a %s',
  async (end) => {
    const before = await annAndBob();
    const profile = end === 'kill' ? before.afterKill() : before;
    await profile.storage.ready();
    expect(profile.household()).toMatchObject({
      playing: profile.idOf('Bob'),
      settings: { size: DEFAULT_SETTINGS.size, theme: 'dark' },
    });
    expect([profile.game(), profile.triedDaily(DAY)]).toEqual([undefined, false]);
    expect(profile.switchTo('Ann')).toMatchObject({
      playing: profile.idOf('Ann'),
      settings: { size: SMALL },
    });
    expect([profile.game(), profile.triedDaily(DAY)]).toEqual([saved(unfinished('anns')), true]);
    expect(['Ann', 'Bob', undefined].map((name) => profile.totals('4x4', name).games)).toEqual([1, 1, 2]);
    expect([profile.playerNames(), profile.names()]).toEqual([
      ['Ann', 'Bob'],
      ['Ann', 'Bob'],
    ]);
  },
);

test('only a new player takes over the settings', async () => {
  const { players } = (await annAndBob()).storage;
  players.sign('b', 'Ann');
  expect(players.sign('b', 'Cy').settings.size).toEqual(SMALL);
  expect(players.sign('b', 'Bob').settings.size).toEqual(DEFAULT_SETTINGS.size);
});

test('a renamed player keeps everything, through a kill', async () => {
  const before = await annAndBob();
  before.storage.players.rename(before.idOf('Ann'), 'Anna');
  const profile = before.afterKill();
  expect([profile.playerNames(), profile.names()]).toEqual([
    ['Anna', 'Bob'],
    ['Anna', 'Bob'],
  ]);
  const { settings, games } = profile.switchTo('Anna');
  expect([settings.size, games[0].record.id, profile.triedDaily(DAY)]).toEqual([SMALL, 'anns', true]);
});

test('a name in use, in any case, means its player, and no other can take it', async () => {
  const profile = await annAndBob();
  const { players } = profile.storage;
  players.rename(profile.idOf('Bob'), 'ANN');
  players.give('b', 'ann');
  expect(players.add('aNN').playing).toBe(profile.idOf('Ann'));
  expect([profile.playerNames(), profile.names()]).toEqual([
    ['Ann', 'Bob'],
    ['Ann', 'Ann'],
  ]);
});

test('of two unfinished games in one place, a merge keeps that of the player who stays', async () => {
  const profile = await annAndBob();
  const { players } = profile.storage;
  profile.saveGame(saved(unfinished('bobs')));
  const summary = { kind: { name: 'random' }, size: '4x4', moves: 2 };
  expect(players.gameCount(profile.idOf('Ann'))).toBe(1);
  expect(players.gamesThatMeet(profile.idOf('Ann'), profile.idOf('Bob'))).toEqual([
    { stays: summary, ends: summary },
  ]);
  players.merge(profile.idOf('Ann'), profile.idOf('Bob'));
  expect([profile.playerNames(), profile.names()]).toEqual([['Bob'], ['Bob', 'Bob']]);
  expect([profile.game().record.id, profile.triedDaily(DAY)]).toEqual(['bobs', true]);
  expect(profile.history('4x4', 0, 1)).toMatchObject([{ id: 'anns', outcome: 'abandoned' }]);
});

test('an untouched board gives way to the game of a player who is merged in', async () => {
  const profile = await annAndBob();
  profile.saveGame(saved(unfinished('bobs', '')));
  const [game] = profile.storage.players.merge(profile.idOf('Ann'), profile.idOf('Bob')).games;
  expect([game, profile.totals('4x4').outcomes.abandoned]).toMatchObject([saved(unfinished('anns')), 0]);
});

test('mending a mistyped name leaves its owner their game and settings', async () => {
  const profile = await annAndBob();
  const { players } = profile.storage;
  profile.change({ tileSet: 'wood' });
  players.sign('b', 'Anm');
  expect(players.merge(profile.idOf('Anm'), profile.idOf('Ann'))).toMatchObject({
    playing: profile.idOf('Ann'),
    settings: { size: SMALL, tileSet: 'ivory' },
    games: [saved(unfinished('anns'))],
  });
  expect(profile.names()).toEqual(['Ann', 'Ann']);
});

test('a late save follows a merged player, and one for a removed player is nobody else’s', async () => {
  const profile = await annAndBob();
  const { players, records } = profile.storage;
  const [ann, cy] = [profile.idOf('Ann'), players.add('Cy').playing];
  players.merge(ann, cy);
  records.finish(ann, win('late', 30));
  expect(profile.names()).toEqual(['Cy', 'Bob', 'Cy']);
  profile.storage.removals.remove('player', cy);
  records.saveGame(ann, saved(unfinished('later')));
  expect([profile.names(), profile.game()]).toEqual([['Bob'], undefined]);
});

test('a deleted player stays gone after a kill; a Super15 row of that name and the last player stay', async () => {
  const before = await annAndBob();
  const row = { type: 'score', id: 's', size: '4x4', name: 'Ann', moves: 90, timeMs: null, finishedAt: null };
  before.storage.records.change(({ games }) => games.add({ row }));
  before.storage.removals.deleteForGood(before.storage.removals.remove('player', before.idOf('Ann')));
  before.storage.removals.remove('player', before.idOf('Bob'));
  const profile = before.afterKill();
  const { players, records } = profile.storage;
  expect([profile.playerNames(), profile.names()]).toEqual([['Bob'], ['Bob', 'Ann']]);
  players.add('Ann');
  expect([records.loadGame('a'), profile.game(), profile.triedDaily(DAY)]).toEqual([
    undefined,
    undefined,
    false,
  ]);
});

test.each([
  ['a switch', (players, ann) => players.switchTo(ann)],
  ['a new player', (players) => players.add('Cy')],
  ['a renaming', (players, _ann, bob) => players.rename(bob, 'Rob')],
  ['a signing', (players) => players.sign('b', 'Cy')],
  ['a merge', (players, ann, bob) => players.merge(bob, ann)],
  ['a removal', (players, _ann, bob, removals) => removals.remove('player', bob) && players.household()],
])('%s stands if a kill comes before the JSON files are written', async (_, act) => {
  const profile = await annAndBob();
  profile.storage.flush();
  const stale = Object.entries(profile.files()).filter(([name]) => name.endsWith('.json'));
  const household = act(
    profile.storage.players,
    profile.idOf('Ann'),
    profile.idOf('Bob'),
    profile.storage.removals,
  );
  const next = profile.copy();
  for (const [name, bytes] of stale) next.write(name, bytes);
  await next.open().ready();
  expect([next.household(), next.names(), next.notices]).toEqual([household, profile.names(), []]);
});

test('a win that is signed over does not come back as a game when its new player is removed', async () => {
  const profile = await annAndBob();
  const { players } = profile.storage;
  profile.saveGame(saved(unfinished('won')));
  profile.finish(win('won'));
  profile.storage.removals.remove('player', players.sign('won', 'Cy').playing);
  expect(profile.switchTo('Bob').games[0]).toBeUndefined();
});

test('a half-played Daily resumes when a win is signed over to its player', async () => {
  const profile = await openHousehold('Bob');
  const game = saved(daily(unfinished('bobs')));
  profile.saveGame(game);
  profile.storage.players.add('Ann');
  profile.finish(win('a'));
  expect(profile.storage.players.sign('a', 'Bob').games[0]).toMatchObject(game);
});

test('the first 4×4 is that of whoever signs it', async () => {
  const profile = await openHousehold('Bob', 'Ann');
  const { players, records } = profile.storage;
  profile.finish(win('bobs'));
  expect(players.sign('bobs', 'Bob').progress).toEqual({ [WHOLE_4X4]: 1 });
  expect(records.standingOf('bobs').isFirst4x4).toBe(true);
  expect(profile.switchTo('Ann').progress).toEqual({});
  expect(['first', 'second'].map((id) => profile.finish(win(id)).isFirst4x4)).toEqual([true, false]);
});

test('one score can be given a new name while its player keeps the rest', async () => {
  const profile = await annAndBob();
  profile.finish(win('c', 30));
  expect(profile.storage.players.give('c', 'Cy').playing).toBe(profile.idOf('Bob'));
  expect(profile.names()).toEqual(['Ann', 'Bob', 'Cy']);
});

test('a Daily that is given away takes its try and its streak along', async () => {
  const profile = await annAndBob();
  const { players, records } = profile.storage;
  players.give('a', 'Bob');
  expect(records.standingOf('a').score.name).toBe('Bob');
  expect(profile.triedDaily(DAY)).toBe(true);
  expect([dailyWins(profile, 'Ann'), dailyWins(profile, 'Bob')]).toMatchObject([
    [],
    [{ day: DAY, keepsStreak: true }],
  ]);
  profile.switchTo('Ann');
  expect(profile.triedDaily(DAY)).toBe(false);
});

test('and is practice for someone who has had their try', async () => {
  const profile = await annAndBob();
  const { players, records } = profile.storage;
  profile.finish(daily(win('second', 4)));
  players.give('second', 'Ann');
  expect(profile.totals('4x4', 'Ann').outcomes).toMatchObject({ ranked: 1, practice: 1 });
  expect(records.top('4x4', 'moves').map(({ id }) => id)).toEqual(['a', 'b']);
});

test('the 3×3 has its own try and keeps the streak, which a missed day does not', async () => {
  const profile = await openHousehold('Ann');
  profile.finish(daily({ id: 'small', start: '1 2 3/4 5 6/0 7 8', log: 'L0L9' }));
  profile.finish({ ...win('late'), origin: 'custom', day: '2026-12-24' });
  expect([profile.triedDaily(DAY, '3x3'), profile.triedDaily(DAY, '4x4')]).toEqual([true, false]);
  expect(dailyWins(profile, 'Ann')).toMatchObject([
    { day: '2026-12-24', keepsStreak: false },
    { day: DAY, keepsStreak: true },
  ]);
});

test('a speed solve is a DNF until its result comes, keeps that result, and follows its player', async () => {
  const profile = await annAndBob();
  const { database, players } = profile.storage;
  const ann = profile.switchTo('Ann').playing;
  const won = solve('s');
  const begun = { ...won, timeMs: 0, moves: 1, isDnf: true };
  const solvesOf = (id) => database.read(({ solves }) => solves.of(id, { event: 'single', size: '4x4' }));
  // The last is what an older backup would bring.
  for (const each of [begun, won, begun]) profile.saveSolve(each);
  expect([solvesOf(ann), solvesOf(profile.idOf('Bob'))]).toEqual([[won], []]);
  players.rename(ann, 'Cy');
  expect(solvesOf(profile.idOf('Cy'))).toEqual([won]);
  profile.storage.removals.deleteForGood(profile.storage.removals.remove('player', ann));
  expect(solvesOf(ann)).toEqual([]);
});
