import { expect } from '@playwright/test';
import { dailyBoard } from '../shared/puzzle/daily.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { drawnBoard, shuffleAbout, signTopTen, winGame } from './support/play.ts';
import { chooseMenu } from './support/window.ts';

const RANKED = 'Only your first attempt is ranked.';
const PRACTICE = 'This is practice: only your first attempt';

/** Sets the window's date, by its own time zone. The game's clock does not depend on it. */
async function setDate(running: Running, localTime: string): Promise<void> {
  await running.page.evaluate((now) => {
    globalThis.Date = new Proxy(Date, {
      construct: (target, given) => Reflect.construct(target, given.length > 0 ? given : [now]),
    });
  }, localTime);
}

async function chooseDaily(running: Running, localTime: string): Promise<void> {
  await setDate(running, localTime);
  await chooseMenu(running, 'daily');
}

test('the Daily Puzzle is ranked once for each local date', async ({ launch }) => {
  // Far from Greenwich, where the local date and the universal one differ.
  const timeZone = 'Pacific/Auckland';
  const first = await launch({ timeZone });
  const screen = first.page.getByRole('main');
  await chooseDaily(first, '2030-02-28T23:59');
  await expect.poll(() => drawnBoard(first.page)).toEqual(dailyBoard('2030-02-28'));
  await setDate(first, '2030-03-01T00:00');
  await expect.poll(() => drawnBoard(first.page)).toEqual(dailyBoard('2030-03-01'));
  await expect(screen).toContainText(RANKED);
  expect(await drawnBoard(first.page)).toEqual(dailyBoard('2030-03-01'));
  await expectAccessible(first.page);

  await shuffleAbout(first.page, 2);
  await first.page.keyboard.press('Escape');
  await chooseMenu(first, 'daily');
  await expect(first.page.getByRole('application')).toBeVisible();
  await expect(first.page.getByTestId('moves')).toHaveText('2');

  await winGame(first.page);
  await signTopTen(first.page, 'Ann');
  await chooseMenu(first, 'daily');
  await expect(screen).toContainText(PRACTICE);
  await expect(screen.getByText('Practice', { exact: true })).toBeVisible();

  await chooseDaily(first, '2030-03-02T00:30');
  await expect(screen).toContainText(RANKED);
  await shuffleAbout(first.page, 1);
  await chooseMenu(first, 'restart');
  await first.page.getByRole('button', { name: 'Leave' }).click();
  await expect(screen).toContainText(PRACTICE);
  await chooseMenu(first, 'newGame');
  await expect(screen).not.toContainText('Daily Puzzle');
  await first.app.close();

  const second = await launch({ timeZone, profile: first.profile });
  for (const day of ['2030-03-01', '2030-03-02']) {
    await chooseDaily(second, `${day}T23:30`);
    await expect.poll(() => drawnBoard(second.page)).toEqual(dailyBoard(day));
    await expect(second.page.getByRole('main')).toContainText(PRACTICE);
  }
});
