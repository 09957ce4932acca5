import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { answerFileDialogs } from './support/file-dialogs.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { dropFile, dropPhoto, samplePath } from './support/pictures.ts';
import {
  expectFrozenTopTen,
  frozenProfile,
  playedSizes,
  storedPhotos,
  topScores,
} from './support/profile.ts';
import { chooseMenu, resizeWindow } from './support/window.ts';

async function startImport(running: Running, path?: string) {
  await answerFileDialogs(running, path);
  await chooseMenu(running, 'import');
  return running.page.getByRole('dialog', { name: 'Import', exact: true });
}

async function exportTo(running: Running, path: string, format: RegExp) {
  await answerFileDialogs(running, path);
  await chooseMenu(running, 'export');
  await running.page.getByRole('radio', { name: format }).check();
  await running.page.keyboard.press('Enter');
}

test('a backup carries everything to another profile, and a second import adds nothing', async ({
  launch,
  newFolder,
}) => {
  const [backup, csv] = ['backup.jsonl', 'games.csv'].map((name) => join(newFolder(), name));
  const source = await launch({ profile: frozenProfile(newFolder()) });
  await test.step('the frozen profile opens whole', async () => {
    const { page } = source;
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.getByTestId('moves')).toHaveText('3');
    await expect(page.getByTestId('time')).toHaveText('00:02');
    await expectFrozenTopTen(source);
    await expect(page.getByRole('status', { name: 'Notices' })).toHaveText('');
    await page.keyboard.press('Escape');
  });

  await chooseMenu(source, 'export');
  await expect(source.page.getByRole('radio', { name: /backup/ })).toBeFocused();
  await expectAccessible(source.page);
  await source.page.keyboard.press('Escape');
  await dropPhoto(source.page, samplePath('quarters.jpg'));
  await source.page.evaluate(async () => {
    const { playing: player } = await window.fifteen.household();
    await window.fifteen.saveSettings({ player, patch: { tileSet: 'wood' } });
  });
  await exportTo(source, backup.replace('.jsonl', ''), /backup/);
  await source.page.getByText('Exported 8 results to backup.jsonl.').waitFor();
  const { defaultPath } = await source.app.evaluate(() => Reflect.get(globalThis, 'saveOptions'));
  expect(defaultPath).toMatch(/[\\/]fifteen-\d{4}-\d\d-\d\d\.jsonl$/);
  await exportTo(source, csv, /CSV/);
  await source.page.getByText('Exported 8 results to games.csv.').waitFor();
  expect(fs.readFileSync(csv, 'utf8')).toMatch(/^\ufeffname[^]*\r\n"Олена"/);
  await exportTo(source, join(source.profile, 'leaderboard.json'), /CSV/);
  await expect(source.page.getByRole('dialog', { name: 'Nothing was exported' })).toContainText(
    'own data files',
  );
  const scores = await topScores(source.page, '4x4');
  const photos = await storedPhotos(source.page);
  expect(photos).toHaveLength(1);
  await source.app.close();

  const target = await launch();
  const { page } = target;
  await dropFile(page, backup);
  const preview = page.getByRole('dialog', { name: 'Import', exact: true });
  await expect(preview.getByRole('definition')).toHaveText(['8', '0']);
  await expect(preview.getByRole('checkbox', { name: /unfinished game \(4×4, 3 moves\)/ })).toBeChecked();
  await expectAccessible(page);
  expect(await playedSizes(page)).toEqual([]);
  for (const name of [/Use its settings/, /language, theme and sound/])
    await expect(preview.getByRole('checkbox', { name })).toBeChecked();
  await page.keyboard.press('Enter');
  await page.getByText('Imported 8 results.').waitFor();
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(page.getByTestId('moves')).toHaveText('3');
  await expect(page.getByTestId('time')).toHaveText('00:02');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await topScores(page, '4x4')).toEqual(scores);

  expect(await storedPhotos(page)).toEqual(photos);

  const history = () =>
    page.evaluate(() => window.fifteen.historyPage({ ofEveryone: true, size: '4x4', offset: 0, count: 50 }));
  const before = await history();
  await startImport(target, backup);
  await expect(preview.getByRole('definition')).toHaveText(['0', '8']);
  await expect(preview.getByRole('checkbox')).toHaveCount(0);
  await preview.getByRole('button', { name: 'Close' }).click();
  expect(await history()).toEqual(before);

  await test.step('the backup brings back a table that was cleared', async () => {
    await page.evaluate(() => window.fifteen.remove({ kind: 'table', subject: '4x4' }));
    await startImport(target, backup);
    await expect(preview.getByRole('checkbox', { name: /Bring back .* 3 scores/ })).toBeChecked();
    await preview.getByRole('button', { name: 'Import' }).click();
    await expect.poll(() => topScores(page, '4x4')).toEqual(scores);
  });

  await test.step('a stranger of the same name can be kept apart', async () => {
    await resizeWindow(target, 'smallest');
    await startImport(target, fileURLToPath(new URL('fixtures/backup-v3.jsonl', import.meta.url)));
    await expect(preview.getByRole('heading', { name: 'Import' })).toBeInViewport();
    const stranger = preview.getByRole('group', { name: 'Олена' });
    await expect(preview.getByRole('checkbox', { name: 'Give the turn to Max' })).not.toBeChecked();
    await expectAccessible(page);
    await stranger.getByRole('checkbox', { name: /Joins Олена on this computer/ }).uncheck();
    await expect(stranger.getByRole('checkbox')).toHaveCount(1);
    await preview.getByRole('button', { name: 'Import' }).click();
    await page.getByText('Imported 11 results.').waitFor();
    expect((await topScores(page, '4x4')).map(({ name }) => name)).toContain('Олена 2');
  });
});

test('imports and exports that are stopped, refused or taken', async ({ launch, newFolder }) => {
  const running = await launch();
  const { app, page } = running;

  await test.step('a long check shows its progress, and can be stopped', async () => {
    // Holds the reading, as a slow drive would.
    await app.evaluate(() => {
      const { promises } = process.getBuiltinModule('node:fs');
      const { readFile } = promises;
      const held = new Promise((resolve) => Reflect.set(globalThis, 'release', resolve));
      promises.readFile = (...given) => held.then(() => readFile(...given));
    });
    await startImport(running, join(frozenProfile(newFolder()), 'history.jsonl'));
    await expect(page.getByRole('progressbar', { name: 'Checking the file…' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await topScores(page, '4x4');
    await app.evaluate(() => Reflect.get(globalThis, 'release')());

    // The menu works again only once the import has ended, and so after a cancelled file dialog.
    await startImport(running);
    await chooseMenu(running, 'bestScores');
    expect(await playedSizes(page)).toEqual([]);
    await page.keyboard.press('Escape');
  });

  await test.step('res.txt joins the top 10 in the encoding chosen, and other files change nothing', async () => {
    const folder = newFolder();
    const file = (name, content) => {
      fs.writeFileSync(join(folder, name), Buffer.from(content, 'latin1'));
      return join(folder, name);
    };

    const refusal = page.getByRole('dialog', { name: 'This file cannot be imported' });
    await startImport(running, file('notes.txt', 'Ann\r\n120\r\nBob\r\n<b>many</b>\r\n'));
    await expect(refusal).toContainText('Line 4 should be a number of moves, but it is “<b>many</b>”.');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await startImport(running, file('long.txt', 'a\n'.repeat(50_000)));
    await expect(refusal).toContainText('the limit for its kind is 64 KB');
    await page.keyboard.press('Escape');

    await startImport(running, samplePath('quarters.jpg'));
    await expect(refusal).toContainText('This is a picture.');
    await page.keyboard.press('Escape');

    // “Оля” in code page 866.
    const preview = await startImport(
      running,
      file('res.txt', '\x8e\xab\xef\r\n96\r\n\r\n Max \r\n140\r\n\x1a'),
    );
    await expect(preview.getByRole('cell')).toHaveText(['Оля', '96', 'Max', '140']);
    await expectAccessible(page);
    await expect(preview.getByRole('option')).toHaveText([/866/, /1251/, /1252/, /UTF-8/]);
    await preview.getByRole('combobox').selectOption({ label: 'Unicode (UTF-8)' });
    await expect(preview.getByRole('alert')).toContainText('Line 1 should be a name');
    await preview.getByRole('combobox').selectOption({ label: 'Windows (1251)' });
    await expect(preview.getByRole('cell').first()).toHaveText('Ћ«п');
    expect(await playedSizes(page)).toEqual([]);
    await preview.getByRole('button', { name: 'Import' }).click();
    await expect(page.getByRole('heading', { name: 'Best Scores' })).toBeVisible();
    await expect(page.getByRole('row').filter({ hasText: 'Ћ«п' })).toContainText('96');
  });

  await test.step('quitting during an export leaves no file in the chosen folder', async () => {
    const folder = newFolder();
    // The writing never ends, as if the history were endless.
    await running.app.evaluate(() => {
      process.getBuiltinModule('node:timers/promises').setImmediate = () => new Promise(() => {});
    });
    await exportTo(running, join(folder, 'backup.jsonl'), /backup/);
    await expect(running.page.getByRole('progressbar', { name: 'Exporting…' })).toBeVisible();
    await expect.poll(() => fs.readdirSync(folder)).toHaveLength(1);
    await running.app.close();
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
