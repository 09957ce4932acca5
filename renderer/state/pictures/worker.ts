import { expose } from 'comlink';
import { MAX_FILE_BYTES, type PictureFault } from '../../../shared/pictures.ts';
import type { Size } from '../../../shared/puzzle/board.ts';
import { failure, type Result, success } from '../../../shared/result.ts';
import { type Area, copySize, scaled, usableArea } from './crop.ts';
import { readHeader } from './header.ts';
import { SAMPLE_SIDE } from './look-alike.ts';
import { groundFor, type Pixels } from './pixels.ts';

/** A picture ready for the board: opaque, upright and of modest size. */
export interface Prepared {
  readonly jpeg: Blob;
  readonly aspect: number;
  /** A small version, in which to look for tiles that are alike. */
  readonly sample: Pixels;
}

type Canvas = OffscreenCanvasRenderingContext2D;

/** Halves step by step. That is as smooth as the canvas's own best scaling, whose cache outlives the worker. */
function draw(source: ImageBitmap | OffscreenCanvas, area: Area, size: Size): Canvas {
  const lastStep = area.width <= 2 * size.width;
  const { width, height } = lastStep ? size : scaled(area, 0.5);
  // Kept off the graphics card, which may not hold a photo this large and has the board to draw.
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(source, area.left, area.top, area.width, area.height, 0, 0, width, height);
  return lastStep ? context : draw(context.canvas, { left: 0, top: 0, width, height }, size);
}

function sampleOf(source: ImageBitmap | OffscreenCanvas): Pixels {
  const area = usableArea(source);
  const { width, height } = scaled(area, SAMPLE_SIDE / Math.min(area.width, area.height));
  return {
    width,
    height,
    data: draw(source, area, { width, height }).getImageData(0, 0, width, height).data,
  };
}

async function decode(file: Blob): Promise<Result<ImageBitmap, PictureFault>> {
  if (file.size > MAX_FILE_BYTES) return failure('tooManyBytes');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return failure('unreadable');
  const header = readHeader(new Uint8Array(bytes));
  if (!header.ok) return header;
  // The bytes that were checked, and without the type that the file's name suggests.
  return createImageBitmap(new Blob([bytes])).then(success, () => failure('damaged'));
}

async function encode(bitmap: ImageBitmap, quality: number): Promise<Prepared> {
  const area = usableArea(bitmap);
  const copy = draw(bitmap, area, copySize(area));
  const { canvas } = copy;
  copy.globalCompositeOperation = 'destination-over';
  copy.fillStyle = groundFor(sampleOf(canvas));
  copy.fillRect(0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality });
  return { jpeg, aspect: canvas.width / canvas.height, sample: sampleOf(canvas) };
}

const jobs = {
  async fromFile(file: Blob): Promise<Result<Prepared, PictureFault>> {
    const bitmap = await decode(file);
    return bitmap.ok ? success(await encode(bitmap.value, 0.92)) : bitmap;
  },

  async fromCopy(jpeg: Blob): Promise<Prepared | undefined> {
    const bitmap = await decode(jpeg);
    if (!bitmap.ok) return undefined;
    return { jpeg, aspect: bitmap.value.width / bitmap.value.height, sample: sampleOf(bitmap.value) };
  },

  /** Only full quality keeps the colour of a drawing's edges sharp. */
  fromDrawing: (bitmap: ImageBitmap): Promise<Prepared> => encode(bitmap, 1),
};

export type PictureJobs = typeof jobs;

expose(jobs);
