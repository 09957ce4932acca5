import { expect, test } from 'vitest';
import { formatLine, gameRow } from '../importing/history-lines.ts';
import { TestProfile, unfinished, win } from '../testing/test-profile.ts';

const line = (record, name) => formatLine(gameRow(record, { name, finishedAt: 1 }), record);
const HEADER = '{"format":"fifteen-history","version":1}';
const ROWS = [
  gameRow(win('a'), { name: 'Олена', finishedAt: 1 }),
  gameRow(win('b', 20), { name: 'Max', finishedAt: 1 }),
];
const HISTORY = [HEADER, line(win('a'), 'Олена'), line(win('b', 20), 'Max'), ''].join('\n');
const game = { record: unfinished('now'), clockMs: 700 };
const saved = (content) => JSON.stringify({ version: 1, game: content });

async function migrated(files) {
  const profile = new TestProfile();
  for (const [name, content] of Object.entries(files)) profile.write(name, content);
  expect(await profile.open().ready()).toBeUndefined();
  return profile;
}

test.each([
  ['with a byte-order mark and CRLF', `\ufeff${HISTORY.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${HISTORY}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${HISTORY}`, 'utf16le').swap16()],
  ['without its header', HISTORY.replace(`${HEADER}\n`, '')],
  ['with a bad number of moves', HISTORY.replace('"moves":10', '"moves":""')],
  ['with NUL bytes before a line', HISTORY.replace('\n', `\n{"ty${'\0'.repeat(4096)}`)],
])('a history %s is read whole', async (_, history) => {
  const profile = await migrated({ 'history.jsonl': history });
  expect(profile.names()).toEqual(['Олена', 'Max']);
  expect(profile.history('4x4', 1, 1)).toMatchObject([{ id: 'a', moves: 10 }]);
  expect(profile.storage.records.loadGame('a')).toEqual(win('a'));
  expect(profile.notices).toEqual([]);
});

test.each([
  ['torn at the end', HISTORY.slice(0, -5), [{ kind: 'lines-skipped', count: 1 }]],
  ['saved in a code page', Buffer.from(HISTORY.replace('Олена', 'Îëåíà'), 'latin1'), []],
])('a history %s takes rows and names back from the leaderboard', async (_, history, notices) => {
  const leaderboard = JSON.stringify({ version: 1, scores: ROWS });
  const profile = await migrated({ 'history.jsonl': history, 'leaderboard.json': leaderboard });
  expect(profile.names()).toEqual(['Олена', 'Max']);
  expect(profile.notices).toEqual(notices);
});

test('the history is read once, so what the player changes later stands', async () => {
  const profile = await migrated({ 'history.jsonl': HISTORY, 'current-game.json': saved(game) });
  profile.storage.removals.remove('score', 'a');
  profile.leave(game.record);
  await profile.restart().ready();
  expect([profile.names(), profile.game()]).toEqual([['Max'], undefined]);
});

test('a long history reports rising progress', async () => {
  const profile = new TestProfile();
  profile.write(
    'history.jsonl',
    [HEADER, ...Array.from({ length: 1200 }, (_, id) => line(win(`g${id}`), ''))].join('\n'),
  );
  const shares = [];
  await profile.open().ready((share) => shares.push(share));
  expect(shares.length).toBeGreaterThan(2);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
  expect(profile.totals('4x4').games).toBe(1200);
});

test("a newer version's history is left alone", async () => {
  const newer = HISTORY.replace('"version":1', '"version":2');
  const profile = await migrated({ 'history.jsonl': newer });
  expect([profile.notices, profile.read('history.jsonl')]).toEqual([[{ kind: 'newer-version' }], newer]);
});

test.each([
  ['a bad clock falls back to the last move', '700', 'null', 100],
  ['a bad log falls back to the backup', 'R0', 'U0', 700],
])('in the game in progress, %s', async (_, from, to, clockMs) => {
  const profile = await migrated({
    'current-game.json': saved(game).replace(from, to),
    'current-game.backup.json': saved(game),
  });
  expect(profile.game()).toEqual({ ...game, clockMs, kind: { name: 'random' } });
});

test('a win that was saved but not yet recorded is recorded', async () => {
  const profile = await migrated({
    'settings.json': '{"version":1,"lastName":"Max"}',
    'current-game.json': saved({ record: win('a'), clockMs: 5000 }),
  });
  expect([profile.names(), profile.game()]).toEqual([['Max'], undefined]);
});

test.each([
  ['no top 10', []],
  ['a top 10 that has only the second', ['b']],
  ['a top 10 that has both', ['a', 'b']],
])('Ann and ann stay two players, with %s', async (_, ids) => {
  const scores = ROWS.map((row, index) => ({ ...row, name: ['Ann', 'ann'][index] }));
  const profile = await migrated({
    'history.jsonl': [HEADER, line(win('a'), 'Ann'), line(win('b', 20), 'ann')].join('\n'),
    'settings.json': '{"version":1,"lastName":"Ann"}',
    'leaderboard.json': JSON.stringify({ version: 1, scores: scores.filter(({ id }) => ids.includes(id)) }),
  });
  expect(profile.playerNames()).toEqual(['Ann', 'ann 2']);
  expect(profile.names()).toEqual(['Ann', 'ann 2']);
});

test('with both databases deleted, the history is read again and the player is told', async () => {
  const profile = await migrated({ 'history.jsonl': HISTORY, 'current-game.json': saved(game) });
  profile.finish(win('later', 30));
  profile.quit();
  profile.remove('games.sqlite', 'games.backup.sqlite');
  await profile.open().ready();
  expect(profile.notices).toEqual([
    { kind: 'games-restored', trouble: 'missing', from: 'version-1', isWhole: false },
  ]);
  expect([profile.names(), profile.game()]).toEqual([['Олена', 'Max', 'Max'], undefined]);
  expect(profile.storage.records.loadGame('a')).toEqual(win('a'));
});
