import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { lockDatabase, queryDatabase, setDiskFull } from './support/disk.ts';
import { answerFileDialogs } from './support/file-dialogs.ts';
import { test } from './support/fixtures.ts';
import { electronPath, launchArguments, launchEnvironment } from './support/launch.ts';
import { drawnBoard, pressMoves, shuffleAbout, signTopTen, winGame } from './support/play.ts';
import {
  expectFrozenTopTen,
  frozenProfile,
  smallBoardProfile,
  storedText,
  topScores,
} from './support/profile.ts';
import { chooseMenu, choosePuzzle } from './support/window.ts';

const notices = (page) => page.getByRole('status', { name: 'Notices' });

test('a damaged profile is mended, and its notices do not block play', async ({ launch, newFolder }) => {
  const profile = frozenProfile(newFolder());
  const settings = storedText(profile, 'settings.json').replace('"zoomPercent": 100', '"zoomPercent": "big"');
  fs.writeFileSync(join(profile, 'settings.json'), settings);
  fs.writeFileSync(join(profile, 'leaderboard.json'), Buffer.alloc(900));
  fs.rmSync(join(profile, 'leaderboard.backup.json'));
  fs.truncateSync(join(profile, 'current-game.json'), 40);
  fs.appendFileSync(join(profile, 'history.jsonl'), '{"type":"game","id":"torn');

  const running = await launch({ profile });
  const { page } = running;
  await expect(notices(page).getByRole('button', { name: 'Dismiss' })).toHaveCount(3);
  const copies = fs.readdirSync(profile).filter((name) => name.includes('.damaged-'));
  expect(copies).toHaveLength(2);
  await expect(notices(page)).toContainText('Damaged lines in the old history file: 1.');
  for (const copy of copies) await expect(notices(page)).toContainText(copy);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await drawnBoard(page);
  await pressMoves(page, 'R');
  await expect(page.getByTestId('moves')).toHaveText('4');
  await expectFrozenTopTen(running);
});

async function winOnFullDisk(running, name) {
  await setDiskFull(running, true);
  await winGame(running.page);
  await signTopTen(running.page, name);
  await expect(notices(running.page)).toContainText('Results are not being saved. The disk is full.');
}

/** Presses a button that ends the app. The page may be gone before the click is confirmed. */
async function exitBy({ app }, button) {
  await button.waitFor();
  await Promise.all([once(app.process(), 'exit'), button.click().catch(() => undefined)]);
}

const storedGames = (profile) =>
  queryDatabase(
    profile,
    `SELECT outcome, players.name FROM games LEFT JOIN players ON players.id = player
     WHERE outcome <> 'score' ORDER BY number`,
  );

test('saving catches up with a full disk, Exit anyway leaves a win unsaved, and Try again saves it first', async ({
  launch,
  newFolder,
}) => {
  const running = await launch({ profile: smallBoardProfile(newFolder()) });
  const { page, profile } = running;
  await winOnFullDisk(running, 'Ada');
  await setDiskFull(running, false);
  await notices(page).getByText('Saving works again').waitFor();
  await expect(notices(page)).not.toContainText('not being saved');

  await page.keyboard.press('F2');
  await expect(page.getByTestId('moves')).toHaveText('0');
  await winOnFullDisk(running, 'Ada');
  await chooseMenu(running, 'exit');
  await exitBy(running, page.getByRole('button', { name: 'Exit anyway' }));
  const ada = { outcome: 'ranked', name: 'Ada' };
  expect(storedGames(profile)).toEqual([ada]);

  const second = await launch({ profile });
  await winOnFullDisk(second, 'Bob');
  await chooseMenu(second, 'exit');
  const question = second.page.getByRole('dialog', { name: '1 result is not saved' });
  await question.waitFor();
  await setDiskFull(second, false);
  await exitBy(second, question.getByRole('button', { name: 'Try again' }));
  expect(storedGames(profile)).toEqual([ada, { outcome: 'ranked', name: 'Bob' }]);
});

test('each unsaved win warns, and Exit offers to export them', async ({ launch, newFolder }) => {
  const running = await launch({ profile: smallBoardProfile(newFolder()) });
  const { page } = running;
  await winOnFullDisk(running, 'Ada');
  await notices(page).getByRole('button', { name: 'Dismiss' }).click();
  await page.keyboard.press('F2');
  await expect(page.getByTestId('moves')).toHaveText('0');
  await expect(notices(page)).toHaveText('');
  await winOnFullDisk(running, 'Bob');

  await chooseMenu(running, 'exit');
  const question = page.getByRole('dialog', { name: '2 results are not saved' });
  await expect(question).toBeVisible();
  await expectAccessible(page);
  // The disk is still full, so the question comes back.
  await question.getByRole('button', { name: 'Try again' }).click();
  const backup = join(newFolder(), 'rescued.jsonl');
  await answerFileDialogs(running, backup);
  await exitBy(running, question.getByRole('button', { name: 'Export…' }));
  expect(fs.readFileSync(backup, 'utf8')).toMatch(
    /"type":"game".*"name":"Ada".*\n.*"type":"game".*"name":"Bob"/,
  );
});

test('a lock at the start is waited for, and a win during a later one is saved with its name', async ({
  launch,
  newFolder,
}) => {
  const first = await launch({ profile: smallBoardProfile(newFolder()) });
  const { profile } = first;
  await first.page.evaluate(() => window.fifteen.addPlayer('Ada'));
  await shuffleAbout(first.page, 7);
  await first.app.close();

  let release = await lockDatabase(profile, 'reading');
  const left = await launch({ profile, waitsForBoard: false });
  await expect(left.page.getByRole('alert')).toContainText('Another program has the file open');
  await expectAccessible(left.page);
  await exitBy(left, left.page.getByRole('button', { name: 'Exit' }));
  const running = await launch({ profile, waitsForBoard: false });
  const { page } = running;
  await page.getByRole('heading', { name: 'Waiting for your games' }).waitFor();
  await release();
  await expect(page.getByTestId('moves')).toHaveText('7');
  await expect(notices(page)).toHaveText('');

  await page.keyboard.press('Escape');
  release = await lockDatabase(profile, 'writing');
  await winGame(page);
  await signTopTen(page, 'Bob');
  await expect(notices(page)).toContainText('Another program has the file open');
  await chooseMenu(running, 'exit');
  const question = page.getByRole('dialog', { name: '1 result is not saved' });
  await expect(question.getByRole('button')).toHaveText(['Try again', 'Exit anyway', 'Cancel']);
  await page.keyboard.press('Escape');
  await release();
  await notices(page).getByText('Saving works again').waitFor();
  expect(storedGames(profile)).toEqual([{ outcome: 'ranked', name: 'Bob' }]);
});

test('a profile folder that cannot be written is named in a box, with the cause', async ({ newFolder }) => {
  const profile = newFolder();
  // Permissions do not stop root, so a script that runs first refuses the lock and the writes as they would.
  const script = join(newFolder(), 'read-only.cjs');
  const boxFile = join(newFolder(), 'box.json');
  fs.writeFileSync(
    script,
    `const { app, dialog } = require('electron');
    const { writeFileSync } = require('node:fs');
    app.requestSingleInstanceLock = () => false;
    require('node:fs').writeFileSync = () => { throw Object.assign(new Error(), { code: 'EACCES' }); };
    dialog.showMessageBox = async (options) => writeFileSync(${JSON.stringify(boxFile)}, JSON.stringify(options));`,
  );
  // With no debugger, whose answers would race the exit.
  const app = spawn(electronPath(), ['-r', script, ...launchArguments({ profile })], {
    env: launchEnvironment(),
    stdio: 'ignore',
  });
  expect(await once(app, 'exit')).toEqual([1, null]);
  const { message, detail } = JSON.parse(fs.readFileSync(boxFile, 'utf8'));
  expect(message).toBe('Fifteen cannot start');
  expect(detail).toContain(profile);
  expect(detail).toContain('no permission for its data (EACCES)');
});

test('the files of a newer version are left as they are', async ({ launch, newFolder }) => {
  const profile = newFolder();
  const files = ['settings.json', 'leaderboard.json', 'current-game.json', 'history.jsonl'];
  const newer = '{"format":"fifteen-history","version":99,"future":true}\n';
  for (const name of files) fs.writeFileSync(join(profile, name), newer);

  const running = await launch({ profile });
  const { page } = running;
  await expect(notices(page)).toContainText('newer version of Fifteen');
  await choosePuzzle(running, '3×3');
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await winGame(page);
  await signTopTen(page, 'Ada');
  expect(await topScores(page, '3x3')).toMatchObject([{ name: 'Ada' }]);
  await page.keyboard.press('F2');
  await shuffleAbout(page, 1);
  await running.app.close();
  for (const name of files) expect(storedText(profile, name), name).toBe(newer);
  expect(fs.existsSync(join(profile, 'games.sqlite'))).toBe(false);
});
