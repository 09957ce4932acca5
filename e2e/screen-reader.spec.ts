import { expect } from '@playwright/test';
import { gapCell } from '../shared/puzzle/board.ts';
import { test } from './support/fixtures.ts';
import { humanSolution, pressMoves, tile } from './support/play.ts';

test.use({ isLean: false });

const spoken = (page) => page.locator('[aria-live]').first();

test('a ranked game is won and signed with the keyboard and spoken text alone', async ({ launch }) => {
  const { page } = await launch();
  const board = page.getByRole('application', { name: 'Puzzle board, 4 wide and 4 high' });
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleDescription(/B reads the board/);
  await expect(spoken(page)).toContainText('Put the tiles in order.');

  await page.keyboard.press('b');
  await expect(spoken(page)).toContainText('Row 4');
  const rows = [...(await spoken(page).textContent()).matchAll(/Row \d: ([^.]+)\./g)].map(
    ([, tiles]) => tiles,
  );
  const heard = {
    width: 4,
    height: 4,
    tiles: rows.flatMap((row) => row.split(', ').map((word) => (word === 'gap' ? 0 : Number(word)))),
  };

  for (const [index, row] of rows.entries()) {
    await page.keyboard.press('r');
    await expect(spoken(page)).toHaveText(`Row ${index + 1}: ${row}.`);
  }
  const place = (cell) => `row ${Math.floor(cell / 4) + 1}, column ${(cell % 4) + 1}`;
  await page.keyboard.type('12');
  await expect(spoken(page)).toContainText(`12, ${place(heard.tiles.indexOf(12))}`);
  await page.keyboard.type('0');
  await expect(spoken(page)).toHaveText(`Gap at ${place(gapCell(heard))}`);

  const [first, ...rest] = humanSolution(heard);
  await pressMoves(page, first);
  await expect(spoken(page)).toHaveText(/^\d+ (up|down|left|right)(, home)?$/);
  await pressMoves(page, rest);
  await expect(spoken(page)).toContainText(`Congratulations! ${rest.length + 1} moves`);

  await expect(
    page.getByRole('dialog', { name: 'No. 1 in the top 10!' }).getByRole('textbox', { name: 'Your name' }),
  ).toBeFocused();
  await page.keyboard.type('Louis');
  await page.keyboard.press('Enter');
  await expect(board).toBeFocused();
  const bestScores = page.getByRole('button', { name: 'Best Scores' });
  await page.keyboard.press('Tab');
  await expect(bestScores).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Louis/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(bestScores).toBeFocused();
});

test('the board suits other senses', async ({ launch }) => {
  const { page } = await launch({ board: '1 2 3/4 5 6/0 7 8' });
  await expect(spoken(page)).toContainText('Put the tiles in order.');

  await test.step('a burst of moves is spoken once, and a blocked key says so', async () => {
    await spoken(page).evaluate((region) => {
      window.said = [];
      new MutationObserver(() => window.said.push(region.textContent)).observe(region, { childList: true });
      for (const key of ['Down', 'Up', 'Down', 'Up', 'Down'])
        dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${key}` }));
    });
    await expect(spoken(page)).toHaveText('4 down');
    await pressMoves(page, 'R');
    await expect.poll(() => page.evaluate(() => window.said)).toEqual(['4 down', 'No tile can move right']);
  });

  await test.step('a contrast theme outlines the tiles, and reduced motion stills them', async () => {
    await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
    await expect(tile(page, 1)).toHaveCSS('transition-duration', /^0s/);
    const face = await tile(page, 1).evaluate((each) => {
      const { borderTopColor, borderTopWidth, color } = getComputedStyle(each.firstElementChild);
      return { outlinedInText: borderTopColor === color, borderTopWidth };
    });
    expect(face).toEqual({ outlinedInText: true, borderTopWidth: '2px' });
  });
});
