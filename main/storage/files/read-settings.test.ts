import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test } from 'vitest';
import { previewImport } from '../../backup/import.ts';
import { readSettings } from './read-settings.ts';
import { openHousehold, TestProfile } from '../testing/test-profile.ts';

describe.each([
  [{ fringeColours: true }, 'fringe'],
  [{ fringeColours: true, rowColours: true }, 'fringe'],
  [{ fringeColours: false, rowColours: true }, 'rows'],
  [{ fringeColours: false, rowColours: false }, 'none'],
])('the released %o is %s', (released, colours) => {
  test('in the settings file', async () => {
    const profile = new TestProfile();
    profile.write('settings.json', JSON.stringify({ version: 1, ...released }));
    await profile.open().ready();
    expect(profile.household().settings.colours).toBe(colours);
  });

  test('in a stored player, until they choose again', async () => {
    const profile = await openHousehold('Ann');
    profile.quit();
    const database = new DatabaseSync(profile.path('games.sqlite'));
    database.prepare('UPDATE players SET settings = ?').run(JSON.stringify(released));
    database.close();
    await profile.open().ready();
    profile.change({ hoverControl: true });
    expect(profile.household().settings.colours).toBe(colours);
    profile.change({ colours: 'grids' });
    await profile.restart().ready();
    expect(profile.household().settings.colours).toBe('grids');
  });

  test('in a backup', async () => {
    const profile = await openHousehold('Ann');
    profile.change({ colours: 'grids' });
    const header = {
      format: 'fifteen-backup',
      version: 1,
      rows: 0,
      settings: { lastName: 'Ann', ...released },
    };
    const pending = (await previewImport(profile.storage, profile.write('in', JSON.stringify(header)))).value;
    await pending.commit({ settings: ['Ann'], games: [] });
    expect(profile.household().settings.colours).toBe(colours);
  });
});

test('the one choice wins over the switches, and nothing is made up without either', () => {
  expect(readSettings({ colours: 'none', fringeColours: true }).value).toEqual({ colours: 'none' });
  expect(readSettings({})).toEqual({ value: {}, intact: true });
});
