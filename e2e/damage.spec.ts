import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, pressMoves, shuffleAbout, signTopTen, winGame } from './support/play.ts';
import { frozenProfile, smallBoardProfile, storedText, topScores } from './support/profile.ts';
import { chooseMenu } from './support/window.ts';

const notices = (page) => page.getByRole('status', { name: 'Notices' });

async function expectFrozenTopTen(running) {
  await chooseMenu(running, 'bestScores');
  await expect(running.page.getByRole('row').filter({ hasText: /Олена|Max|Ганна|Removed/ })).toHaveText([
    /Олена/,
    /Max 🙂/,
    /Ганна/,
  ]);
}

test('the frozen profile opens whole', async ({ launch, newFolder }) => {
  const running = await launch({ profile: frozenProfile(newFolder()) });
  const { page } = running;
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByTestId('moves')).toHaveText('3');
  await expect(page.getByTestId('time')).toHaveText('00:02');
  await expectFrozenTopTen(running);
  await expect(notices(page)).toHaveText('');
});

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
  await expect(notices(page).getByRole('button', { name: 'Dismiss' })).toHaveCount(4);
  const copies = fs.readdirSync(profile).filter((name) => name.includes('.damaged-'));
  expect(copies).toHaveLength(4);
  for (const copy of copies) await expect(notices(page)).toContainText(copy);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await drawnBoard(page);
  await pressMoves(page, 'R');
  await expect(page.getByTestId('moves')).toHaveText('4');
  await expectFrozenTopTen(running);
});

test('play goes on while the disk refuses results, and saving catches up', async ({ launch, newFolder }) => {
  const profile = smallBoardProfile(newFolder());
  const { page, app } = await launch({ profile });
  // A folder in the file's place refuses every user, where permissions do not stop root.
  fs.mkdirSync(join(profile, 'history.jsonl'));
  await winGame(page);
  await signTopTen(page, 'Ada');
  await expect(notices(page)).toContainText('Results are not being saved');

  fs.rmdirSync(join(profile, 'history.jsonl'));
  await notices(page).getByText('Saving works again').waitFor();
  await expect(notices(page)).not.toContainText('not being saved');
  await app.close();
  expect(storedText(profile, 'history.jsonl')).toMatch(/"outcome":"ranked"[^]*"name":"Ada"/);
});

test('the files of a newer version are left as they are', async ({ launch, newFolder }) => {
  const profile = newFolder();
  const files = ['settings.json', 'leaderboard.json', 'current-game.json', 'history.jsonl'];
  const newer = '{"format":"fifteen-history","version":2,"future":true}\n';
  for (const name of files) fs.writeFileSync(join(profile, name), newer);

  const running = await launch({ profile });
  const { page } = running;
  await expect(notices(page)).toContainText('newer version of Fifteen');
  await chooseMenu(running, 'size3');
  await expect(page.locator('[data-tile]')).toHaveCount(8);
  await winGame(page);
  await signTopTen(page, 'Ada');
  await page.keyboard.press('F2');
  await shuffleAbout(page, 1);
  await running.app.close();
  for (const name of files) expect(storedText(profile, name), name).toBe(newer);

  const again = await launch({ profile });
  await expect(again.page.getByTestId('moves')).toHaveText('1');
  expect(await topScores(again.page, '3x3')).toMatchObject([{ name: 'Ada' }]);
});
