import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import pngToIco from 'png-to-ico';
import { ROOT } from '../project.ts';

/** What Windows asks for at 100 to 300 % scaling. */
const SMALL_SIZES = [16, 20, 24, 32, 40, 48, 64];
const LARGE_SIZE = 256;
/** The least that a macOS icon may have. */
const PNG_SIZE = 512;
/** The running game shows no larger icon, and on Linux a large one delays the window. */
const SHOWN_SIZE = 128;

/** Windows expects the large picture as a PNG. png-to-ico stores it as a bitmap, which takes 270 kB. */
async function ico(small: readonly Buffer[], large: Buffer): Promise<Buffer> {
  const file = await pngToIco([...small, large]);
  // After a header of 6 bytes, each picture has an entry of 16 that ends with its length and its offset.
  const lengthAt = 6 + 16 * small.length + 8;
  file.writeUInt32LE(large.length, lengthAt);
  return Buffer.concat([file.subarray(0, file.readUInt32LE(lengthAt + 4)), large]);
}

export default async function icons(): Promise<void> {
  const svg = readFileSync(join(ROOT, 'build', 'icon.svg'));
  const render = (size: number): Buffer =>
    new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
      .render()
      .asPng();

  writeFileSync(join(ROOT, 'build', 'icon.png'), render(PNG_SIZE));
  writeFileSync(join(ROOT, 'build', 'icon-small.png'), render(SHOWN_SIZE));
  writeFileSync(join(ROOT, 'build', 'icon.ico'), await ico(SMALL_SIZES.map(render), render(LARGE_SIZE)));
}
