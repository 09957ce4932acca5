import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import pngToIco from 'png-to-ico';
import { ROOT } from '../project.ts';

/** What Windows asks for at 100 to 300 % scaling. */
const ICO_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
/** The least that a macOS icon may have. */
const PNG_SIZE = 512;

export default async function icons(): Promise<void> {
  const svg = readFileSync(join(ROOT, 'build', 'icon.svg'));
  const render = (size: number): Buffer =>
    new Resvg(svg, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } })
      .render()
      .asPng();

  writeFileSync(join(ROOT, 'build', 'icon.png'), render(PNG_SIZE));
  writeFileSync(join(ROOT, 'build', 'icon.ico'), await pngToIco(ICO_SIZES.map(render)));
}
