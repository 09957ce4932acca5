import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_BACKUP_BYTES } from '../../shared/records/import-report.ts';
import {
  daily,
  frozenProfile,
  offeredGames,
  openHousehold,
  openProfile,
  saved,
  TestProfile,
  unfinished,
  win,
} from '../storage/testing/test-profile.ts';
import { exportBackup, exportCsv } from './export.ts';
import { previewImport } from './import.ts';

const PICTURE = fs.readFileSync(new URL('../../e2e/fixtures/profile-v2/picture.jpg', import.meta.url));

async function preview(profile, path, options?) {
  const result = await previewImport(profile.storage, path, options);
  expect(result.fault).toBeUndefined();
  return result.value;
}

async function backup() {
  const profile = await openHousehold('Me');
  const { records, players } = profile.storage;
  profile.finish(win('a', 10), 'Old');
  profile.finish(win('b', 20), 'Max');
  profile.finish(win('c', 30), 'Removed');
  profile.forfeit(unfinished('d'));
  players.rename(profile.idOf('Old'), 'Олена');
  records.setShortest('a', { moves: 2, shortest: true });
  profile.storage.removals.remove('score', 'c');
  profile.saveGame(saved(daily(unfinished('tried', 'h0'))));
  profile.change({
    theme: 'dark',
    picture: 'own',
    window: { x: 1, y: 1, width: 9, height: 9, maximized: true },
  });
  profile.saveGame(saved(unfinished('e'), 300));
  expect(await exportBackup(profile.storage, profile.path('out.jsonl'))).toEqual({
    ok: true,
    value: { rows: 4 },
  });
  return { source: profile, path: profile.path('out.jsonl'), text: profile.read('out.jsonl') };
}

describe('a backup', () => {
  test('may end its lines with a carriage return alone', async () => {
    const { text } = await backup();
    const profile = openProfile();
    const pending = await preview(profile, profile.write('old-mac.jsonl', text.replaceAll('\n', '\r')));
    expect(await pending.commit()).toEqual({ ok: true, value: { added: 4 } });
  });

  test('can be stopped as it is written, checked or merged', async () => {
    const { source, path, text } = await backup();
    const signal = AbortSignal.abort();
    expect((await exportBackup(source.storage, path, signal)).fault).toEqual({ cause: 'stopped' });
    expect(source.read('out.jsonl')).toBe(text);

    const profile = openProfile();
    expect((await previewImport(profile.storage, path, { signal })).fault).toEqual({ kind: 'stopped' });
    const stop = new AbortController();
    const pending = await preview(profile, path, { signal: stop.signal });
    stop.abort();
    expect((await pending.commit()).fault).toEqual({ kind: 'stopped' });
    expect(profile.names()).toEqual([]);
  });

  test('carries everything to another profile, and merging it again changes nothing', async () => {
    const { source, path } = await backup();
    const profile = openProfile();
    const { records } = profile.storage;
    const pending = await preview(profile, path);
    expect(pending.preview).toMatchObject({
      fresh: 4,
      known: 0,
      rejected: null,
      missing: 0,
      offers: [
        { player: 'Me', games: [{ id: 'e', game: { moves: 2 }, replaces: undefined }, { id: 'tried' }] },
      ],
      computer: { hasSettings: true, turn: undefined, isNew: true },
    });
    expect(records.sizes()).toEqual([]);

    expect(
      await pending.commit({ settings: ['Me'], games: offeredGames(pending.preview.offers), computer: true }),
    ).toEqual({
      ok: true,
      value: { added: 4 },
    });
    expect(records.top('4x4', 'moves')).toEqual(source.storage.records.top('4x4', 'moves'));
    expect(profile.totals('4x4')).toEqual(source.totals('4x4'));
    expect(records.loadGame('b')).toEqual(win('b', 20));
    expect(profile.triedDaily('2026-12-25')).toBe(true);
    expect(profile.household()).toMatchObject({
      playing: source.playing,
      games: [{ clockMs: 300 }, { record: { id: 'tried' } }],
      settings: { theme: 'dark', picture: 'numbers', window: null },
    });

    const history = profile.history('4x4', 0, 9);
    const again = await preview(profile, path);
    expect(again.preview).toMatchObject({ fresh: 0, known: 4, offers: [] });
    await again.commit();
    await pending.commit();
    expect(profile.history('4x4', 0, 9)).toEqual(history);
  });

  test('leaves the names and removals made here since', async () => {
    const { source, path } = await backup();
    source.storage.players.give('a', 'New');
    source.storage.removals.remove('score', 'b');
    await (await preview(source, path)).commit();
    expect(source.names()).toEqual(['New']);
  });

  test('is believed only as far as its logs prove', async () => {
    const { text } = await backup();
    const profile = openProfile();
    const forged = text.replace('"moves":10', '"moves":1').replace(win('b', 20).log, 'R0L0');
    const pending = await preview(profile, profile.write('in', forged));
    expect(pending.preview).toMatchObject({ fresh: 3, rejected: { count: 1, firstLine: 4 } });
    await pending.commit();
    expect(profile.storage.records.top('4x4', 'moves')).toMatchObject([{ id: 'a', moves: 10 }]);
  });

  test('that is cut short says how much is missing', async () => {
    const { text } = await backup();
    const profile = openProfile();
    const pending = await preview(profile, profile.write('in', text.slice(0, text.lastIndexOf('Max'))));
    expect(pending.preview).toMatchObject({ fresh: 1, rejected: { count: 1, firstLine: 4 }, missing: 2 });
  });

  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads with %s', async (_, resave) => {
    const profile = openProfile();
    await (await preview(profile, profile.write('in', resave((await backup()).text)))).commit();
    expect(profile.names()).toEqual(['Олена', 'Max']);
  });

  test('may be a history file of format 1', async () => {
    const profile = openProfile();
    await (await preview(profile, frozenProfile('profile-v1').path('history.jsonl'))).commit();
    expect(profile.names()).toEqual(['Олена', 'Max 🙂', 'Ганна']);
  });

  test('is merged as it was previewed, whatever becomes of its file', async () => {
    const { path } = await backup();
    const pending = await preview(openProfile(), path);
    fs.writeFileSync(path, '');
    expect(await pending.commit()).toEqual({ ok: true, value: { added: 4 } });
  });

  test('may be dropped as bytes', async () => {
    const pending = await preview(openProfile(), new TextEncoder().encode((await backup()).text));
    expect(await pending.commit()).toEqual({ ok: true, value: { added: 4 } });
  });

  test('brings an unfinished Daily as practice if that day was won here', async () => {
    const { source, path } = await backup();
    source.leave(daily(unfinished('tried', 'h0')));
    source.saveGame(saved(daily(unfinished('there'))));
    await exportBackup(source.storage, path);
    const profile = await openHousehold('Me');
    const take = async (target) => {
      await (await preview(target, path)).commit({ settings: [], games: ['there'] });
      return target.game().record;
    };
    expect((await take(profile.afterKill())).origin).toBe('daily');
    profile.finish(daily(win('here')));
    const record = await take(profile);
    profile.finish({ ...record, log: win('there').log });
    expect(profile.totals('4x4', 'Me').outcomes).toMatchObject({ ranked: 1, practice: 1 });
  });

  // Windows does not let an open database be deleted.
  test.skipIf(process.platform === 'win32').each(['quit', 'kill'])(
    'holds the top 10 after the games were deleted under the app, and a %s',
    async (end) => {
      let profile = openProfile();
      for (const id of ['a', 'b', 'c']) profile.finish(win(id), id);
      profile.storage.flush();
      profile.remove('games.sqlite');
      if (end === 'kill') profile = profile.afterKill();
      else profile.restart();
      expect(profile.names()).toEqual(['a', 'b', 'c']);
      expect((await exportBackup(profile.storage, profile.path('out.jsonl'))).value).toEqual({ rows: 3 });
    },
  );

  test('leaves no temporary file from the instant that the app quits', async () => {
    const { source } = await backup();
    const target = new TestProfile();
    const quit = new AbortController();
    const exported = exportBackup(source.storage, target.path('out.jsonl'), quit.signal);
    while (fs.readdirSync(target.folder).length === 0) await new Promise(setImmediate);
    expect(Object.keys(target.files())).toEqual([expect.stringContaining('.tmp-')]);
    quit.abort();
    expect(target.files()).toEqual({});
    expect((await exported).fault).toEqual({ cause: 'stopped' });
    expect(target.files()).toEqual({});
  });
});

describe('a Super15 file', () => {
  // "Ганна" and "Bob"
  const table = (name: number[]) =>
    Buffer.concat([Buffer.from(name), Buffer.from('\r\n12\r\nBob\r\n30\r\nBob\r\n30\r\n\x1a')]);
  const dos = table([0x83, 0xa0, 0xad, 0xad, 0xa0]);
  const windows = table([0xc3, 0xe0, 0xed, 0xed, 0xe0]);
  const unicode = Buffer.from('\ufeffГанна\n12\nBob\n30\nBob\n30', 'utf16le');

  test('gives the same rows, once, in every encoding', async () => {
    const profile = openProfile();
    profile.finish(win('a', 12), 'Timed');
    const previews = [];
    for (const [bytes, encoding] of [[dos], [windows, 'windows-1251'], [unicode]]) {
      const pending = await preview(profile, profile.write('res.txt', bytes), { encoding });
      previews.push([pending.preview.encoding, pending.preview.fresh]);
      await pending.commit();
    }
    expect(previews).toEqual([
      ['ibm866', 3],
      ['windows-1251', 0],
      [undefined, 0],
    ]);
    const { records } = profile.restart();
    expect(profile.names()).toEqual(['Timed', 'Ганна', 'Bob', 'Bob']);
    expect(records.top('4x4', 'time')).toHaveLength(1);
    expect(records.loadGame(records.top('4x4', 'moves')[1].id)).toBeUndefined();
  });

  test('is read in code page 866 until the player picks another', async () => {
    const profile = openProfile();
    const pending = await preview(profile, profile.write('res.txt', windows));
    expect([pending.preview.encoding, pending.preview.rows[0].name]).toEqual(['ibm866', '├рээр']);
  });

  test('can be imported again after its table was cleared', async () => {
    const profile = openProfile();
    await (await preview(profile, profile.write('res.txt', dos))).commit();
    profile.storage.removals.remove('table', '4x4');
    await (await preview(profile, profile.path('res.txt'))).commit();
    expect(profile.names()).toEqual(['Ганна', 'Bob', 'Bob']);
  });
});

test('any other file is refused with its cause, and changes nothing', async () => {
  const { source, text } = await backup();
  await exportCsv(source.storage, source.path('out.csv'), 'en-US');
  const history = source.history('4x4', 0, 9);
  const fault = async (path) => (await previewImport(source.storage, path)).fault;
  const faultOf = (content) => fault(source.write('in', content));

  expect(await faultOf(Buffer.concat([PICTURE, Buffer.alloc(70_000)]))).toEqual({ kind: 'picture' });
  expect(await faultOf('')).toEqual({ kind: 'empty' });
  expect(await faultOf(`My scores\n${text}`)).toEqual({ kind: 'not-a-backup', line: 1 });
  expect(await faultOf('\n{"name":"x"}')).toEqual({ kind: 'not-a-backup', line: 2 });
  expect(await faultOf(text.replace('"version":4', '"version":5'))).toEqual({
    kind: 'newer-version',
    version: 5,
  });
  expect(await faultOf(Buffer.from(text.replaceAll('Олена', 'Jürgen'), 'latin1'))).toEqual({
    kind: 'not-unicode',
    line: 3,
  });
  expect(await faultOf('x'.repeat(70_000))).toEqual({ kind: 'too-large', bytes: 70_000, limit: 65_536 });
  expect(await fault(source.path('out.csv'))).toEqual({ kind: 'csv-export', line: 1 });
  expect(await fault(source.path('absent'))).toEqual({ kind: 'unreadable', code: 'ENOENT' });
  expect(await fault(source.folder)).toEqual({ kind: 'unreadable', code: 'EISDIR' });
  expect(source.history('4x4', 0, 9)).toEqual(history);
});

test('a backup past the limit is refused unread', async () => {
  const { source, path } = await backup();
  fs.truncateSync(path, MAX_BACKUP_BYTES + 1);
  expect((await previewImport(source.storage, path)).fault).toMatchObject({
    kind: 'too-large',
    limit: MAX_BACKUP_BYTES,
  });
});

test('CSV has a row for each game, with its last name', async () => {
  const { source } = await backup();
  await exportCsv(source.storage, source.path('out.csv'), 'uk-UA');
  const lines = source.read('out.csv').split('\r\n');
  expect(lines).toHaveLength(6);
  expect(lines[1]).toMatch(/^"Олена";[\d :-]{19};4x4;ranked;random;10;5,000;2;1 2 3 4\/.*;a$/);
});

test('an export says why it failed, and never replaces a stored file', async () => {
  const { source } = await backup();
  expect((await exportBackup(source.storage, source.path('no/such'))).fault).toEqual({
    cause: 'other',
    code: 'ENOENT',
  });
  expect((await exportCsv(source.storage, source.path('games.sqlite'), 'en')).fault).toEqual({
    cause: 'stored-file',
  });
});

test('the moves that the coach made survive a restart and a backup', async () => {
  const record = { id: 'a', origin: 'custom', start: '1 2 3/4 5 6/0 7 8', log: 'L0h0L9', coached: '.s' };
  const [source, target] = [openProfile(), openProfile()];
  source.finish(record, 'Ada');
  expect(source.restart().records.loadGame('a')).toEqual(record);
  await exportBackup(source.storage, source.path('out.jsonl'));
  await (await preview(target, source.path('out.jsonl'))).commit();
  expect(target.storage.records.loadGame('a')).toEqual(record);
});
