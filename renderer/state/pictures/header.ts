import { imageDimensionsFromData, type ImageType } from 'image-dimensions';
import { MAX_MEGAPIXELS, type PictureFault } from '../../../shared/pictures.ts';
import type { Size } from '../../../shared/puzzle/board.ts';
import { failure, type Result, success } from '../../../shared/result.ts';

/** JPEG, PNG, GIF, WebP and AVIF. The library answers alike for a damaged file and for a format it does not know. */
const SIGNATURES = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;

interface Header extends Size {
  readonly type: ImageType;
}

/** The format and the size in pixels, before any EXIF turn, of a file that is worth decoding. It goes by bytes, not by name. */
export function readHeader(bytes: Uint8Array): Result<Header, PictureFault> {
  if (bytes.length === 0) return failure('empty');
  const image = imageDimensionsFromData(bytes);
  if (!image)
    return failure(
      SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12))) ? 'damaged' : 'otherFormat',
    );
  const { type, width, height } = image;
  if (type === 'heic') return failure('heic');
  if (width * height === 0) return failure('damaged');
  return width * height > MAX_MEGAPIXELS * 1e6 ? failure('tooManyPixels') : success({ type, width, height });
}
