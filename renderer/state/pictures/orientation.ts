import { load } from 'exifreader/src/exif-reader';

/** The first four terms of a canvas transform: where the stored picture's x and y axes point once it is upright. */
export type Turn = readonly [number, number, number, number];

export const NO_TURN: Turn = [1, 0, 0, 1];

const TURN_BY_ORIENTATION: Readonly<Partial<Record<number, Turn>>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/** Broken metadata is no reason to refuse a photo. */
export function exifTurn(bytes: ArrayBuffer): Turn {
  try {
    const { exif } = load(bytes, { expanded: true, includeTags: { exif: ['Orientation'] } });
    return TURN_BY_ORIENTATION[Number(exif?.Orientation?.value)] ?? NO_TURN;
  } catch {
    return NO_TURN;
  }
}
