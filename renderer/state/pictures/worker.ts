import { expose } from 'comlink';
import { MAX_FILE_BYTES, type PictureFault } from '../../../shared/pictures.ts';
import type { Size } from '../../../shared/puzzle/board.ts';
import { failure, type Result, success } from '../../../shared/result.ts';
import { type Area, copySize, scaled, usableArea } from './crop.ts';
import { readHeader } from './header.ts';
import { SAMPLE_SIDE } from './look-alike.ts';
import { exifTurn, NO_TURN, type Turn } from './orientation.ts';
import { groundFor, type Pixels } from './pixels.ts';

/** A picture ready for the board: opaque, upright and of modest size. */
export interface Prepared {
  readonly jpeg: Blob;
  readonly aspect: number;
  /** A small version, in which to look for tiles that are alike. */
  readonly sample: Pixels;
}

interface Decoded {
  readonly bitmap: ImageBitmap;
  /** What is still needed to make it upright. */
  readonly turn: Turn;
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

function turned(source: OffscreenCanvas, turn: Turn): Canvas {
  const isOnItsSide = turn[0] === 0;
  const [width, height] = isOnItsSide ? [source.height, source.width] : [source.width, source.height];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.setTransform(...turn, width / 2, height / 2);
  context.drawImage(source, -source.width / 2, -source.height / 2);
  context.resetTransform();
  return context;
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

async function decode(file: Blob): Promise<Result<Decoded, PictureFault>> {
  if (file.size > MAX_FILE_BYTES) return failure('tooManyBytes');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return failure('unreadable');
  const header = readHeader(new Uint8Array(bytes));
  if (!header.ok) return header;
  const { type } = header.value;
  // The bytes that were checked, and without the type that the file's name suggests.
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  // Electron refuses a valid AVIF with rare colour coding just as it refuses a damaged one.
  if (!bitmap) return failure(type === 'avif' ? 'undecodable' : 'damaged');
  // Chromium turns the other formats by itself.
  return success({ bitmap, turn: type === 'webp' ? exifTurn(bytes) : NO_TURN });
}

async function encode({ bitmap, turn }: Decoded, quality: number): Promise<Prepared> {
  const area = usableArea(bitmap);
  const copy = turned(draw(bitmap, area, copySize(area)).canvas, turn);
  const { canvas } = copy;
  copy.globalCompositeOperation = 'destination-over';
  copy.fillStyle = groundFor(sampleOf(canvas));
  copy.fillRect(0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality });
  return { jpeg, aspect: canvas.width / canvas.height, sample: sampleOf(canvas) };
}

const jobs = {
  async fromFile(file: Blob): Promise<Result<Prepared, PictureFault>> {
    const decoded = await decode(file);
    return decoded.ok ? success(await encode(decoded.value, 0.92)) : decoded;
  },

  async fromCopy(jpeg: Blob): Promise<Prepared | undefined> {
    const decoded = await decode(jpeg);
    if (!decoded.ok) return undefined;
    const { bitmap } = decoded.value;
    return { jpeg, aspect: bitmap.width / bitmap.height, sample: sampleOf(bitmap) };
  },

  /** Only full quality keeps the colour of a drawing's edges sharp. */
  fromDrawing: (bitmap: ImageBitmap): Promise<Prepared> => encode({ bitmap, turn: NO_TURN }, 1),
};

export type PictureJobs = typeof jobs;

expose(jobs);
