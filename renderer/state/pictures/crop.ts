import { MAX_SIDE, MIN_SIDE, type Size } from '../../../shared/puzzle/board.ts';
import { COPY_PIXELS, COPY_SHORT_SIDE } from '../../../shared/pictures.ts';

export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

const WIDEST_BOARD = MAX_SIDE / MIN_SIDE;

/** The largest part of a picture that is `aspect` times as wide as it is high: the middle one, unless `crop` moves it. */
export function coverCrop(picture: Size, aspect: number, crop = 0.5): Area {
  const width = Math.min(picture.width, picture.height * aspect);
  const height = Math.min(picture.height, picture.width / aspect);
  return { left: (picture.width - width) * crop, top: (picture.height - height) * crop, width, height };
}

/** All that any board can show: a panorama loses its ends, and its middle keeps more detail. */
export function usableArea(picture: Size): Area {
  const aspect = picture.width / picture.height;
  return coverCrop(picture, Math.min(Math.max(aspect, 1 / WIDEST_BOARD), WIDEST_BOARD));
}

export function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The size of the copy that the app keeps. It is never larger than the original. */
export function copySize(area: Size): Size {
  const { width, height } = area;
  return scaled(
    area,
    Math.min(1, COPY_SHORT_SIDE / Math.min(width, height), Math.sqrt(COPY_PIXELS / (width * height))),
  );
}
