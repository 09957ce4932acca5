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
  const running = await launch({ timeZone });
  const { page } = running;
  const screen = page.getByRole('main');
  await chooseDaily(running, '2030-02-28T23:59');
  await expect.poll(() => drawnBoard(page)).toEqual(dailyBoard('2030-02-28'));
  await setDate(running, '2030-03-01T00:00');
  await expect.poll(() => drawnBoard(page)).toEqual(dailyBoard('2030-03-01'));
  await expect(screen).toContainText(RANKED);
  expect(await drawnBoard(page)).toEqual(dailyBoard('2030-03-01'));
  await expectAccessible(page);

  await shuffleAbout(page, 2);
  await page.keyboard.press('Escape');
  await chooseMenu(running, 'daily');
  await expect(page.getByRole('application')).toBeVisible();
  await expect(page.getByTestId('moves')).toHaveText('2');

  await winGame(page);
  await signTopTen(page, 'Ann');
  await chooseMenu(running, 'daily');
  await expect(screen).toContainText(PRACTICE);
  await expect(screen.getByText('Practice', { exact: true })).toBeVisible();

  await chooseDaily(running, '2030-03-02T00:30');
  await expect(screen).toContainText(RANKED);
  await shuffleAbout(page, 1);
  await chooseMenu(running, 'restart');
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(screen).toContainText(PRACTICE);
  await chooseMenu(running, 'newGame');
  await expect(screen).not.toContainText('Daily Puzzle');

  for (const day of ['2030-03-01', '2030-03-02']) {
    await chooseDaily(running, `${day}T23:30`);
    await expect.poll(() => drawnBoard(page)).toEqual(dailyBoard(day));
    await expect(screen).toContainText(PRACTICE);
  }
});

test('the calendar keeps a streak by the 3×3, and a missed day is practice', async ({ launch }) => {
  const running = await launch();
  const { app, page } = running;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const openCalendar = async () => {
    await chooseMenu(running, 'pause');
    await button('Daily Puzzle').click();
  };
  await setDate(running, '2030-03-02T12:00');
  await openCalendar();
  await expect(page.getByRole('definition')).toHaveText(['0 days', '0 days']);
  await expect(button(/March 3, 2030/)).toBeDisabled();
  await button('Today’s 3×3').click();
  await expect.poll(() => drawnBoard(page)).toEqual(dailyBoard('2030-03-02', 3));
  await expect(page.getByRole('main')).toContainText('Daily Puzzle, March 2, 2030');
  await winGame(page);
  await page.getByRole('dialog').getByRole('textbox').fill('Ann');
  await page.keyboard.press('Enter');
  await button('Share').click();
  await button('Copy').click();
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('Daily Puzzle, March 2, 2030.');

  await openCalendar();
  await page.getByRole('radio', { name: '3×3' }).check();
  await button(/March 1, 2030/).click();
  await expect(page.getByRole('main')).toContainText('a missed day does not mend a streak');
  expect(await drawnBoard(page)).toEqual(dailyBoard('2030-03-01', 3));
  await winGame(page);
  await button('Next').waitFor();
  await openCalendar();
  await expect(button(/March 1, 2030, Stars: \d of 3, Practice/)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(['1 day', '1 day']);
  await expect(page.getByRole('table', { name: 'Today' }).getByRole('rowheader')).toHaveText([/Ann/]);
  await expectAccessible(page);

  await setDate(running, '2030-03-03T00:00');
  await expect(button(/March 3, 2030/)).toHaveAttribute('aria-current', 'date');
  await expect(page.getByRole('table', { name: 'Today' })).toHaveCount(0);
});
