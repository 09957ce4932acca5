export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SMALLEST = { width: 420, height: 600 };
const USUAL = { width: 600, height: 800 };

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/**
 * The remembered place, moved wholly onto the screen that holds most of it. When that screen is gone, the
 * middle of the first one: Electron would accept a place that nobody can see.
 */
export function placeWindow(remembered: Area | null, screens: readonly Area[]): Area {
  const [best] = remembered
    ? screens.toSorted((a, b) => overlap(remembered, b) - overlap(remembered, a))
    : [];
  const stays = remembered !== null && overlap(remembered, best) > 0;
  const screen = stays ? best : screens[0];
  const width = clamp((remembered ?? USUAL).width, SMALLEST.width, screen.width);
  const height = clamp((remembered ?? USUAL).height, SMALLEST.height, screen.height);
  const x = stays ? remembered.x : screen.x + Math.round((screen.width - width) / 2);
  const y = stays ? remembered.y : screen.y + Math.round((screen.height - height) / 2);
  return {
    x: clamp(x, screen.x, screen.x + screen.width - width),
    y: clamp(y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}
