import { type Remote, transfer, wrap } from 'comlink';
import type { Bridge } from '../../../shared/ipc.ts';
import {
  type BuiltInPicture,
  COPY_SHORT_SIDE,
  isBuiltIn,
  type PictureFault,
  usualCrop,
} from '../../../shared/pictures.ts';
import type { Result } from '../../../shared/result.ts';
import balloons from './art/balloons.svg';
import castle from './art/castle.svg';
import cat from './art/cat.svg';
import dinosaur from './art/dinosaur.svg';
import farm from './art/farm.svg';
import garden from './art/garden.svg';
import jungle from './art/jungle.svg';
import lighthouse from './art/lighthouse.svg';
import reef from './art/reef.svg';
import space from './art/space.svg';
import train from './art/train.svg';
import winter from './art/winter.svg';
import type { PictureJobs, Prepared } from './worker.ts';

/** Square drawings. */
export const ART: Readonly<Record<BuiltInPicture, string>> = {
  balloons,
  castle,
  cat,
  dinosaur,
  farm,
  garden,
  jungle,
  lighthouse,
  reef,
  space,
  train,
  winter,
};

/** A board would paint the whole SVG again for each tile, so it gets a bitmap. Only the window can draw SVG. */
async function rasterise(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = new OffscreenCanvas(COPY_SHORT_SIDE, COPY_SHORT_SIDE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

export async function photoCopy(bridge: Bridge, id: string): Promise<Blob | undefined> {
  const bytes = await bridge.loadPhoto(id);
  return bytes && new Blob([bytes], { type: 'image/jpeg' });
}

/** Undefined for `numbers`, for a name that this version does not know, and for a missing or damaged copy. */
export async function loadPicture(bridge: Bridge, name: string): Promise<Prepared | undefined> {
  if (isBuiltIn(name)) {
    const drawing = rasterise(ART[name]);
    return inWorker(async (jobs) => {
      const bitmap = await drawing;
      return jobs.fromDrawing(transfer(bitmap, [bitmap]));
    });
  }
  const copy = name === 'numbers' ? undefined : await photoCopy(bridge, name);
  return copy && inWorker(async (jobs) => await jobs.fromCopy(copy));
}

/** Stores a scaled-down copy of a photo and returns its id, or says why not. */
export async function keepCopy(bridge: Bridge, file: File): Promise<Result<string, PictureFault>> {
  const prepared = await inWorker(async (jobs) => await jobs.fromFile(file));
  if (!prepared.ok) return prepared;
  const { jpeg, aspect } = prepared.value;
  return bridge.addPhoto({ jpeg: new Uint8Array(await jpeg.arrayBuffer()), crop: usualCrop(aspect) });
}

/** Runs one job in a worker of its own, whose end gives back the memory of a large photo at once. */
async function inWorker<Answer>(job: (jobs: Remote<PictureJobs>) => Promise<Answer>): Promise<Answer> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('error', (cause) => reject(new Error('The picture reader stopped', { cause })));

      job(wrap<PictureJobs>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
