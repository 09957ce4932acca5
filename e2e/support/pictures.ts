import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, type Locator, type Page } from '@playwright/test';
import { PROJECT, type Running } from './launch.ts';
import { choosePuzzle } from './window.ts';

/** Each sample is 96×64: red and green above, blue and yellow below. */
export function samplePath(name: string): string {
  return join(PROJECT, 'e2e/fixtures/pictures', name);
}

export function sample(name: string): Buffer {
  return readFileSync(samplePath(name));
}

function exif(orientation: number): Buffer {
  const hex = `4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.from(hex.replaceAll(' ', ''), 'hex');
}

/** Samples by format, marked with an EXIF orientation. A phone that is held upright writes 6. */
export const ORIENTED = {
  jpg(orientation: number): Buffer {
    const jpeg = sample('quarters.jpg');
    const marker = Buffer.from('ffe10022457869660000', 'hex');
    return Buffer.concat([jpeg.subarray(0, 2), marker, exif(orientation), jpeg.subarray(2)]);
  },
  png(orientation: number): Buffer {
    const png = sample('quarters.png');
    const headerEnd = 33;
    const chunk = Buffer.concat([Buffer.from('\0\0\0\x1aeXIf'), exif(orientation), Buffer.alloc(4)]);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return Buffer.concat([png.subarray(0, headerEnd), chunk, png.subarray(headerEnd)]);
  },
  webp(orientation: number): Buffer {
    const webp = Buffer.concat([
      sample('quarters-alpha.webp'),
      Buffer.from('EXIF\x1a\0\0\0'),
      exif(orientation),
    ]);
    const flagsAt = 20;
    const hasExif = 8;
    webp[flagsAt] |= hasExif;
    webp.writeUInt32LE(webp.length - 8, 4);
    return webp;
  },
};

/** Drags a file or a folder in from outside the window. */
export async function dropFile(page: Page, path: string): Promise<void> {
  const protocol = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await protocol.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await protocol.detach();
}

/** Empty while the tiles show numbers or wait for a picture. Each newly loaded picture has a new address. */
export function pictureAddress(page: Page): Promise<string> {
  return page
    .locator('.play-area .board')
    .evaluate((board) => getComputedStyle(board).getPropertyValue('--picture'));
}

/** Drops a photo, and waits until the album shows it. The answer is its card. */
export async function dropPhoto(page: Page, path: string): Promise<Locator> {
  const card = page.locator('[data-photo]:focus');
  await page.locator('app-shell').evaluate(() => (document.activeElement as HTMLElement).blur());
  await dropFile(page, path);
  await expect(card.locator('img'), path).toHaveAttribute('src', /^blob:/);
  return card;
}

/** Adds a photo, and starts an ordinary game with it. `choices` are further labels of New Puzzle. */
export async function playWithPhoto(running: Running, path: string, ...choices: string[]): Promise<void> {
  const { page } = running;
  const before = await pictureAddress(page);
  const card = await dropPhoto(page, path);
  await choosePuzzle(running, await card.locator('b').innerText(), ...choices);
  const isShown = async (): Promise<boolean> => !['', before].includes(await pictureAddress(page));
  await expect.poll(isShown, { message: path }).toBe(true);
}

const COLOURS = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The colours on screen at points of an element, given as fractions of its width and height. */
export async function coloursOn(
  { app }: Running,
  element: Locator,
  points: readonly (readonly [x: number, y: number])[],
): Promise<string[]> {
  const png = (await element.screenshot({ scale: 'css' })).toString('base64');
  const found = await app.evaluate(
    ({ nativeImage }, shot) => {
      const image = nativeImage.createFromDataURL(`data:image/png;base64,${shot.png}`);
      const { width, height } = image.getSize();
      const bitmap = image.toBitmap();
      return shot.points.map(([x, y]) => {
        const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
        return (bitmap[at] >> 7) + 2 * (bitmap[at + 1] >> 7) + 4 * (bitmap[at + 2] >> 7);
      });
    },
    { png, points },
  );
  return found.map((index) => COLOURS[index]);
}

/** The shape of a photo as the album keeps it, and the colours of its quarters in reading order. */
export async function quartersOf(card: Locator): Promise<{ aspect: number; colours: string[] }> {
  const { aspect, pixels } = await card.locator('img').evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const context = new OffscreenCanvas(2, 2).getContext('2d')!;
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, 2, 2);
    return {
      aspect: image.naturalWidth / image.naturalHeight,
      pixels: [...context.getImageData(0, 0, 2, 2).data],
    };
  });
  const colourAt = (at: number): string =>
    COLOURS[4 * (pixels[at] >> 7) + 2 * (pixels[at + 1] >> 7) + (pixels[at + 2] >> 7)];
  return { aspect, colours: [0, 4, 8, 12].map(colourAt) };
}
