import type { Size } from '../../../shared/puzzle/board.ts';

/** Red, green, blue and alpha, row by row. */
export interface Pixels extends Size {
  readonly data: Uint8ClampedArray;
}

/** What to lay under a picture's transparent parts: dark under light art, and white under the rest. */
export function groundFor({ data }: Pixels): string {
  let light = 0;
  let cover = 0;
  for (let at = 0; at < data.length; at += 4) {
    light += (0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]) * data[at + 3];
    cover += data[at + 3];
  }
  return light > 200 * cover ? '#343b49' : '#ffffff';
}
