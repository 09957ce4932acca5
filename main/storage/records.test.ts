import fc from 'fast-check';
import Store from 'electron-store';
import { expect, onTestFinished, test, vi } from 'vitest';
import { topTen } from '../../shared/records/ranking.ts';
import { openInMemory } from './migrations/schema.ts';
import { Tables } from './tables/tables.ts';
import { daily, openProfile, saved, unfinished, win } from './testing/test-profile.ts';

function fullTable() {
  const profile = openProfile();
  for (let moves = 10; moves <= 100; moves += 10)
    profile.finish(win(`g${moves}`, moves, moves * 100), `P${moves}`);
  return profile;
}

test('a 44 takes fifth place and the 100 drops out, also after a restart', () => {
  const profile = fullTable();
  const result = profile.finish(win('new', 44, 500), 'Олена');
  expect(result).toMatchObject({ score: { moves: 44, timeMs: 500 }, places: { moves: 5, time: 1 } });
  profile.restart();
  expect(profile.names().join()).toBe('P10,P20,P30,P40,Олена,P50,P60,P70,P80,P90');
  expect(profile.notices).toEqual([]);
});

test('of two identical results the earlier ranks first', () => {
  const profile = openProfile();
  profile.finish(win('a'), '');
  expect(profile.finish(win('b'), '')?.places).toEqual({ moves: 2, time: 2 });
});

test('only a legal win is recorded', () => {
  const profile = openProfile();
  const { records } = profile.storage;
  for (const record of [
    unfinished('a'),
    unfinished('b', 'U0'),
    { ...win('c'), start: '1 2/3 0' },
    win('d d'),
  ])
    expect(profile.finish(record, 'X')).toBeUndefined();
  expect(records.sizes()).toEqual([]);
});

test('a win that arrives twice, at once or after a restart, is recorded once', () => {
  const profile = openProfile();
  const [first, second] = [profile.finish(win('a'), 'A'), profile.finish(win('a'), 'B')];
  expect(second).toEqual(first);
  profile.restart();
  expect(profile.finish(win('a'), 'C')).toEqual(first);
  expect(profile.totals('4x4').games).toBe(1);
});

test('practice is kept with its log, outside the top 10 and the averages', () => {
  const profile = openProfile();
  const { records } = profile.storage;
  const record = { ...win('a'), origin: 'challenge', challenge: 'code' } as const;
  expect(profile.finish(record, 'A')?.places).toEqual({});
  expect(records.top('4x4', 'moves')).toEqual([]);
  expect(records.loadGame('a')).toEqual(record);
  expect(records.loadGame('b')).toBeUndefined();
  expect(profile.totals('4x4')).toMatchObject({ games: 1, time: { best: null } });
});

test('a game given up, or helped after its first move, counts once as the worst', () => {
  const profile = openProfile();
  profile.forfeit(unfinished('untouched', ''));
  profile.forfeit(unfinished('hint-first', 'h0R0'));
  profile.forfeit({ ...unfinished('easy'), origin: 'easy' });
  for (const seconds of [10, 12, 11, 9]) profile.finish(win(`g${seconds}`, 10, seconds * 1000), '');
  profile.forfeit(unfinished('helped', 'L0h5'));
  expect(profile.totals('4x4').outcomes.abandoned).toBe(1);
  profile.finish(unfinished('helped', 'L0h5L5'), '');
  const { outcomes, time } = profile.totals('4x4');
  expect(outcomes).toEqual({ ranked: 4, practice: 0, assisted: 1, abandoned: 0 });
  expect(time.averages[0]).toEqual({ length: 5, current: 11_000, best: 11_000 });
});

test('removing a row moves the next best up, and clearing spares later games', () => {
  const profile = fullTable();
  const { removals } = profile.storage;
  expect(profile.finish(win('slow', 110, 99_000), 'Slow')?.places).toEqual({});
  removals.remove('score', 'g10');
  expect(profile.names().join()).toBe('P20,P30,P40,P50,P60,P70,P80,P90,P100,Slow');
  removals.remove('table', '4x4');
  profile.finish(win('later', 200), 'Later');
  expect(profile.names()).toEqual(['Later']);
  expect(profile.totals('4x4').games).toBe(12);
});

test('the database alone gives back names, pars, removals and daily attempts', () => {
  const profile = fullTable();
  const { records, removals } = profile.storage;
  removals.remove('table', '4x4');
  for (const id of ['a', 'b', 'c']) profile.finish(win(id), 'Old');
  profile.storage.players.give('a', '__proto__');
  const row = { type: 'score', id: 's', size: '4x4', name: 'Old', moves: 90, timeMs: null, finishedAt: null };
  records.change(({ games }) => games.add({ row }));
  records.rename('s', ' Super ');
  records.rename('s', ' ');
  records.setShortest('a', { moves: 2, shortest: true });
  removals.remove('score', 'c');
  profile.saveGame(saved(daily(unfinished('d'))));
  const table = records.top('4x4', 'moves');
  profile.quit();
  profile.remove('leaderboard.json', 'leaderboard.backup.json');

  const rebuilt = profile.open().records;
  expect(rebuilt.top('4x4', 'moves')).toEqual(table);
  expect(table).toMatchObject([{ name: '__proto__', par: { moves: 2 } }, { name: 'Old' }, { name: 'Super' }]);
  expect([profile.triedDaily('2026-12-25'), profile.triedDaily('2026-12-26')]).toEqual([true, false]);
});

test('the history pages newest first, and follows later games', () => {
  const profile = fullTable();
  const page = (offset: number) => profile.history('4x4', offset, 3).map(({ id }) => id);
  expect(page(0)).toEqual(['g100', 'g90', 'g80']);
  profile.finish(win('last'), '');
  expect([page(0), page(9), page(20)]).toEqual([['last', 'g100', 'g90'], ['g20', 'g10'], []]);
});

test('settings, scores and the game reach the disk without a flush', async () => {
  const profile = openProfile();
  const { settings } = profile.storage;
  const game = saved(unfinished('now'), 700);
  settings.update({ theme: 'dark' });
  profile.finish(win('a'), 'A');
  profile.saveGame(game);
  await vi.waitFor(() => ['settings', 'leaderboard'].map((file) => profile.read(`${file}.json`)), 30_000);

  expect(new Store({ cwd: profile.folder, name: 'leaderboard' }).get('scores')).toMatchObject([
    { name: 'A' },
  ]);
  const next = profile.afterKill();
  expect([next.storage.settings.get().theme, next.game()]).toEqual(['dark', game]);
});

test('a kill right after a win keeps the score and does not resume the game', () => {
  const profile = openProfile();
  profile.saveGame(saved(unfinished('a')));
  profile.storage.flush();
  profile.finish(win('a'), 'A');
  const next = profile.afterKill();
  expect(next.game()).toBeUndefined();
  expect(next.names()).toEqual(['A']);
  expect(next.notices).toEqual([]);
});

test('a win after the clock was set back is the latest game', () => {
  const profile = fullTable();
  vi.setSystemTime(Date.now() - 365 * 24 * 3600 * 1000);
  onTestFinished(() => {
    vi.useRealTimers();
  });
  profile.finish(win('late', 200, 99_000), '');
  expect(profile.history('4x4', 0, 1)).toMatchObject([{ id: 'late' }]);
  expect(profile.totals('4x4').moves.averages[0].current).toBe(90);
  const wins = profile.storage.database.read(({ games }) => games.wins('4x4'));
  expect([wins.games, wins.moves.at(-1)]).toEqual([11, 200]);
});

test("the database's leaders give the same top 10s as all the games would", () => {
  const small = fc.integer({ min: 1, max: 6 });
  const score = fc.record({
    size: fc.constantFrom('3x3', '4x4'),
    moves: small,
    timeMs: fc.option(small),
    finishedAt: small,
    removed: fc.constantFrom(false, false, false, true),
  });
  const ids = (scores, order) => topTen(scores, '4x4', order).map(({ id }) => id);
  fc.assert(
    fc.property(fc.array(score, { maxLength: 80, size: 'max' }), (scores) => {
      const { games } = new Tables(openInMemory());
      const rows = scores.map((row, index) => ({ ...row, type: 'score', id: `g${index}`, name: '' }));
      for (const row of rows) games.add({ row });
      const competing = rows.filter(({ removed }) => !removed);
      for (const order of ['moves', 'time'])
        expect(ids(games.leaders('4x4'), order)).toEqual(ids(competing, order));
    }),
  );
});

test('a won game does not resume after many later wins, even if a late save brought it back', () => {
  const profile = openProfile();
  const game = saved(unfinished('a'));
  profile.saveGame(game);
  profile.finish({ ...win('a'), origin: 'custom' }, '');
  profile.saveGame(game);
  for (let later = 0; later < 25; later++) profile.finish(win(`g${later}`), '');
  profile.restart();
  expect(profile.game()).toBeUndefined();
});

test('a time too long to store is no win', () => {
  const log = `R0${'L999999999999R999999999999'.repeat(5000)}L0L0`;
  expect(openProfile().finish(unfinished('a', log), '')).toBeUndefined();
});

test('a personal best beats every other ranked win of that player', () => {
  const profile = openProfile();
  const bestIn = (record, name = 'Ada') => profile.finish(record, name)?.bestIn;
  expect(bestIn(win('first', 20, 2000))).toEqual([]);
  expect(bestIn(win('stranger', 2, 100), 'Max')).toEqual([]);
  expect(bestIn({ ...win('practice', 2, 100), origin: 'easy' })).toEqual([]);
  expect(bestIn(win('tie', 20, 2000))).toEqual([]);
  expect(bestIn(win('shorter', 18, 3000))).toEqual(['moves']);
  expect(bestIn(win('faster', 30, 1000))).toEqual(['time']);
  expect(bestIn(win('both', 10, 500))).toEqual(['moves', 'time']);
});

test('a ranked win is measured against the player’s own earlier ones, and a Daily tells its streak', () => {
  const profile = openProfile();
  profile.finish(win('stranger', 2, 100), 'Max');
  const usual = [20, 30, 40, 10].map(
    (moves) => profile.finish(win(`g${moves}`, moves, moves * 100), 'Ada').usual,
  );
  expect(usual).toEqual([undefined, undefined, undefined, { moves: 30, timeMs: 3000 }]);
  const streak = (day) => profile.finish({ ...win(day), origin: 'daily', day }, 'Ada').streak;
  expect(['2026-12-24', '2026-12-25'].map(streak)).toEqual([1, 2]);
});
