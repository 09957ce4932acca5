import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { placeOfSaved } from '../../../shared/saved-game.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { migrate, openInMemory } from './schema.ts';
import { gameRow } from '../importing/history-lines.ts';
import { addKinds, withKind } from './released-kind.ts';
import { Tables } from '../tables/tables.ts';
import { openHousehold, saved as savedGame, unfinished, win } from '../testing/test-profile.ts';

const ID = '00000000-0000-4000-8000-000000000001';
const DAY = '2026-12-25';
const IN_SESSION = { speed: true, speedSession: 7 };

function resumed(fields, settings, tables = new Tables(openInMemory())) {
  const saved = { record: { ...unfinished(ID), ...fields }, clockMs: 100 };
  return withKind(saved, { ...DEFAULT_SETTINGS, ...settings }, tables.games);
}

test.each([
  [{}, {}, { name: 'random' }],
  [{ origin: 'easy' }, IN_SESSION, { name: 'graded', level: 'easy' }],
  [{ origin: 'custom' }, IN_SESSION, { name: 'given', by: 'text' }],
  [{ origin: 'repeat' }, {}, { name: 'given', by: 'restart' }],
  [{ origin: 'daily', day: DAY }, IN_SESSION, { name: 'daily', day: DAY, attempt: 'first' }],
  [{ origin: 'repeat', day: DAY }, {}, { name: 'daily', day: DAY, attempt: 'again' }],
  [{ origin: 'custom', day: DAY }, {}, { name: 'daily', day: DAY, attempt: 'late' }],
  [{ origin: 'challenge', challenge: 'code' }, {}, { name: 'race', challenge: 'code' }],
  [{ origin: 'repeat', picture: 'cat' }, {}, { name: 'album', picture: 'cat' }],
  [{}, IN_SESSION, { name: 'speed', event: 'single', size: '4x4', sessionBegan: 7, earlier: [] }],
  [{ origin: 'event' }, { ...IN_SESSION, speedEvent: 'blindfold' }, { name: 'speed', event: 'blindfold' }],
  [{ origin: 'event' }, {}, { name: 'given' }],
])('a released game with %j and the settings %j is %j', (fields, settings, kind) => {
  expect(resumed(fields, settings).kind).toMatchObject(kind);
});

test('a released run goes on from the board that it had reached', () => {
  const tables = new Tables(openInMemory());
  for (const id of [ID, `${ID}-1`]) {
    const record = { ...win(id, 10, 5000), origin: 'event' } as const;
    tables.games.add({ row: gameRow(record, { name: '', finishedAt: 1 }), record });
  }
  expect(
    resumed({ id: `${ID}-2`, origin: 'event' }, { ...IN_SESSION, speedEvent: 'marathon5' }, tables),
  ).toMatchObject({
    clockMs: 10_100,
    kind: { event: 'marathon5', earlier: [{ game: ID, moves: 10, splitMs: 5000 }, { game: `${ID}-1` }] },
  });
});

/** This is the `user_version` of a database of format 3. */
const FORMAT_3 = 8;
const RELAY = { name: 'speed', event: 'relay', size: '4x4', sessionBegan: 7, earlier: [] };

test.each([
  ['ordinary', {}, { name: 'random' }, {}],
  ['ordinary', { origin: 'repeat' }, { name: 'given', by: 'restart' }, {}],
  ['open', { origin: 'custom' }, { name: 'given', by: 'review' }, {}],
  ['speed', { origin: 'event' }, RELAY, {}],
  ['speed', {}, undefined, IN_SESSION],
  ['ordinary', {}, undefined, {}],
  ['open', { origin: 'challenge', challenge: 'code' }, undefined, IN_SESSION],
  ['album', { origin: 'easy', picture: 'cat' }, undefined, {}],
  [`daily ${DAY} 4x4`, { origin: 'daily', day: DAY }, undefined, {}],
])('a stored game waits in the place "%s" after the upgrade: %j %j', (place, fields, kind, settings) => {
  const database = new DatabaseSync(':memory:');
  migrate(database, FORMAT_3);
  const game = { record: { ...unfinished(ID), ...fields }, clockMs: 100 };
  database.prepare(`INSERT INTO players VALUES ('ann', 'Ann', 'cat', ?, 0)`).run(JSON.stringify(settings));
  database.prepare(`INSERT INTO games_in_progress VALUES ('ann', ?)`).run(JSON.stringify({ ...game, kind }));
  migrate(database);

  const tables = new Tables(database);
  addKinds(tables);
  const table = tables.unfinished;
  table.save('ann', savedGame({ ...unfinished('later'), origin: 'daily', day: '2027-01-01' }));
  const [, released] = table.of('ann');
  expect(released).toMatchObject(game);
  expect(placeOfSaved(released)).toBe(place);
});

test('a released game keeps its place when its player’s settings change', async () => {
  const profile = await openHousehold('Ann');
  const json = JSON.stringify({ record: unfinished(ID), clockMs: 100 });
  const insert = 'INSERT INTO games_in_progress VALUES (?, ?, 0, ?)';
  const { playing } = profile;
  profile.storage.database.write(({ sql }) => sql.all(insert, playing, ID, json));
  profile.restart();
  profile.change({ speed: true });
  expect(profile.game().kind).toEqual({ name: 'random' });
});
