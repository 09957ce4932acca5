import { expect, test } from 'vitest';
import { freeName, playerNamed, sameName } from './players.ts';
import { checkName } from './records/name.ts';

const named = (...names) => names.map((name) => ({ id: name, name, avatar: 'cat' }));

test.each([
  ['Ann', 'aNN', true],
  ['Олена', 'ОЛЕНА', true],
  ['Strauß', 'STRAUSS', true],
  ['ẞ', 'ss', true],
  ['Νίκος', 'ΝΊΚΟΣ', true],
  ['Ann', 'Anna', false],
  ['Rene', 'René', false],
])('%s and %s are one name: %s', (a, b, isSame) => {
  expect([sameName(a, b), sameName(b, a)]).toEqual([isSame, isSame]);
});

test('a typed name finds its player in any case', () => {
  const players = named('', 'Ann');
  expect([playerNamed(players, 'ann'), playerNamed(players, 'Bob')]).toEqual([players[1], undefined]);
});

test('a name in use gets the first free number', () => {
  const players = named('Ann', 'ANN 2');
  expect([freeName(players, 'Bob'), freeName(players, 'ann')]).toEqual(['Bob', 'ann 3']);
});

test('the longest name makes room for its number, and loses no half of a character', () => {
  const name = '👩‍🚀'.repeat(24);
  const free = freeName(named(name), name);
  expect(checkName(free)).toEqual({ ok: true, value: `${'👩‍🚀'.repeat(22)} 2` });
});
