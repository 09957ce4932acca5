import { mkdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, type Page } from '@playwright/test';
import { Resvg } from '@resvg/resvg-js';
import { BUILT_IN_PICTURES, MAX_FILE_BYTES } from '../shared/pictures.ts';
import { expectAccessible } from './support/accessibility.ts';
import { queryDatabase, setDiskFull } from './support/disk.ts';
import { test } from './support/fixtures.ts';
import type { Running } from './support/launch.ts';
import {
  coloursOn,
  dropFile,
  dropPhoto,
  ORIENTED,
  pictureAddress,
  playWithPhoto,
  quartersOf,
  sample,
  samplePath,
} from './support/pictures.ts';
import { pressMoves, tile } from './support/play.ts';
import { profileWith, storedPhotos } from './support/profile.ts';
import { chooseMenu, choosePuzzle, giveBoard, reloadWindow } from './support/window.ts';

/** One move, Left, from solved. */
const TWO_BY_TWO = '1 2/0 3';
const FORMATS = [
  '.jpg',
  '-progressive.jpg',
  '.png',
  '.gif',
  '.avif',
  '-422.avif',
  '.webp',
  '-lossless.webp',
  '-alpha.webp',
];

/** The first three quarters under each EXIF orientation, from 1 to 8. */
const UPRIGHT = [
  'red green blue',
  'green red yellow',
  'yellow blue green',
  'blue yellow red',
  'red blue green',
  'blue red yellow',
  'yellow green blue',
  'green yellow red',
];

const notices = (page: Page) => page.locator('notice-list');
const goal = (page: Page) => page.getByRole('img', { name: /^The finished picture/ });
const number = (page: Page) => tile(page, 1).getByText('1');

function write(folder: string, name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function drawing(width: number, height: number, shapes: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}

/** Of tile 1, tile 2, the gap and tile 3, as TWO_BY_TWO lays them out. */
function cellColours(running: Running) {
  const points = [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => [x, y] as const));
  return coloursOn(running, running.page.locator('.play-area .cells'), points);
}

test('the look of the tiles is chosen', async ({ launch }) => {
  const running = await launch();
  const { page } = running;

  await test.step('a built-in picture is chosen by keyboard, with numbers on request, and is kept', async () => {
    await chooseMenu(running, 'newPuzzle');
    await page.getByRole('radio', { name: 'Numbers' }).focus();
    for (let step = 0; step <= BUILT_IN_PICTURES.indexOf('reef'); step++)
      await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('radio', { name: 'Reef' })).toBeChecked();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(goal(page)).toHaveAccessibleName('The finished picture: Reef');
    await expect(number(page)).toBeHidden();

    const large = page.locator('large-goal .board');
    await goal(page).click();
    expect(await large.boundingBox()).toEqual(await page.locator('.play-area .board').boundingBox());
    await page.getByRole('checkbox', { name: 'Numbers on the picture' }).check();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(large).toBeHidden();
    await expect(number(page)).toBeVisible();
    await page.keyboard.press('Control+p');
    await expect(large).toBeVisible();
    await pressMoves(page, 'UD');
    await expect(large).toBeHidden();

    await reloadWindow(running);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(goal(page)).toHaveAccessibleName('The finished picture: Reef');
    await chooseMenu(running, 'newPuzzle');
    await page.getByRole('radio', { name: 'Numbers' }).check();
    await page.keyboard.press('Enter');
    await expect(goal(page)).toBeHidden();
    expect(await pictureAddress(page)).toBe('');
  });

  await test.step('Settings offers tile sets and one colouring at a time', async () => {
    const board = page.locator('.play-area .board');
    await chooseMenu(running, 'settings');
    await page.getByRole('radio', { name: 'Ivory' }).press('ArrowLeft');
    await page.getByLabel('Colours').selectOption('Rows');
    await page.keyboard.press('Escape');
    await expect(board).toHaveAttribute('data-set', 'wood');
    await expect(board).toHaveAttribute('data-colours', 'rows');
  });
});

test('every format shows upright, cropped and on a ground, and a win completes it', async ({
  launch,
  newFolder,
}) => {
  test.slow();
  const running = await launch({ board: TWO_BY_TWO });
  const { page } = running;
  const folder = newFolder();
  await page.emulateMedia({ colorScheme: 'dark' });

  /** Puts a photo on the tiles of TWO_BY_TWO. */
  const show = async (path: string) => {
    await playWithPhoto(running, path);
    await giveBoard(running, TWO_BY_TWO);
  };

  await test.step('each format is read, and turned once in each of the eight orientations', async () => {
    const photos = [
      ...FORMATS.map((format) => ({
        name: `misnamed${format}.bin`,
        bytes: sample(`quarters${format}`),
        turn: 0,
      })),
      ...Object.entries(ORIENTED).flatMap(([format, oriented]) =>
        UPRIGHT.map((_, turn) => ({
          name: `orientation-${turn + 1}.${format}`,
          bytes: oriented(turn + 1),
          turn,
        })),
      ),
    ];
    for (const { name, bytes, turn } of photos) {
      const { aspect, colours } = await quartersOf(await dropPhoto(page, write(folder, name, bytes)));
      expect(colours.slice(0, 3).join(' '), name).toBe(UPRIGHT[turn]);
      expect(aspect, name).toBeCloseTo(turn < 4 ? 96 / 64 : 64 / 96);
    }
  });

  await show(samplePath('quarters-turned.avif'));
  expect(await cellColours(running)).toEqual(['blue', 'red', 'black', 'yellow']);

  // Squeezed to fit, the red ends would show.
  const ends = '<path d="M0 0h200v200H0zM400 0h200v200H400z" fill="red"/>';
  await show(write(folder, 'wide.png', drawing(600, 200, `${ends}<path d="M200 0h100v100H200z"/>`)));
  expect(await cellColours(running)).toEqual(['black', 'white', 'black', 'white']);
  expect(await coloursOn(running, goal(page), [[0.2, 0.2]])).toEqual(['black']);

  await show(samplePath('quarters.png'));
  await pressMoves(page, 'L');
  await expect.poll(() => cellColours(running)).toEqual(['red', 'green', 'blue', 'yellow']);
  const seam = () => coloursOn(running, page.locator('.play-area .cells'), [[0.495, 0.25]]);
  await expect.poll(seam).toEqual(['red']);
});

test('a photo on the tiles', async ({ launch, newFolder }) => {
  const running = await launch({ board: TWO_BY_TWO });
  const { page } = running;

  await test.step('numbers come on while tiles look alike, and the large picture says so', async () => {
    await chooseMenu(running, 'album');
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Add photos…' }).press('Enter');
    await (await chooser).setFiles(samplePath('quarters.png'));
    await expect(notices(page)).toContainText('Your picture is in the album.');
    await choosePuzzle(running, 'Photo 1');
    await giveBoard(running, TWO_BY_TWO);
    await expect(goal(page)).toBeVisible();
    await expect(number(page)).toBeHidden();

    await choosePuzzle(running, '4×4');
    await expect(number(page)).toBeVisible();
    await goal(page).click();
    await expect(page.getByText(/look alike/)).toBeVisible();
  });

  await test.step('a hint on a picture is one arrow, and a click on it moves the tile', async () => {
    await giveBoard(running, TWO_BY_TWO);
    const seam = (number: number) => tile(page, number).evaluate((piece) => getComputedStyle(piece).padding);
    expect(await seam(1), 'a piece in its place has no seam').toBe('0px');
    expect(await seam(3)).not.toBe('0px');
    await chooseMenu(running, 'hint');
    await expect(tile(page, 3)).toHaveAttribute('data-hint', 'L');
    await expect(tile(page, 3).getByText('3')).toBeHidden();
    const badge = [0.05, 0.56] as const;
    expect(await coloursOn(running, tile(page, 3), [badge, [0.6, 0.5]])).toEqual(['white', 'blue']);
    const { x, y, width, height } = await tile(page, 3).boundingBox();
    await page.mouse.click(x + width * badge[0], y + height * badge[1]);
    await expect(page.locator('.play-area .board.won')).toBeVisible();
  });

  await test.step('a file that cannot be used is named with its cause, and changes nothing', async () => {
    await giveBoard(running, TWO_BY_TWO);
    const folder = newFolder();
    const address = await pictureAddress(page);
    const copy = await storedPhotos(page);

    const vast = sample('quarters.png').fill(0x10, 16, 24);
    const heavy = write(folder, 'heavy.jpg', sample('quarters.jpg'));
    truncateSync(heavy, MAX_FILE_BYTES + 1);
    mkdirSync(join(folder, 'holiday'));
    const refusals = [
      [write(folder, 'iphone.jpg', sample('quarters.heic')), '“iphone.jpg” is a HEIC picture'],
      [write(folder, 'empty.png', ''), '“empty.png” is empty'],
      [
        write(folder, 'a&amp;b.png', 'Dear all'),
        '“a&amp;b.png” is not a JPEG, PNG, WebP, GIF or AVIF picture',
      ],
      [write(folder, 'vast.png', vast), '“vast.png” has more than 120 megapixels'],
      [heavy, '“heavy.jpg” is larger than 100 MB'],
      [join(folder, 'holiday'), '“holiday” is a folder'],
      [
        samplePath('quarters-422-constant-luminance.avif'),
        '“quarters-422-constant-luminance.avif” could not be read. Save it as JPEG',
      ],
      ...FORMATS.map((format) => [
        write(folder, `cut${format}`, sample(`quarters${format}`).subarray(0, -25)),
        `“cut${format}” ${format.endsWith('.avif') ? 'could not be read' : 'is damaged or cut short'}`,
      ]),
    ];
    for (const [path, message] of refusals) {
      await dropFile(page, path);
      await expect(notices(page)).toContainText(message);
    }
    expect(await storedPhotos(page)).toEqual(copy);

    await setDiskFull(running, true);
    await dropFile(page, write(folder, 'new.png', drawing(90, 60, '<path d="M0 0h45v30H0z"/>')));
    await expect(notices(page)).toContainText('A copy of “new.png” could not be saved');
    await setDiskFull(running, false);
    expect(await pictureAddress(page)).toBe(address);
    await pressMoves(page, 'D');
    await expect(page.getByTestId('moves')).toHaveText('1');
  });
});

test('a small copy outlives the original; without it, or with an unknown drawing, the tiles show numbers', async ({
  launch,
  newFolder,
}) => {
  const profile = profileWith(newFolder(), { picture: 'volcano' });
  const first = await launch({ profile, board: TWO_BY_TWO });
  await expect(notices(first.page)).toContainText('not part of this version');
  const original = write(
    newFolder(),
    'large.png',
    drawing(3600, 2400, '<path d="M0 0h1800v1200H0z" fill="red"/>'),
  );
  await playWithPhoto(first, original);
  const copySize = await first.app.evaluate(
    ({ nativeImage }, jpeg) => nativeImage.createFromDataURL(`data:image/jpeg;base64,${jpeg}`).getSize(),
    (await storedPhotos(first.page))[0].toString('base64'),
  );
  expect(copySize).toEqual({ width: 2400, height: 1600 });
  await first.app.close();
  rmSync(original);

  const second = await launch({ profile });
  await expect(goal(second.page)).toBeVisible();
  expect(await coloursOn(second, goal(second.page), [[0.2, 0.2]])).toEqual(['red']);

  queryDatabase(profile, 'UPDATE photos SET jpeg = substr(jpeg, 1, 2000)');
  await reloadWindow(second);
  await expect(notices(second.page)).toContainText('Your photo is no longer in the album, or is damaged');
  await chooseMenu(second, 'newPuzzle');
  await expect(second.page.getByRole('radio', { name: 'Numbers' })).toBeChecked();
});
