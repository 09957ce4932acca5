import { expect, type Page } from '@playwright/test';
import type { CommandId } from '../shared/commands.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import { rushMoves } from './support/past-games.ts';
import { drawnBoard, humanSolution, openBestScores, shuffleAbout } from './support/play.ts';
import { smallBoardProfile, topScores } from './support/profile.ts';
import { chooseMenu, giveBoard } from './support/window.ts';

const dialogs = (page: Page) => page.locator('dialog[open]');

/** The window takes them all before it has drawn the first. */
async function chooseAtOnce({ app }: Running, ...commands: CommandId[]) {
  await app.evaluate(({ Menu }, ids) => {
    for (const id of ids) Menu.getApplicationMenu()?.getMenuItemById(id)?.click();
  }, commands);
}

async function closeTheOnlyDialog(page: Page, name: string | RegExp) {
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await expect(dialogs(page)).toHaveCount(1);
  await page.keyboard.press('Escape');
}

test('dialogs take turns', async ({ launch, newFolder }) => {
  const running = await launch({ profile: smallBoardProfile(newFolder()) });
  const { app, page } = running;

  await test.step('a dialog never opens over another', async () => {
    await chooseAtOnce(running, 'newPuzzle', 'newPuzzle');
    await closeTheOnlyDialog(page, /puzzle/i);
    await expect(dialogs(page)).toHaveCount(0);

    await giveBoard(running, '1 2 3/4 0 6/7 5 8');
    await shuffleAbout(page, 6);
    await chooseMenu(running, 'openBoard');
    await expect(dialogs(page)).toHaveCount(1);
    await app.evaluate((electron) => {
      for (const board of ['1 2/0 3', '1 0/3 2']) electron.app.emit('second-instance', {}, [], '', { board });
    });
    await closeTheOnlyDialog(page, /board/i);
    await closeTheOnlyDialog(page, /game/i);
    await closeTheOnlyDialog(page, /game/i);
    await expect(page.locator('.play-area .board')).not.toHaveClass(/concealed/);

    await chooseMenu(running, 'newGame');
    await expect(page.getByTestId('moves')).toHaveText('0');

    // Open Board gets in before the name dialog, which then waits its turn.
    await page.evaluate(() =>
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.result')) return;
        observer.disconnect();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'o', ctrlKey: true }));
      }).observe(document.body, { childList: true, subtree: true }),
    );
    await page.clock.install();
    await rushMoves(running, humanSolution(await drawnBoard(page)));
    await expect(page.getByRole('dialog', { name: /board/i })).toBeVisible();
    await expect(page.locator('.result [data-stars]')).toBeAttached();
    // Past the moment at which the name is asked for.
    await page.clock.runFor(1000);
    await closeTheOnlyDialog(page, /board/i);
    await closeTheOnlyDialog(page, /top 10/);
  });

  await test.step("an import's answer waits for a dialog that the page opened meanwhile", async () => {
    await openBestScores(page);
    await app.evaluate(({ dialog }, missing) => {
      dialog.showOpenDialog = () =>
        new Promise(
          (resolve) => (globalThis.pickFile = () => resolve({ canceled: false, filePaths: [missing] })),
        );
    }, `${newFolder()}/missing.txt`);
    await chooseMenu(running, 'import');
    await expect.poll(() => app.evaluate(() => typeof globalThis.pickFile)).toBe('function');
    await page.getByRole('button', { name: 'Actions for No. 1', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Rename…' }).click();
    await app.evaluate(() => globalThis.pickFile());
    // Answers come in order, so the page has the file by this one. A second later it has asked for the
    // refusal or, on a slow disk, for a progress bar.
    await topScores(page, '3x3');
    await page.clock.runFor(1000);
    await closeTheOnlyDialog(page, /rename/i);
    await expect(dialogs(page)).toContainText('missing.txt');
  });
});
