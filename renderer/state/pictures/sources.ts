import { transfer } from 'comlink';
import { type BuiltInPicture, COPY_SHORT_SIDE, isBuiltIn } from '../../../shared/pictures.ts';
import { bridge } from '../bridge.ts';
import balloons from './art/balloons.svg';
import reef from './art/reef.svg';
import space from './art/space.svg';
import { inWorker } from './in-worker.ts';
import type { Prepared } from './worker.ts';

/** Square drawings. */
export const ART: Readonly<Record<BuiltInPicture, string>> = { balloons, reef, space };

const BAND_HEIGHT = 100;

/**
 * A board would paint the whole SVG again for each tile, so it gets a bitmap.
 * Only the window's thread can draw SVG; it does so a band at a time, letting moves in between.
 */
async function rasterise(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const side = COPY_SHORT_SIDE;
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  for (let top = 0; top < side; top += BAND_HEIGHT) {
    context.save();
    context.beginPath();
    context.rect(0, top, side, BAND_HEIGHT);
    context.clip();
    context.drawImage(image, 0, 0, side, side);
    context.restore();
    // Reading makes the canvas paint now, instead of saving all the bands for one long task.
    context.getImageData(0, top, 1, 1);
    await scheduler.postTask(() => undefined);
  }
  return canvas.transferToImageBitmap();
}

export async function ownCopy(): Promise<Blob | undefined> {
  const bytes = await bridge.loadPicture();
  return bytes && new Blob([bytes], { type: 'image/jpeg' });
}

/** Undefined for a name that this version does not know, and for a missing or damaged copy. */
export async function loadPicture(name: string): Promise<Prepared | undefined> {
  if (isBuiltIn(name)) {
    const drawing = rasterise(ART[name]);
    return inWorker(async (jobs) => {
      const bitmap = await drawing;
      return jobs.fromDrawing(transfer(bitmap, [bitmap]));
    });
  }
  const copy = name === 'own' ? await ownCopy() : undefined;
  return copy && inWorker(async (jobs) => await jobs.fromCopy(copy));
}
