import { expect, test } from 'vitest';
import { previewImport } from '../../backup/import.ts';
import { formatLine, gameRow } from '../importing/history-lines.ts';
import {
  frozenProfile,
  offeredGames,
  openHousehold,
  TestProfile,
  unfinished,
  win,
} from '../testing/test-profile.ts';

const line = (record, name) => formatLine(gameRow(record, { name, finishedAt: 1 }), record);
const LINES = [
  line(win('a', 10), 'Ann'),
  line(win('b', 20), ''),
  line(win('c', 30), 'Bob'),
  '{"type":"score","id":"s","size":"4x4","name":"Super","moves":90,"timeMs":null,"finishedAt":null}',
  '{"type":"daily","day":"2026-12-25"}',
];
const SETTINGS = { lastName: 'Ann', size: { width: 3, height: 3 } };
const GAME = { record: unfinished('now'), clockMs: 700 };
const file = (header) => [JSON.stringify({ version: 1, ...header }), ...LINES].join('\n');

function expectPlayers(profile) {
  expect(profile.playerNames()).toEqual(['Ann', 'Bob']);
  expect(profile.names()).toEqual(['Ann', 'Ann', 'Bob', 'Super']);
  expect(['Ann', 'Bob', undefined].map((name) => profile.totals('4x4', name).games)).toEqual([2, 1, 3]);
  expect(profile.game()).toEqual({ ...GAME, kind: { name: 'random' } });
  expect(profile.triedDaily('2026-12-25')).toBe(true);
  expect(profile.household()).toMatchObject({
    playing: profile.idOf('Ann'),
    settings: { size: SETTINGS.size },
  });
}

test('the names on the games of a released profile become players, and the last used gets the rest', async () => {
  const profile = new TestProfile();
  profile.write('history.jsonl', file({ format: 'fifteen-history' }));
  profile.write('settings.json', JSON.stringify({ version: 1, ...SETTINGS }));
  profile.write('current-game.json', JSON.stringify({ version: 1, game: GAME }));
  await profile.open().ready();
  expectPlayers(profile);
  const killed = profile.afterKill();
  await killed.storage.ready();
  expectPlayers(killed);
});

test('so do those of a released backup', async () => {
  const profile = await openHousehold();
  const path = profile.write(
    'in',
    file({ format: 'fifteen-backup', rows: 4, settings: SETTINGS, game: GAME }),
  );
  const pending = (await previewImport(profile.storage, path)).value;
  expect(pending.preview).toMatchObject({
    players: 2,
    offers: [{ player: 'Ann', games: [{ game: { moves: 2 } }] }],
  });
  await pending.commit({ settings: ['Ann'], games: offeredGames(pending.preview.offers) });
  expectPlayers(profile);
  expect((await previewImport(profile.storage, path)).value.preview).toMatchObject({ players: 0, fresh: 0 });
});

test('the own picture becomes a photo that is still shown, and stays removed once it is', async () => {
  const jpeg = frozenProfile('profile-v2').files()['picture.jpg'];
  const profile = new TestProfile();
  profile.write('picture.jpg', jpeg);
  profile.write('settings.json', '{"version":1,"picture":"own"}');
  await profile.open().ready();
  const { photos, settings } = profile.storage.players.household();
  expect(photos).toEqual([{ id: settings.picture, crop: 0.5 }]);
  expect(Buffer.from(profile.storage.database.read((games) => games.photos.jpeg(settings.picture)))).toEqual(
    jpeg,
  );
  profile.storage.database.write((games) => games.photos.delete(settings.picture));
  await profile.restart().ready();
  expect(profile.storage.players.household().photos).toEqual([]);
});

test('Ann and ann in a released backup stay two players, also where Ann is known', async () => {
  const header = JSON.stringify({ version: 1, format: 'fifteen-backup' });
  const bytes = Buffer.from([header, line(win('a'), 'Ann'), line(win('b', 20), 'ann')].join('\n'));
  for (const profile of [await openHousehold(), await openHousehold('Ann')]) {
    for (let time = 0; time < 2; time++) await (await previewImport(profile.storage, bytes)).value.commit();
    expect(profile.playerNames()).toEqual(['Ann', 'ann 2']);
    expect(profile.names()).toEqual(['Ann', 'ann 2']);
  }
});
