import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { PROJECT, type Running } from './launch.ts';

/** Each sample is 96×64: red and green above, blue and yellow below. */
export function samplePath(name: string): string {
  return join(PROJECT, 'e2e/fixtures/pictures', name);
}

export function sample(name: string): Buffer {
  return readFileSync(samplePath(name));
}

/** Marks a JPEG as a phone does when it is held upright: EXIF orientation 6. */
export function heldUpright(jpeg: Buffer): Buffer {
  const exif = 'ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)]);
}

/** Drags a file or a folder in from outside the window. */
export async function dropFile(page: Page, path: string): Promise<void> {
  const protocol = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await protocol.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await protocol.detach();
}

/** Empty while the tiles show numbers. Each newly loaded picture has a new address. */
export function pictureAddress(page: Page): Promise<string> {
  return page
    .locator('.play-area .board')
    .evaluate((board) => getComputedStyle(board).getPropertyValue('--picture'));
}

export async function dropPicture(page: Page, path: string): Promise<void> {
  const before = await pictureAddress(page);
  await dropFile(page, path);
  await expect.poll(() => pictureAddress(page), { message: path }).not.toBe(before);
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
