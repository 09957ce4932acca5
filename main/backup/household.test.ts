import { expect, test } from 'vitest';
import { photoId } from '../storage/tables/photo-table.ts';
import {
  daily,
  offeredGames,
  openHousehold,
  saved,
  solve,
  unfinished,
  win,
} from '../storage/testing/test-profile.ts';
import { exportBackup } from './export.ts';
import { previewImport } from './import.ts';

const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 1);

async function exported() {
  const source = await openHousehold('Ann');
  const { players, records, database } = source.storage;
  database.write(({ photos }) => photos.add(JPEG, 0.25));
  players.setAvatar(source.playing, 'panda');
  source.change({ size: { width: 3, height: 3 }, picture: photoId(JPEG) });
  source.finish({ ...win('cat', 2), origin: 'easy', picture: 'cat' });
  records.setShortest('cat', { moves: 2, shortest: true });
  source.finish(daily(win('a')));
  source.saveGame(saved(daily(unfinished('anns'), '2026-12-26')));
  players.add('Cy');
  players.add('Bob');
  source.change({ size: { width: 5, height: 5 } });
  source.finish(win('b', 20));
  return { source, path: await backupOf(source) };
}

/** Takes what is offered for the named players. */
async function merge(profile, path, ...names) {
  const pending = (await previewImport(profile.storage, path)).value;
  return {
    ...pending.preview,
    ...(
      await pending.commit({
        settings: names,
        games: offeredGames(pending.preview.offers.filter(({ player }) => names.includes(player))),
      })
    ).value,
  };
}

async function backupOf(profile) {
  await exportBackup(profile.storage, profile.path('out.jsonl'));
  return profile.path('out.jsonl');
}

/** All that the players see, each in turn. */
function everything(profile) {
  return profile.playerNames().map((name) => {
    const household = profile.switchTo(name);
    return {
      ...household,
      history: profile.history('4x4', 0, 9, name),
      ...profile.storage.database.read(({ photos, games, progress }) => ({
        jpegs: household.photos.map(({ id }) => photos.jpeg(id)),
        stars: games.albumStars(household.playing),
        days: games.dailyWins(household.playing),
        tries: progress.triesOf(household.playing),
      })),
    };
  });
}

test('an empty profile becomes the old computer, and a second import adds nothing', async () => {
  const { source, path } = await exported();
  const target = await openHousehold();
  expect(await merge(target, path, 'Bob')).toMatchObject({ added: 3, players: 3, photos: 1 });
  expect(target.playing).toBe(source.idOf('Bob'));
  const old = everything(source);
  expect(old[0]).toMatchObject({
    stars: { cat: 3 },
    jpegs: [JPEG],
    games: [{ record: { origin: 'daily' } }],
  });
  expect(everything(target.afterKill())).toEqual(old);
  expect(everything(target)).toEqual(old);
  expect(await merge(target, path)).toMatchObject({ added: 0, players: 0, photos: 0 });
  expect(everything(target)).toEqual(old);
});

test('a player who was renamed since does not come back', async () => {
  const { source, path } = await exported();
  source.storage.players.rename(source.idOf('Ann'), 'Anna');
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
  const source = await openHousehold('Ann');
  const theirs = { 'oneTile-own': 3, 'rowEnd-own': 1, 'columns-watch': 1 };
  source.advance(theirs);
  source.advance({ 'oneTile-own': 2 });
  expect(source.afterKill().household().progress).toEqual(theirs);

  const path = source.path('out.jsonl');
  await exportBackup(source.storage, path);
  const empty = await openHousehold();
  await merge(empty, path);
  expect(empty.household().progress).toEqual(theirs);

  const target = await openHousehold('Ann');
  target.advance({ 'oneTile-own': 1, 'rowEnd-own': 2, whole4x4: 1 });
  await merge(target, path);
  expect(target.household().progress).toEqual({ ...theirs, 'rowEnd-own': 2, whole4x4: 1 });
});

test('tries in the trainer go with a backup and a merge, once each, and stay their player’s', async () => {
  const attempt = (id, at) => ({
    id,
    at,
    drill: 'shortRow',
    board: '1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12',
    spare: null,
    isBack: false,
  });
  const train = ({ storage, playing }, ...args) =>
    storage.database.write(({ training }) => training.add(playing, attempt(...args)));
  const triesOf = (profile, name) =>
    profile.storage.database.read(({ training }) => training.of(profile.idOf(name)).map(({ id }) => id));
  const [source, target] = [await openHousehold('Ann'), await openHousehold('Ann')];
  train(source, 'early', 1);
  train(target, 'late', 3);
  target.storage.players.add('Bob');
  train(target, 'bobs', 2);
  const path = await backupOf(source);
  expect([(await merge(target, path)).hasProgress, (await merge(target, path)).hasProgress]).toEqual([
    true,
    false,
  ]);
  expect([triesOf(target, 'Ann'), triesOf(target, 'Bob')]).toEqual([['early', 'late'], ['bobs']]);
  target.storage.players.merge(target.idOf('Bob'), target.idOf('Ann'));
  expect(triesOf(target.afterKill(), 'Ann')).toEqual(['early', 'late', 'bobs']);
});

test.each(['', 'Ann'])(
  'the keys, session and game of %j are offered, and taken only if wanted',
  async (name) => {
    const [source, target] = [await openHousehold(), await openHousehold()];
    const theirs = { keys: { U: 'KeyI', L: 'KeyJ', D: 'KeyK', R: 'KeyL', deal: 'Enter' }, speedSession: 7 };
    for (const [id, profile] of Object.entries({ there: source, here: target })) {
      if (name) profile.storage.players.add(name);
      if (profile === source) profile.change(theirs);
      profile.saveGame(saved(unfinished(id)));
      profile.storage.players.add('Bob');
    }
    const [path, before] = [await backupOf(source), everything(target)];
    const summary = { kind: { name: 'random' }, size: '4x4', moves: 2 };
    expect((await merge(target, path)).offers).toEqual([
      {
        player: name,
        name,
        settings: { replaces: true },
        games: [{ id: 'there', game: summary, replaces: summary }],
      },
    ]);
    expect(everything(target)).toEqual(before);
    await merge(target, path, name);
    expect([target.playing, target.game()]).toEqual([target.idOf('Bob'), undefined]);
    expect(target.switchTo(name)).toMatchObject({ settings: theirs, games: [{ record: { id: 'there' } }] });
  },
);

test('ann in a backup is Ann here', async () => {
  const [source, target] = [await openHousehold('ann'), await openHousehold('Ann')];
  source.finish(win('a'));
  expect((await merge(target, await backupOf(source))).players).toBe(0);
  expect([target.playerNames(), target.names()]).toEqual([['Ann'], ['Ann']]);
});

test.each([
  ['her id', (source) => source.afterKill()],
  ['another id', () => openHousehold('Ann')],
])('a later backup with the old name and %s adds to a renamed player', async (_, open) => {
  const source = await openHousehold('Ann');
  const target = await open(source);
  target.storage.players.rename(target.playing, 'Anna');
  source.saveSolve(solve('s'));
  source.advance({ 'oneTile-own': 3 });
  expect(await merge(target, await backupOf(source))).toMatchObject({ players: 0, hasProgress: true });
  expect(target.household()).toMatchObject({ players: [{ name: 'Anna' }], progress: { 'oneTile-own': 3 } });
  expect(target.solves()).toEqual([solve('s')]);
});

test('a new player who has taken an old name stays apart from its first owner', async () => {
  const source = await openHousehold('Ann');
  const target = source.afterKill();
  for (const { storage, playing } of [source, target]) storage.players.rename(playing, 'Anna');
  source.storage.players.add('Ann');
  source.finish(win('a'));
  await merge(target, await backupOf(source));
  expect([target.playerNames(), target.names()]).toEqual([['Anna', 'Ann'], ['Ann']]);
});
