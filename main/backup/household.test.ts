import { expect, test } from 'vitest';
import { photoId } from '../storage/photo-table.ts';
import { daily, openHousehold, unfinished, win } from '../storage/test-profile.ts';
import { exportBackup } from './export.ts';
import { previewImport } from './import.ts';

const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 1);

async function exported() {
  const source = await openHousehold('Ann');
  const { players, records, settings, database } = source.storage;
  database.write(({ photos }) => photos.add(JPEG, 0.25));
  database.write((games) => games.players.setAvatar({ name: 'Ann', avatar: 'panda' }));
  settings.update({ size: { width: 3, height: 3 }, picture: photoId(JPEG) });
  records.finish({ ...win('cat', 2), origin: 'easy', picture: 'cat' });
  records.setPar('cat', { moves: 2, shortest: true });
  records.finish(daily(win('a')));
  records.saveGame({ record: daily(unfinished('anns'), '2026-12-26'), clockMs: 100 });
  players.switchTo('Cy');
  players.switchTo('Bob');
  settings.update({ size: { width: 5, height: 5 } });
  records.finish(win('b', 20));
  await exportBackup(source.storage, source.path('out.jsonl'));
  return { source, path: source.path('out.jsonl') };
}

async function merge(profile, path) {
  const pending = (await previewImport(profile.storage, path)).value;
  return { ...pending.preview, ...(await pending.commit()).value };
}

/** All that the players see, each in turn. */
function everything(profile) {
  const { players, records, database } = profile.storage;
  return profile
    .playerNames()
    .filter(Boolean)
    .map((name) => {
      players.switchTo(name);
      const household = players.household();
      return {
        ...household,
        game: records.gameInProgress(),
        history: records.historyPage('4x4', 0, 9, name),
        ...database.read((games) => ({
          jpegs: household.photos.map(({ id }) => games.photos.jpeg(id)),
          stars: games.players.albumStars(name),
          days: games.players.dailyWins(name),
          tries: games.players.tries(),
        })),
      };
    });
}

test('an empty profile becomes the old computer, and a second import adds nothing', async () => {
  const { source, path } = await exported();
  const target = await openHousehold();
  expect(await merge(target, path)).toMatchObject({ added: 3, players: 3, photos: 1, player: 'Bob' });
  const old = everything(source);
  expect(old[0]).toMatchObject({ stars: { cat: 3 }, jpegs: [JPEG], game: { record: { origin: 'daily' } } });
  expect(everything(target.afterKill())).toEqual(old);
  expect(everything(target)).toEqual(old);
  expect(await merge(target, path)).toMatchObject({ added: 0, players: 0, photos: 0 });
  expect(everything(target)).toEqual(old);
});

test('a player who was renamed since does not come back', async () => {
  const { source, path } = await exported();
  source.storage.players.rename('Ann', 'Anna');
  const before = everything(source);
  await merge(source, path);
  expect(everything(source)).toEqual(before);
});

test('the photos here stay beside those that come', async () => {
  const target = await openHousehold('Di');
  const ours = Uint8Array.of(0xff, 0xd8, 0xff, 2);
  target.storage.database.write(({ photos }) => photos.add(ours, 1));
  await merge(target, (await exported()).path);
  expect(target.storage.players.household().photos).toEqual([
    { id: photoId(ours), crop: 1 },
    { id: photoId(JPEG), crop: 0.25 },
  ]);
});

test('progress in the course survives a restart and a backup, and a merge keeps the greater', async () => {
  const advance = ({ storage }, progress) =>
    storage.database.write(({ players }) => players.advance('Ann', progress));
  const progressOf = ({ storage }) => storage.database.read(({ players }) => players.progress('Ann'));
  const source = await openHousehold('Ann');
  const theirs = { 'oneTile-own': 3, 'rowEnd-own': 1, 'columns-watch': 1 };
  advance(source, theirs);
  advance(source, { 'oneTile-own': 2 });
  expect(progressOf(source.afterKill())).toEqual(theirs);

  const path = source.path('out.jsonl');
  await exportBackup(source.storage, path);
  const empty = await openHousehold();
  await merge(empty, path);
  expect(progressOf(empty)).toEqual(theirs);

  const target = await openHousehold('Ann');
  advance(target, { 'oneTile-own': 1, 'rowEnd-own': 2, whole4x4: 1 });
  await merge(target, path);
  expect(progressOf(target)).toEqual({ ...theirs, 'rowEnd-own': 2, whole4x4: 1 });
});
