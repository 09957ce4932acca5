import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openProfile, unfinished, win } from './test-profile.ts';

async function fullTable() {
  const profile = openProfile();
  for (let moves = 10; moves <= 100; moves += 10)
    await profile.storage.records.finish(win(`g${moves}`, moves, moves * 100), `P${moves}`);
  return profile;
}

test('a 44 takes fifth place and the 100 drops out, also after a restart', async () => {
  const profile = await fullTable();
  const result = await profile.storage.records.finish(win('new', 44, 500), 'Олена');
  expect(result).toMatchObject({ score: { moves: 44, timeMs: 500 }, places: { moves: 5, time: 1 } });
  await profile.restart();
  expect((await profile.names()).join()).toBe('P10,P20,P30,P40,Олена,P50,P60,P70,P80,P90');
  expect(profile.notices).toEqual([]);
});

test('of two identical results the earlier ranks first', async () => {
  const { records } = openProfile().storage;
  await records.finish(win('a'), '');
  expect((await records.finish(win('b'), ''))?.places).toEqual({ moves: 2, time: 2 });
});

test('only a legal win is recorded', async () => {
  const { records } = openProfile().storage;
  for (const record of [
    unfinished('a'),
    unfinished('b', 'U0'),
    { ...win('c'), start: '1 2/3 0' },
    win('d d'),
  ])
    expect(await records.finish(record, 'X')).toBeUndefined();
  expect(await records.sizes()).toEqual([]);
});

test('a win that arrives twice, at once or after a restart, is recorded once', async () => {
  const profile = openProfile();
  const { records } = profile.storage;
  const [first, second] = await Promise.all([records.finish(win('a'), 'A'), records.finish(win('a'), 'B')]);
  expect(second).toEqual(first);
  expect(await (await profile.restart()).records.finish(win('a'), 'C')).toEqual(first);
  expect(profile.read('history.jsonl').trim().split('\n')).toHaveLength(2);
});

test('practice is kept with its log, outside the top 10 and the averages', async () => {
  const { records } = openProfile().storage;
  const record = { ...win('a'), origin: 'challenge', challenge: 'code' } as const;
  expect((await records.finish(record, 'A'))?.places).toEqual({});
  expect(await records.top('4x4', 'moves')).toEqual([]);
  expect(await records.loadGame('a')).toEqual(record);
  expect(await records.loadGame('b')).toBeUndefined();
  expect(await records.statistics('4x4')).toMatchObject({ games: 1, time: { best: null } });
});

test('a game given up, or helped after its first move, counts once as the worst', async () => {
  const { records } = openProfile().storage;
  await records.abandon(unfinished('untouched', ''));
  await records.abandon(unfinished('hint-first', 'h0R0'));
  await records.abandon({ ...unfinished('easy'), origin: 'easy' });
  for (const seconds of [10, 12, 11, 9]) await records.finish(win(`g${seconds}`, 10, seconds * 1000), '');
  await records.abandon(unfinished('helped', 'L0h5'));
  expect((await records.statistics('4x4')).outcomes.abandoned).toBe(1);
  await records.finish(unfinished('helped', 'L0h5L5'), '');
  const { outcomes, time } = await records.statistics('4x4');
  expect(outcomes).toEqual({ ranked: 4, practice: 0, assisted: 1, abandoned: 0 });
  expect(time.averages[0]).toEqual({ length: 5, current: 11_000, best: 11_000 });
});

test('removing a row moves the next best up, and clearing spares later games', async () => {
  const profile = await fullTable();
  const { records } = profile.storage;
  expect((await records.finish(win('slow', 110, 99_000), 'Slow'))?.places).toEqual({});
  await records.remove('g10');
  expect((await profile.names()).join()).toBe('P20,P30,P40,P50,P60,P70,P80,P90,P100,Slow');
  await records.clear('4x4');
  await records.finish(win('later', 200), 'Later');
  expect(await profile.names()).toEqual(['Later']);
  expect((await records.statistics('4x4')).games).toBe(12);
});

test('the history alone gives back names, pars, removals and daily attempts', async () => {
  const profile = await fullTable();
  const { records } = profile.storage;
  await records.clear('4x4');
  for (const id of ['a', 'b', 'c']) await records.finish(win(id), 'Old');
  expect(await records.rename('a', ' __proto__ ')).toEqual({ ok: true, value: '__proto__' });
  expect(await records.rename('b', ' ')).toEqual({ ok: false, fault: { kind: 'empty' } });
  await records.setPar('a', { moves: 2, shortest: true });
  await records.remove('c');
  await records.markDaily('2026-12-25');
  const table = await records.top('4x4', 'moves');
  await profile.quit();
  fs.rmSync(profile.path('leaderboard.json'));

  const rebuilt = profile.open().records;
  expect(await rebuilt.top('4x4', 'moves')).toEqual(table);
  expect(table).toMatchObject([{ name: '__proto__', par: { moves: 2 } }, { name: 'Old' }]);
  expect([await rebuilt.triedDaily('2026-12-25'), await rebuilt.triedDaily('2026-12-26')]).toEqual([
    true,
    false,
  ]);
});

test('the history pages newest first, and follows later games', async () => {
  const { records } = (await fullTable()).storage;
  const page = async (offset: number) =>
    (await records.historyPage('4x4', offset, 3)).games.map(({ id }) => id);
  expect(await page(0)).toEqual(['g100', 'g90', 'g80']);
  await records.finish(win('last'), '');
  expect([await page(0), await page(9), await page(20)]).toEqual([
    ['last', 'g100', 'g90'],
    ['g20', 'g10'],
    [],
  ]);
});

test('settings, scores and the game reach the disk without a flush', async () => {
  const profile = openProfile();
  const { settings, currentGame, records } = profile.storage;
  const game = { record: unfinished('now'), clockMs: 700 };
  settings.update({ theme: 'dark' });
  await records.finish(win('a'), 'A');
  currentGame.save(game);
  await vi.waitFor(
    () => ['settings', 'leaderboard', 'current-game'].map((file) => profile.read(`${file}.json`)),
    30_000,
  );

  const { default: Store } = await import('electron-store');
  expect(new Store({ cwd: profile.folder, name: 'leaderboard' }).get('scores')).toMatchObject([
    { name: 'A' },
  ]);
  const { storage } = profile.afterKill();
  expect([storage.settings.get().theme, storage.currentGame.get()]).toEqual(['dark', game]);
});

test('a kill right after a win keeps the score and does not resume the game', async () => {
  const profile = openProfile();
  profile.storage.currentGame.save({ record: unfinished('a'), clockMs: 100 });
  profile.storage.flush();
  void profile.storage.records.finish(win('a'), 'A');
  const next = profile.afterKill();
  expect(next.storage.currentGame.get()).toBeUndefined();
  expect(await next.names()).toEqual(['A']);
  expect(next.notices).toEqual([]);
});

test('a win that was saved but not yet recorded is recorded at the next start', async () => {
  const profile = openProfile();
  profile.storage.settings.update({ lastName: 'Max' });
  profile.storage.currentGame.save({ record: win('a'), clockMs: 5000 });
  expect((await profile.restart()).currentGame.get()).toBeUndefined();
  await profile.restart();
  expect(await profile.names()).toEqual(['Max']);
});

test('a start and a win read no lines of the history', async () => {
  const profile = await fullTable();
  await profile.storage.records.abandon(unfinished('left'));
  const open = vi.spyOn(fs.promises, 'open');
  onTestFinished(() => open.mockRestore());
  const readings = () => open.mock.calls.filter(([path]) => path === profile.path('history.jsonl')).length;
  const { records } = await profile.restart();
  await records.finish(win('a'), 'A');
  expect(readings()).toBe(0);

  // Statistics need every line, which proves that the spy sees a reading.
  await records.statistics('4x4');
  expect(readings()).toBeGreaterThan(0);
});

test('a won game does not resume after many later wins, even if a late save brought it back', async () => {
  const profile = openProfile();
  const { records, currentGame } = profile.storage;
  const game = { record: unfinished('a'), clockMs: 100 };
  currentGame.save(game);
  await records.finish({ ...win('a'), origin: 'custom' }, '');
  currentGame.save(game);
  for (let later = 0; later < 25; later++) await records.finish(win(`g${later}`), '');
  expect((await profile.restart()).currentGame.get()).toBeUndefined();
});

test('a time too long to store is no win', async () => {
  const log = `R0${'L999999999999R999999999999'.repeat(5000)}L0L0`;
  expect(await openProfile().storage.records.finish(unfinished('a', log), '')).toBeUndefined();
});
