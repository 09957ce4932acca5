import { columnOf, MAX_SIDE, rowOf, type Size } from '../../../shared/puzzle/board.ts';
import { type Area, coverCrop } from './crop.ts';
import type { Pixels } from './pixels.ts';

/** A tile is seen as this many patches each way: about what the eye takes in at a glance. */
const PATCHES = 4;

/** The short side of a sample that gives every patch of the largest board three pixels each way. */
export const SAMPLE_SIDE = MAX_SIDE * PATCHES * 3;

/** The least difference that tells two patches apart when they are not side by side, in steps of 0 to 255. */
const CLEAR_DIFFERENCE = 16;

type Colour = readonly [red: number, green: number, blue: number];

function meanColour({ data, width }: Pixels, area: Area): Colour {
  const left = Math.round(area.left);
  const top = Math.round(area.top);
  const right = Math.round(area.left + area.width);
  const bottom = Math.round(area.top + area.height);
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
      red += data[at];
      green += data[at + 1];
      blue += data[at + 2];
    }
  }
  const count = (right - left) * (bottom - top);
  return [red / count, green / count, blue / count];
}

/** Weighted as the eye weighs them: green counts most. */
function differ(one: Colour, other: Colour): boolean {
  const squares =
    0.3 * (one[0] - other[0]) ** 2 + 0.5 * (one[1] - other[1]) ** 2 + 0.2 * (one[2] - other[2]) ** 2;
  return squares >= CLEAR_DIFFERENCE ** 2;
}

function part(area: Area, grid: Size, index: number): Area {
  const width = area.width / grid.width;
  const height = area.height / grid.height;
  return {
    left: area.left + columnOf(grid, index) * width,
    top: area.top + rowOf(grid, index) * height,
    width,
    height,
  };
}

/** Two tiles that a player could mix up, if there are any. `sample` is opaque, and SAMPLE_SIDE on its short side. */
export function lookAlikeTiles(sample: Pixels, board: Size, crop?: number): [number, number] | undefined {
  const shown = coverCrop(sample, board.width / board.height, crop);
  const tiles = Array.from({ length: board.width * board.height - 1 }, (_, cell) =>
    Array.from({ length: PATCHES ** 2 }, (_, patch) =>
      meanColour(sample, part(part(shown, board, cell), { width: PATCHES, height: PATCHES }, patch)),
    ),
  );
  for (const [index, tile] of tiles.entries()) {
    const twin = tiles.findIndex((other) => !other.some((colour, patch) => differ(colour, tile[patch])));
    if (twin < index) return [twin + 1, index + 1];
  }
  return undefined;
}
