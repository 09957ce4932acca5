import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { openInMemory } from './schema.ts';
import { gameRow } from '../importing/history-lines.ts';
import { withKind } from './released-kind.ts';
import { Tables } from '../tables/tables.ts';
import { unfinished, win } from '../testing/test-profile.ts';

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
