import { afterEach, expect, test, vi } from 'vitest';
import { photoId } from '../storage/tables/photo-table.ts';
import { contentOf } from '../storage/testing/damage.ts';
import { daily, openHousehold, saved, solve, unfinished, win } from '../storage/testing/test-profile.ts';
import { exportCsv } from './export.ts';
import { previewImport } from './import.ts';

const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 1);

afterEach(() => vi.useRealTimers());

async function backupOf(profile) {
  await contentOf(profile);
  return profile.read('content.jsonl');
}

/** Imports the text with these choices, and returns the preview. */
async function merge(profile, text, taken = {}) {
  const pending = (await previewImport(profile.storage, Buffer.from(text))).value;
  expect((await pending.commit({ settings: [], games: [], ...taken })).ok).toBe(true);
  return pending.preview;
}

function solveAt(profile, id, date) {
  vi.setSystemTime(date);
  profile.finish(win(id));
  profile.saveSolve({ ...solve(id), boards: [{ start: win(id).start, game: id }] });
}

test('yesterday’s solves come before today’s, and a wrong clock moves neither among their own', async () => {
  const [there, here] = [await openHousehold('Ann'), await openHousehold('Ann')];
  solveAt(there, 'old-1', '2026-12-29T11:00Z');
  solveAt(there, 'old-2', '2026-12-29T10:00Z');
  solveAt(there, 'between', '2026-12-30T11:00Z');
  solveAt(here, 'new-1', '2026-12-30T10:00Z');
  solveAt(here, 'new-2', '2001-01-01T00:00Z');
  solveAt(here, 'new-3', '2026-12-30T12:00Z');
  await merge(here, await backupOf(there));
  solveAt(here, 'new-4', '1999-01-01T00:00Z');
  const order = ['old-1', 'old-2', 'new-1', 'new-2', 'between', 'new-3', 'new-4'];
  expect(here.solves().map(({ id }) => id)).toEqual(order);
  expect(here.history('4x4', 0, 9).map(({ id }) => id)).toEqual(order.toReversed());
});

test('a computer is no longer new once its unnamed player has won', async () => {
  const [there, here] = [await openHousehold('Ann', 'Bob'), await openHousehold()];
  here.finish(win('own'));
  const preview = await merge(here, await backupOf(there));
  expect(preview.computer).toMatchObject({ turn: 'Bob', isNew: false });
});

test.each([true, false])(
  'after one move here, the language, theme, sound and turn are offered; taken: %s',
  async (isTaken) => {
    const [there, here] = [await openHousehold('Ann', 'Bob'), await openHousehold()];
    const theirs = { language: 'uk', theme: 'dark', sound: false };
    there.change(theirs);
    here.saveGame(saved(unfinished('first', 'R0'), 0));
    const before = here.household();
    const preview = await merge(here, await backupOf(there), { computer: isTaken, turn: isTaken });
    expect(preview.computer).toEqual({ hasSettings: true, turn: 'Bob', isNew: true });
    expect(here.household()).toMatchObject(
      isTaken
        ? { settings: theirs, playing: there.playing }
        : { settings: before.settings, playing: before.playing },
    );
    expect(here.switchTo('').games[0].record.id).toBe('first');
  },
);

test('a stranger of the same name is shown, can be kept apart, and stays apart', async () => {
  const [there, here] = [await openHousehold('Ann'), await openHousehold('ann')];
  there.finish(win('theirs', 10));
  there.change({ tileSet: 'wood' });
  here.finish(win('ours', 20));
  const text = await backupOf(there);
  expect((await merge(here, text, { apart: ['Ann'] })).joins).toMatchObject([
    { player: 'Ann', here: { name: 'ann' }, isCertain: false },
  ]);
  expect((await merge(here, text)).joins).toMatchObject([{ here: { name: 'Ann 2' }, isCertain: true }]);
  expect([here.names(), here.switchTo('Ann 2').settings.tileSet]).toEqual([['Ann 2', 'ann'], 'wood']);
});

test('each part of a header that is left out is counted', async () => {
  const there = await openHousehold('Ann', 'Bob');
  there.storage.database.write(({ photos }) => photos.add(JPEG, 0.5));
  for (const id of ['a', 'b']) there.saveSolve(solve(id));
  there.saveGame(saved(unfinished('now')));
  const text = await backupOf(there);
  const spoilt = text
    .replace('"timeMs":9000', '"timeMs":"?"')
    .replace(/"jpeg":"[^"]*"/, '"jpeg":""')
    .replace('R0L100', 'X')
    .replace('"training":[]', '"training":[{}]')
    .replace('"theme":"system"', '"theme":"plaid"');
  expect((await merge(await openHousehold(), text)).damagedParts).toBe(0);
  expect((await merge(await openHousehold(), spoilt)).damagedParts).toBe(5);
});

async function household() {
  const profile = await openHousehold('Ann', 'Bob');
  profile.finish(win('anns', 10), 'Ann');
  profile.finish(win('score', 20));
  solveAt(profile, 'solve', '2026-12-30T10:00Z');
  profile.storage.database.write(({ photos }) => photos.add(JPEG, 0.5));
  await merge(profile, 'Ganna\n96\n');
  return profile;
}

function removeEach(profile) {
  const { removals } = profile.storage;
  removals.remove('player', profile.idOf('Ann'));
  removals.remove('solve', 'solve');
  removals.remove('table', '4x4');
  removals.remove('photo', photoId(JPEG));
}

const solvesShown = (profile) =>
  profile.storage.database.read(({ solves }) => solves.of(profile.playing, solve('')));
const shown = (profile) => [
  profile.playerNames(),
  profile.names(),
  solvesShown(profile),
  profile.household().photos,
];

test('what is removed here and not in the file comes back only if the player wants it', async () => {
  const profile = await household();
  const [text, before] = [await backupOf(profile), shown(profile)];
  removeEach(profile);
  expect(await merge(profile, text)).toMatchObject({
    fresh: 0,
    removedHere: { player: 1, solve: 1, score: 2, photo: 1 },
  });
  expect(shown(profile)).toEqual([['Bob'], [], [], []]);
  await merge(profile, text, { bringBack: true });
  expect([shown(profile), profile.storage.removals.list()]).toEqual([before, []]);
});

test('a backup carries the marks, also of a player whose name is taken, and removes nothing that is here', async () => {
  const there = await household();
  const same = there.afterKill();
  const before = shown(same);
  removeEach(there);
  there.storage.players.add('Ann');
  there.switchTo('Bob');
  const text = await backupOf(there);
  expect((await merge(there, text)).removedHere).toEqual({});
  await merge(same, text, { apart: ['Ann'] });
  expect(shown(same).slice(1)).toEqual(before.slice(1));

  const here = await openHousehold();
  await merge(here, text);
  const { removals } = here.storage;
  expect(shown(here)).toEqual([['Bob', 'Ann'], [], [], []]);
  expect((await exportCsv(here.storage, here.path('out.csv'), 'en')).value).toEqual({ rows: 2 });
  for (const { id } of removals.list()) removals.restore(id);
  expect([here.names(), here.solves(), here.household().photos]).toEqual([
    ['Ann 2', 'Bob', 'Bob', 'Ganna'],
    ...before.slice(2),
  ]);
});

test('a Daily Puzzle that was given away can be restored on another computer, and its giver stays', async () => {
  const there = await openHousehold('Ann', 'Bob');
  there.finish(daily(win('anns', 20)), 'Ann');
  there.finish(daily(win('bobs', 10)), 'Bob');
  there.storage.players.give('bobs', 'Ann');

  const here = await openHousehold('Bob');
  await merge(here, await backupOf(there));
  expect([here.playerNames(), here.names()]).toEqual([['Bob', 'Ann'], ['Ann']]);
  here.storage.removals.restore(here.storage.removals.list()[0].id);
  expect(here.names()).toEqual(['Bob', 'Ann']);
});
