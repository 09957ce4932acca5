import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { BUILT_IN_PICTURES, drawingCrop } from '../../../shared/pictures.ts';
import { lookAlikeTiles, SAMPLE_SIDE } from './look-alike.ts';
import { MAX_SIDE, MIN_SIDE } from '../../../shared/puzzle/board.ts';

test.each(BUILT_IN_PICTURES)('every tile of %s is distinct on every board', (name) => {
  const { width, height, pixels } = new Resvg(readFileSync(new URL(`art/${name}.svg`, import.meta.url)), {
    fitTo: { mode: 'width', value: SAMPLE_SIDE },
    font: { loadSystemFonts: false },
  }).render();
  expect(height).toBe(width);
  const sample = { width, height, data: new Uint8ClampedArray(pixels) };
  for (let columns = MIN_SIDE; columns <= MAX_SIDE; columns++)
    for (let rows = MIN_SIDE; rows <= MAX_SIDE; rows++) {
      const size = { width: columns, height: rows };
      expect(lookAlikeTiles(sample, size, drawingCrop(name, size)), `${columns}×${rows}`).toBeUndefined();
    }
});
