import { MAX_MEGAPIXELS, type PictureFault } from '../../../shared/pictures.ts';
import type { Size } from '../../../shared/puzzle/board.ts';
import { failure, type Result, success } from '../../../shared/result.ts';

/** Reading past the end throws a RangeError, which means that the file is cut short. */
type Measure = (file: DataView) => Size | undefined;

function letters(file: DataView, start: number, length: number): string {
  const present = Math.max(0, Math.min(length, file.byteLength - start));
  return String.fromCharCode(...Array.from({ length: present }, (_, index) => file.getUint8(start + index)));
}

const png: Measure = (file) => ({ width: file.getUint32(16), height: file.getUint32(20) });

/** Decoders grow the screen to hold a first frame that sticks out of it. */
const gif: Measure = (file) => {
  const flags = file.getUint8(10);
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  while (letters(file, at, 1) === '!') {
    for (at += 2; file.getUint8(at) > 0;) at += file.getUint8(at) + 1;
    at++;
  }
  const word = (offset: number): number => file.getUint16(offset, true);
  return {
    width: Math.max(word(6), word(at + 1) + word(at + 5)),
    height: Math.max(word(8), word(at + 3) + word(at + 7)),
  };
};

const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Steps over whole segments, or it would find the size of the thumbnail inside the EXIF data. */
const jpeg: Measure = (file) => {
  for (let at = 2; ;) {
    const marker = file.getUint8(at + 1);
    // Decoders forgive stray bytes between segments, and some cameras write them.
    if (file.getUint8(at) !== 0xff || marker === 0xff || marker === 0) at++;
    else if (JPEG_FRAME_MARKERS.includes(marker))
      return { width: file.getUint16(at + 7), height: file.getUint16(at + 5) };
    else at += 2 + file.getUint16(at + 2);
  }
};

const webp: Measure = (file) => {
  const bits = (at: number, skip: number, count: number): number =>
    (file.getUint32(at, true) >>> skip) & (2 ** count - 1);
  switch (letters(file, 12, 4)) {
    case 'VP8 ':
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
    case 'VP8L':
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    case 'VP8X':
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
    default:
      return undefined;
  }
};

/** The boxes that lead to a size, each with the length of its own header. */
const AVIF_CONTAINERS = new Map([
  ['meta', 12],
  ['iprp', 8],
  ['ipco', 8],
]);

/** The largest size listed: thumbnails and the cells of a grid have their own. */
const avif: Measure = (file) => {
  let largest = { width: 0, height: 0 };
  for (let at = 0; at + 8 <= file.byteLength;) {
    const type = letters(file, at + 4, 4);
    if (type === 'ispe') {
      const [width, height] = [file.getUint32(at + 12), file.getUint32(at + 16)];
      if (width * height > largest.width * largest.height) largest = { width, height };
    }
    const length = AVIF_CONTAINERS.get(type) ?? file.getUint32(at);
    // 0 and 1 mark the picture data, as running to the end or as very long.
    if (length < 8) break;
    at += length;
  }
  return largest;
};

function formatOf(file: DataView): Measure | 'heic' | 'otherFormat' {
  const start = letters(file, 0, 64);
  if (start.startsWith('\xff\xd8\xff')) return jpeg;
  if (start.startsWith('\x89PNG')) return png;
  if (/^GIF8[79]a/.test(start)) return gif;
  if (/^RIFF.{4}WEBP/s.test(start)) return webp;
  if (!start.startsWith('ftyp', 4)) return 'otherFormat';
  const brands = start.slice(8, file.getUint32(0));
  if (/avi[fs]/.test(brands)) return avif;
  return /hei[cxms]|hev[cx]|m[is]f1/.test(brands) ? 'heic' : 'otherFormat';
}

function measured(measure: Measure, file: DataView): Size | undefined {
  try {
    return measure(file);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The size in pixels, before any EXIF turn, of a file that is worth decoding. It goes by bytes, not by name. */
export function readHeader(bytes: Uint8Array): Result<Size, PictureFault> {
  if (bytes.length === 0) return failure('empty');
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = formatOf(file);
  if (typeof format === 'string') return failure(format);
  const size = measured(format, file);
  if (!size?.width || !size.height) return failure('damaged');
  return size.width * size.height > MAX_MEGAPIXELS * 1e6 ? failure('tooManyPixels') : success(size);
}
