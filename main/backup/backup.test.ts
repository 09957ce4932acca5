import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_BACKUP_BYTES } from './header.ts';
import { openProfile, unfinished, win } from '../storage/test-profile.ts';

async function preview(profile, path, options?) {
  const result = await profile.storage.previewImport(path, options);
  expect(result.fault).toBeUndefined();
  return result.value;
}

async function backup() {
  const profile = openProfile();
  const { records, settings, currentGame } = profile.storage;
  await records.finish(win('a', 10), 'Old');
  await records.finish(win('b', 20), 'Max');
  await records.finish(win('c', 30), 'Removed');
  await records.abandon(unfinished('d'));
  await records.rename('a', 'Олена');
  await records.setPar('a', { moves: 2, shortest: true });
  await records.remove('c');
  await records.markDaily('2026-12-25');
  settings.update({
    theme: 'dark',
    picture: 'own',
    window: { x: 1, y: 1, width: 9, height: 9, maximized: true },
  });
  currentGame.save({ record: unfinished('e'), clockMs: 300 });
  expect(await profile.storage.exportBackup(profile.path('out.jsonl'))).toEqual({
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
    expect((await source.storage.exportBackup(path, signal)).fault).toEqual({ cause: 'stopped' });
    expect(source.read('out.jsonl')).toBe(text);

    const profile = openProfile();
    expect((await profile.storage.previewImport(path, { signal })).fault).toEqual({ kind: 'stopped' });
    const stop = new AbortController();
    const pending = await preview(profile, path, { signal: stop.signal });
    stop.abort();
    expect((await pending.commit()).fault).toEqual({ kind: 'stopped' });
    expect(await profile.names()).toEqual([]);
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
      game: { clockMs: 300 },
    });
    expect(fs.readdirSync(profile.folder)).toEqual([]);

    expect(await pending.commit()).toEqual({ ok: true, value: { added: 4 } });
    expect(await records.top('4x4', 'moves')).toEqual(await source.storage.records.top('4x4', 'moves'));
    expect(await records.statistics('4x4')).toEqual(await source.storage.records.statistics('4x4'));
    expect(await records.loadGame('b')).toEqual(win('b', 20));
    expect(await records.triedDaily('2026-12-25')).toBe(true);
    expect(pending.preview.settings.theme).toBe('dark');
    expect(pending.preview.settings).not.toHaveProperty('picture');
    expect(pending.preview.settings).not.toHaveProperty('window');

    const history = profile.read('history.jsonl');
    const again = await preview(profile, path);
    expect(again.preview).toMatchObject({ fresh: 0, known: 4 });
    await again.commit();
    await pending.commit();
    expect(profile.read('history.jsonl')).toBe(history);
  });

  test('leaves the names and removals made here since', async () => {
    const { source, path } = await backup();
    await source.storage.records.rename('a', 'New');
    await source.storage.records.remove('b');
    await (await preview(source, path)).commit();
    expect(await source.names()).toEqual(['New']);
  });

  test('is believed only as far as its logs prove', async () => {
    const { text } = await backup();
    const profile = openProfile();
    const forged = text.replace('"moves":10', '"moves":1').replace(win('b', 20).log, 'R0L0');
    const pending = await preview(profile, profile.write('in', forged));
    expect(pending.preview).toMatchObject({ fresh: 3, rejected: { count: 1, firstLine: 4 } });
    await pending.commit();
    expect(await profile.storage.records.top('4x4', 'moves')).toMatchObject([{ id: 'a', moves: 10 }]);
  });

  test('that is cut short says how much is missing', async () => {
    const { text } = await backup();
    const profile = openProfile();
    const pending = await preview(profile, profile.write('in', text.slice(0, text.indexOf('Max'))));
    expect(pending.preview).toMatchObject({ fresh: 1, rejected: { count: 1, firstLine: 4 }, missing: 2 });
  });

  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads with %s', async (_, resave) => {
    const profile = openProfile();
    await (await preview(profile, profile.write('in', resave((await backup()).text)))).commit();
    expect(await profile.names()).toEqual(['Олена', 'Max']);
  });

  test('may be a history file', async () => {
    const profile = openProfile();
    await (await preview(profile, (await backup()).source.path('history.jsonl'))).commit();
    expect(await profile.names()).toEqual(['Олена', 'Max']);
  });

  test('that changes after the preview is not merged', async () => {
    const { path } = await backup();
    const pending = await preview(openProfile(), path);
    fs.appendFileSync(path, '\n');
    expect(await pending.commit()).toEqual({ ok: false, fault: { kind: 'file-changed' } });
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
    await profile.storage.records.finish(win('a', 12), 'Timed');
    const previews = [];
    for (const bytes of [dos, windows, unicode]) {
      const pending = await preview(profile, profile.write('res.txt', bytes));
      previews.push([pending.preview.encoding, pending.preview.fresh]);
      await pending.commit();
    }
    expect(previews).toEqual([
      ['ibm866', 3],
      ['windows-1251', 0],
      [undefined, 0],
    ]);
    const { records } = await profile.restart();
    expect(await profile.names()).toEqual(['Timed', 'Ганна', 'Bob', 'Bob']);
    expect(await records.top('4x4', 'time')).toHaveLength(1);
    expect(await records.loadGame((await records.top('4x4', 'moves'))[1].id)).toBeUndefined();
  });

  test('can be read in another encoding than the guess', async () => {
    const profile = openProfile();
    const pending = await preview(profile, profile.write('res.txt', windows), { encoding: 'ibm866' });
    expect([pending.preview.encoding, pending.preview.rows[0].name]).toEqual(['ibm866', '├рээр']);
  });

  test('can be imported again after its table was cleared', async () => {
    const profile = openProfile();
    await (await preview(profile, profile.write('res.txt', dos))).commit();
    await profile.storage.records.clear('4x4');
    await (await preview(profile, profile.path('res.txt'))).commit();
    expect(await profile.names()).toEqual(['Ганна', 'Bob', 'Bob']);
  });
});

test('any other file is refused with its cause, and changes nothing', async () => {
  const { source, text } = await backup();
  await source.storage.exportCsv(source.path('out.csv'), 'en-US');
  const history = source.read('history.jsonl');
  const fault = async (path) => (await source.storage.previewImport(path)).fault;
  const faultOf = (content) => fault(source.write('in', content));

  expect(await faultOf('')).toEqual({ kind: 'empty' });
  expect(await faultOf(`My scores\n${text}`)).toEqual({ kind: 'not-a-backup', line: 1 });
  expect(await faultOf('\n{"name":"x"}')).toEqual({ kind: 'not-a-backup', line: 2 });
  expect(await faultOf(text.replace('"version":1', '"version":2'))).toEqual({
    kind: 'newer-version',
    version: 2,
  });
  expect(await faultOf(Buffer.from(text.replace('Олена', 'Jürgen'), 'latin1'))).toEqual({
    kind: 'not-unicode',
    line: 3,
  });
  expect(await faultOf('x'.repeat(70_000))).toEqual({ kind: 'too-large', bytes: 70_000, limit: 65_536 });
  expect(await fault(source.path('out.csv'))).toEqual({ kind: 'csv-export', line: 1 });
  expect(await fault(source.path('absent'))).toEqual({ kind: 'unreadable', code: 'ENOENT' });
  expect(await fault(source.folder)).toEqual({ kind: 'unreadable', code: 'EISDIR' });
  expect(source.read('history.jsonl')).toBe(history);
});

// Only where a file can be sparse is one of this size free to make.
test.skipIf(process.platform === 'win32')('a backup past the limit is refused unread', async () => {
  const { source, path } = await backup();
  fs.truncateSync(path, MAX_BACKUP_BYTES + 1);
  expect((await source.storage.previewImport(path)).fault).toMatchObject({
    kind: 'too-large',
    limit: MAX_BACKUP_BYTES,
  });
});

test('CSV has a row for each game, with its last name', async () => {
  const { source } = await backup();
  await source.storage.exportCsv(source.path('out.csv'), 'uk-UA');
  const lines = source.read('out.csv').split('\r\n');
  expect(lines).toHaveLength(6);
  expect(lines[1]).toMatch(/^"Олена";[\d :-]{19};4x4;ranked;random;10;5,000;2;1 2 3 4\/.*;a$/);
});

test('an export says why it failed, and never replaces a stored file', async () => {
  const { source } = await backup();
  expect((await source.storage.exportBackup(source.path('no/such'))).fault).toEqual({
    cause: 'other',
    code: 'ENOENT',
  });
  expect((await source.storage.exportCsv(source.path('history.jsonl'), 'en')).fault).toEqual({
    cause: 'stored-file',
  });
});
