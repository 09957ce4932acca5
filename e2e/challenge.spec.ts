import { expect } from '@playwright/test';
import { challengeOf, withoutGhost } from '../shared/challenge/challenge.ts';
import { decodeChallenge, encodeChallenge } from '../shared/challenge/code.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { pasteText } from './support/paste.ts';
import { drawnBoard, pressMoves, shuffleAbout, winGame } from './support/play.ts';
import { seedHistory } from './support/seed-history.ts';
import { chooseMenu, choosePuzzle, clipboardText, menuItem, resizeWindow } from './support/window.ts';

const START = '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12';

function annsGame(log: string) {
  return challengeOf({ id: 'a', origin: 'custom', start: START, log }, 'Ann')!;
}

/** Stands in for the mail program. Returns the way to read the link that it was last given. */
async function catchMail({ app }: Running, installed: boolean): Promise<() => Promise<string>> {
  const caught = await app.evaluateHandle(({ shell }, works) => {
    const mail = { link: '' };
    shell.openExternal = (link) => {
      mail.link = link;
      return works ? Promise.resolve() : Promise.reject(new Error('No mail program'));
    };
    return mail;
  }, installed);
  return () => caught.evaluate(({ link }) => link);
}

function mangled(mail: string): string {
  const quoted = mail.replace(/\s+/g, ' ').replace(/.{1,40}(?: |$)|.{40}/g, '> > $&\r\n');
  return `Look at this!\r\n\r\nOn 25 Dec 2026, at 10:15, Ann wrote:\r\n${quoted}\r\n-- \r\nBob, +1 555 0100`;
}

test('a win is shared from one profile, and its ghost raced in another', async ({ launch }) => {
  test.slow();
  const ann = await launch();
  const sentLink = await catchMail(ann, true);
  await choosePuzzle(ann, '3×3');
  await expect(ann.page.locator('[data-tile]')).toHaveCount(8);
  expect((await menuItem(ann, 'share'))?.enabled).toBe(false);
  const board = await drawnBoard(ann.page);
  const moves = await winGame(ann.page);
  await ann.page.getByRole('dialog').getByRole('textbox').fill('Аня 🎉');
  await ann.page.keyboard.press('Enter');
  await ann.page.getByRole('button', { name: 'Share' }).click();
  await expect(ann.page.getByRole('button', { name: 'Copy' })).toBeFocused();
  expect(await sentLink()).toBe('');
  await ann.page.getByRole('button', { name: 'Mail…' }).click();
  await expect.poll(sentLink).toMatch(/^mailto:/);
  const link = await sentLink();
  const body = new URL(link).searchParams.get('body')!;
  expect(link.length).toBeLessThan(2000);
  expect(body).toContain(`I solved this 3×3 puzzle in ${moves.length} move`);
  await expectAccessible(ann.page);
  await ann.page.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(async () => (await clipboardText(ann)).split(/\r?\n/)).toEqual(body.split('\r\n'));
  await ann.app.close();

  const bob = await launch();
  const { page } = bob;
  const verdict = page.getByRole('dialog').getByRole('status');
  await pasteText(bob, mangled(body.replace(/(PZL15-.{9})./, '$1')));
  await expect(verdict).toContainText('code is damaged');
  await page.getByRole('textbox').fill(mangled(body));
  await expect(verdict).toContainText(`Аня 🎉 solved this board in ${moves.length} move`);
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  const ghost = page.getByRole('img', { name: /^Ghost/ });
  await expect(ghost).toHaveAccessibleName(/^Ghost: 0 of/);
  expect(await drawnBoard(page)).toEqual(board);
  await expectAccessible(page);
  await shuffleAbout(page, 2);
  await expect(ghost).toHaveAccessibleName(new RegExp(`^Ghost: ${moves.length} of`), { timeout: 60_000 });
  await pressMoves(page, moves);
  const results = page.getByRole('table', { name: 'Challenge results' });
  await expect(results.getByRole('columnheader')).toHaveText(['You', 'Аня 🎉']);
  await expect(results.getByRole('row', { name: 'Moves' }).getByRole('cell')).toHaveText([
    `${moves.length + 2}`,
    `${moves.length}`,
  ]);
  await expect(page.getByRole('main')).toContainText('Аня 🎉 wins this time.');
  await expectAccessible(page);
});

test('the ghost keeps to the game’s clock, through a pause, a relaunch and Restart', async ({ launch }) => {
  const first = await launch();
  await resizeWindow(first, 'smallest');
  const liveBoard = first.page.getByRole('application');
  const room = await liveBoard.boundingBox();
  await pasteText(first, encodeChallenge(annsGame('U0L300U3600000')));
  await first.page.getByRole('button', { name: 'Play', exact: true }).click();
  const firstGhost = first.page.getByRole('img', { name: /^Ghost/ });
  await expect(firstGhost).toHaveAccessibleName('Ghost: 0 of 3 moves');
  expect(await liveBoard.boundingBox()).toEqual(room);
  await pressMoves(first.page, 'U');
  await expect(firstGhost).toHaveAccessibleName('Ghost: 2 of 3 moves');
  await first.page.keyboard.press('Escape');
  await expect(firstGhost).toBeHidden();
  await first.app.close();

  const running = await launch({ profile: first.profile });
  const { page } = running;
  const ghost = page.getByRole('img', { name: /^Ghost/ });
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(ghost).toHaveAccessibleName('Ghost: 2 of 3 moves');
  await chooseMenu(running, 'restart');
  await expect(ghost).toHaveAccessibleName('Ghost: 0 of 3 moves');
  await pressMoves(page, 'ULU');
  await expect(page.getByRole('main')).toContainText('It is a tie by moves. You win by time.');
  await expect(page.getByRole('table', { name: 'Challenge results' })).toBeVisible();

  await chooseMenu(running, 'newGame');
  await expect(ghost).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('Ann');

  await test.step('the finished race keeps its rival’s result', async () => {
    await chooseMenu(running, 'progress');
    await page.getByRole('button', { name: 'Past games' }).click();
    await page.getByRole('row', { name: 'Game 1:' }).click();
    const replay = page.locator('replay-page');
    await expect(replay.getByRole('columnheader')).toHaveText(['You', 'Ann']);
    await expect(replay).toContainText('It is a tie by moves. You win by time.');
    await expectAccessible(page);
  });
});

test('results are shared by the clipboard', async ({ launch, newFolder }) => {
  const running = await launch({
    board: encodeChallenge(withoutGhost(annsGame('U0h0L400U1240'))),
    profile: seedHistory(newFolder(), [
      { name: 'Ann', moves: 4 },
      { name: 'Bob', moves: 6 },
    ]),
  });
  const { page } = running;

  await test.step('a challenge without a ghost shows its result, and Copy serves without a mail program', async () => {
    await expect(page.getByRole('main')).toContainText(
      'Ann solved this board in 3 moves and 00:01.64. The coach helped.',
    );
    await expect(page.getByRole('img', { name: /^Ghost/ })).toHaveCount(0);
    await pressMoves(page, 'ULU');
    await expect(page.getByRole('columnheader')).toHaveText(['You', 'with help: Ann']);

    await catchMail(running, false);
    await chooseMenu(running, 'share');
    await page.getByRole('button', { name: 'Mail…' }).click();
    await expect(page.getByRole('dialog')).toContainText('No mail program could be opened.');
    await page.getByRole('button', { name: 'Copy' }).press('Enter');
    await expect
      .poll(async () => decodeChallenge(await clipboardText(running)))
      .toMatchObject({ value: { moves: 3, helped: false, ghost: { length: 3 } } });
  });

  await test.step('a past win is shared under its own name, or another', async () => {
    const copied = async () => decodeChallenge(await clipboardText(running));
    const name = page.getByRole('textbox', { name: 'Your name' });
    const message = page.getByRole('textbox', { name: 'Message' });
    await chooseMenu(running, 'bestScores');
    await page.getByRole('button', { name: 'Actions for No. 2' }).click();
    await page.getByRole('menuitem', { name: 'Share…' }).click();
    await expect(name).toHaveValue('Bob');
    await expect(message).toBeHidden();
    await page.keyboard.press('Enter');
    await expect.poll(copied).toMatchObject({ value: { name: 'Bob', moves: 6 } });

    await page.getByRole('button', { name: 'Replay No. 1' }).click();
    await page.getByRole('button', { name: 'Share' }).click();
    await expect(name).toHaveValue('Ann');
    await name.fill('A'.repeat(25));
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('24');
    await expect(name).toBeFocused();
    await name.fill('Annie');
    await page.getByText('Show the message').click();
    expect(decodeChallenge(await message.inputValue())).toMatchObject({ value: { name: 'Annie' } });
    await name.press('Enter');
    await expect.poll(copied).toMatchObject({ value: { name: 'Annie', moves: 4 } });
  });
});
