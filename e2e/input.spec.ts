import { expect } from '@playwright/test';
import { formatBoard } from '../shared/puzzle/notation.ts';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';
import { drawnBoard, pressMoves, shuffleAbout, tile } from './support/play.ts';
import { chooseMenu, giveBoard } from './support/window.ts';

test.use({ isLean: false });

const NEARLY = '1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12';
const drawn = async (page) => formatBoard(await drawnBoard(page));

async function centre(page, number) {
  await drawnBoard(page);
  const { x, y, width, height } = await tile(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2, cell: width };
}

async function drag(page, number, across, down) {
  const { x, y, cell } = await centre(page, number);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across * cell, y + down * cell, { steps: 5 });
  await page.mouse.up();
}

test('keys and the pointer move tiles', async ({ launch }) => {
  const running = await launch({ board: NEARLY });
  const { page } = running;
  const input = await page.context().newCDPSession(page);

  await test.step('keys 5 ms apart win in 3 moves, and a further key changes nothing', async () => {
    await pressMoves(page, 'ULUR', 5);
    await page.keyboard.press('Control+z');
    expect(await drawn(page)).toBe('1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0');
    await expect(page.getByTestId('moves')).toHaveText('3');
  });

  await test.step('WASD works in a Cyrillic layout, and undo and redo are moves', async () => {
    await giveBoard(running, NEARLY);
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ц', code: 'KeyW' });
    const up = '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12';
    expect(await drawn(page)).toBe(up);
    await page.keyboard.press('Control+z');
    expect(await drawn(page)).toBe(NEARLY);
    await page.keyboard.press('Control+y');
    for (const key of 'dswa') await page.keyboard.press(key);
    expect(await drawn(page)).toBe(up);
    await expect(page.getByTestId('moves')).toHaveText('7');
  });

  await test.step('a tile slides by click, drag and touch, and pushes a whole run', async () => {
    await giveBoard(running, NEARLY);
    await tile(page, 5).click();
    expect(await drawn(page)).toBe('1 2 3 4/0 5 6 8/9 10 7 11/13 14 15 12');
    await expect(page.getByTestId('moves')).toHaveText('2');

    await drag(page, 5, 1, 0);
    await expect(page.getByTestId('moves')).toHaveText('2');
    await drag(page, 6, -0.8, 0);
    expect(await drawn(page)).toBe(NEARLY);

    const { x, y, cell } = await centre(page, 8);
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByTestId('moves')).toHaveText('5');

    // Each click lands while the tile of the one before is still on its way.
    for (const offset of [1, 0, 1, 0, 1]) await page.mouse.click(x - offset * cell, y);
    expect(await drawn(page)).toBe(NEARLY);
    await tile(page, 3).dispatchEvent('click');
    await expect(page.getByTestId('moves')).toHaveText('11');
  });

  await test.step('a tile that cannot move flashes, costs no move, and never strobes under a held key', async () => {
    await giveBoard(running, '1 2 3/4 5 6/0 7 8');
    await page.evaluate(() => {
      window.flashes = [];
      const animate = Reflect.get(Element.prototype, 'animate');
      Element.prototype.animate = function (...args) {
        window.flashes.push({ tile: this.parentElement.dataset.tile, at: document.timeline.currentTime });
        return animate.apply(this, args);
      };
    });
    await tile(page, 2).click();
    expect(await page.evaluate(() => window.flashes.splice(0))).toMatchObject([{ tile: '2' }]);

    await pressMoves(page, 'U'.repeat(50), 25);
    const times = await page.evaluate(() => window.flashes.map(({ at }) => at));
    expect(times.length).toBeGreaterThan(1);
    for (let flash = 1; flash < times.length; flash++)
      expect(times[flash] - times[flash - 1]).toBeGreaterThan(1000 / 3);
    await expect(page.getByTestId('moves')).toHaveText('0');
  });

  await test.step('Settings hides the clock of an ordinary game', async () => {
    await chooseMenu(running, 'newGame');
    await expect(page.locator('[data-tile]')).toHaveCount(15);
    await chooseMenu(running, 'settings');
    await page.getByLabel('Hide the clock until the win').check();
    await page.keyboard.press('Escape');
    await shuffleAbout(page, 1);
    await expect(page.getByTestId('moves')).toHaveText('1');
    await expect(page.getByTestId('time')).not.toHaveText(/\d/);
  });

  await test.step('keys can be set, a clash is refused by name, and Ctrl+R restarts', async () => {
    await giveBoard(running, '1 2 3/4 0 5/7 8 6');
    await chooseMenu(running, 'settings');
    await page.getByRole('button', { name: 'Left A', exact: true }).click();
    await page.keyboard.press('h');
    await expect(page.getByRole('alert')).toContainText('H is taken by “Hint”');
    await page.keyboard.press('w');
    await expect(page.getByRole('alert')).toContainText('W is taken by “Up”');
    await page.keyboard.press('j');
    await expect(page.getByRole('button', { name: 'Left J', exact: true })).toBeFocused();
    await chooseMenu(running, 'howToPlay');
    await expect(page.locator('.key-cluster').last()).toHaveText('WJSD');
    await page.keyboard.press('Escape');
    await page.keyboard.press('a');
    await page.keyboard.press('j');
    expect(await drawn(page)).toBe('1 2 3/4 5 0/7 8 6');
    await expect(page.getByTestId('moves')).toHaveText('1');
    await page.keyboard.press('Control+r');
    await expect(page.getByTestId('moves')).toHaveText('0');
  });

  await test.step('keys of the number pad can be chosen, and slide in games and drills with NumLock on or off', async () => {
    await giveBoard(running, NEARLY);
    const press = (key, code) => input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await chooseMenu(running, 'settings');
    await page.locator('#key-L').click();
    await press('4', 'Digit4');
    await expect(page.getByRole('alert')).toContainText('4 is taken');
    await press('NumLock', 'NumLock');
    await press('4', 'Numpad4');
    await expect(page.locator('#key-L')).toHaveText('Num 4');
    await page.locator('#key-R').click();
    await press('ArrowLeft', 'Numpad4');
    await expect(page.getByRole('alert')).toContainText('Num 4 is taken by “Left”');
    await press('End', 'Numpad1');
    await expect(page.locator('#key-R')).toHaveText('Num 1');
    await page.keyboard.press('Escape');

    await press('4', 'Numpad4');
    expect(await drawn(page)).toBe('1 2 3 4/5 6 8 0/9 10 7 11/13 14 15 12');
    await press('End', 'Numpad1');
    await press('ArrowLeft', 'Numpad4');
    await press('1', 'Numpad1');
    expect(await drawn(page)).toBe(NEARLY);
    await expect(page.getByTestId('moves')).toHaveText('4');
    await press('4', 'Digit4');
    await expect(page.getByText('4, row 1, column 4').first()).toBeAttached();

    await chooseMenu(running, 'learn');
    await page.getByRole('button', { name: /Chapter 2/ }).click();
    await expect(page.locator('drill-screen [data-hint]')).toHaveCount(1);
    const moves = page.locator('drill-screen').getByTestId('moves');
    await press('1', 'Numpad1');
    await expect(moves).toHaveText('1');
    await press('End', 'Numpad1');
    await expect(moves).toHaveText('2');
  });
});

test('speed play is off until Settings turns it on, and is remembered', async ({ launch }) => {
  const first = await launch();
  await chooseMenu(first, 'settings');
  for (const name of ['Hover control', 'Inverted arrow keys', 'Timer in hundredths']) {
    await expect(first.page.getByLabel(name)).not.toBeChecked();
    await first.page.getByLabel(name).check();
  }
  await first.page.getByLabel('Colours').selectOption('Fringe');
  await first.page.getByLabel('Animation').selectOption('None');
  await expectAccessible(first.page);
  await first.app.close();

  const { page } = await launch({ profile: first.profile, board: NEARLY });
  await expect(page.getByTestId('time')).toHaveText('00:00.00');
  await expect(tile(page, 1)).toHaveCSS('transition-duration', /^0s/);
  const colour = (number) =>
    tile(page, number).evaluate((each) => getComputedStyle(each.firstElementChild).backgroundColor);
  const colours = await Promise.all([1, 4, 13, 6, 8, 14, 11, 12, 15].map(colour));
  expect(colours.map((each) => colours.indexOf(each))).toEqual([0, 0, 0, 3, 3, 3, 6, 6, 6]);
  await expectAccessible(page);

  await expect(page.getByRole('application')).toHaveAccessibleDescription(/Arrow keys move the gap/);
  await page.keyboard.press('ArrowLeft');
  expect(await drawn(page)).toBe('1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12');

  // The pointer takes hold only on the gap, and Ctrl lets go of it.
  const corner = await centre(page, 1);
  const beside = await centre(page, 5);
  const far = await centre(page, 13);
  const gap = { x: beside.x + beside.cell, y: beside.y };
  await page.mouse.move(corner.x, corner.y);
  await page.mouse.move(gap.x, gap.y);
  await page.keyboard.down('Control');
  await page.mouse.move(beside.x, beside.y);
  await page.keyboard.up('Control');
  await page.mouse.move(far.x, far.y);
  await expect(page.getByTestId('moves')).toHaveText('1');
  await page.mouse.move(gap.x, gap.y);
  await page.mouse.move(far.x, far.y);
  await expect(page.getByTestId('moves')).toHaveText('4');
  expect((await drawnBoard(page)).tiles.indexOf(0)).toBe(12);
});
