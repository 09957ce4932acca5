export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Extent = Pick<Area, 'width' | 'height'>;

/** What a window's size includes besides its page: the menu bar, and on Windows the frame too. */
const AROUND_PAGE = process.platform === 'win32' ? { width: 16, height: 65 } : { width: 0, height: 27 };

const around = (width: number, height: number): Extent => ({
  width: width + AROUND_PAGE.width,
  height: height + AROUND_PAGE.height,
});
/** It fits a 1366×768 screen at 125 %. */
const SMALLEST = around(404, 500);
const USUAL = around(600, 773);

/** The least size of the window, which gives way on a screen that is smaller still. */
export function smallestOn(screens: readonly Area[]): Extent {
  return {
    width: Math.min(SMALLEST.width, ...screens.map(({ width }) => width)),
    height: Math.min(SMALLEST.height, ...screens.map(({ height }) => height)),
  };
}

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
  const smallest = smallestOn(screens);
  const width = clamp((remembered ?? USUAL).width, smallest.width, screen.width);
  const height = clamp((remembered ?? USUAL).height, smallest.height, screen.height);
  const x = stays ? remembered.x : screen.x + Math.round((screen.width - width) / 2);
  const y = stays ? remembered.y : screen.y + Math.round((screen.height - height) / 2);
  return {
    x: clamp(x, screen.x, screen.x + screen.width - width),
    y: clamp(y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}

/** Gives a window another size around its middle, as far as its screen allows. */
export function resizedOn(screen: Area, window: Area, wanted: Extent): Area {
  const smallest = smallestOn([screen]);
  const width = clamp(Math.round(wanted.width), smallest.width, screen.width);
  const height = clamp(Math.round(wanted.height), smallest.height, screen.height);
  const x = window.x + Math.trunc((window.width - width) / 2);
  const y = window.y + Math.trunc((window.height - height) / 2);
  return {
    x: clamp(x, screen.x, screen.x + screen.width - width),
    y: clamp(y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}

/**
 * The size at which a window shows as much as before, once its page is drawn at another scale. A side that the
 * screen has cut short would come back too small, so it shrinks no further than the usual window's.
 */
export function scaledSize(screen: Extent, window: Extent, before: number, after: number): Extent {
  const scaled = (side: keyof Extent): number => {
    const frame = AROUND_PAGE[side];
    const page = (window[side] - frame) / before;
    const isCutShort = window[side] >= screen[side];
    return frame + after * (isCutShort ? Math.max(page, USUAL[side] - frame) : page);
  };
  return { width: scaled('width'), height: scaled('height') };
}

/** From this width and this shape on, the style sheet puts the panel beside the board. */
const WIDE_PAGE = { width: 896, aspect: 5 / 4 };
/** At this shape the board keeps its full height beside the speed room's panel. */
const ROOM_ASPECT = 1.47;
/** A scaled screen rounds a window's size when it moves. */
const ROUNDING = 2;

/** Gives the size that shows a panel beside the board, unless the window does so already or its screen is too narrow. */
export function widenedSize(screen: Extent, window: Extent, textScale: number): Extent | undefined {
  const pageHeight = window.height - AROUND_PAGE.height;
  const least = AROUND_PAGE.width + Math.max(WIDE_PAGE.width * textScale, WIDE_PAGE.aspect * pageHeight);
  if (window.width >= least || screen.width < least) return undefined;
  const wanted = Math.max(least + ROUNDING, AROUND_PAGE.width + ROOM_ASPECT * pageHeight);
  return { width: Math.min(screen.width, Math.ceil(wanted)), height: window.height };
}

/** These are a window's places before and after it was widened. */
export interface Widening {
  readonly own: Area;
  readonly wide: Area;
}

/** Gives where a window would be without its widening. One that the player has resized since is their own. */
export function ownPlace(now: Area, widening: Widening | undefined): Area {
  if (!widening) return now;
  const { own, wide } = widening;
  const isResized = Math.max(Math.abs(now.width - wide.width), Math.abs(now.height - wide.height)) > ROUNDING;
  return isResized ? now : { ...own, x: own.x + now.x - wide.x, y: own.y + now.y - wide.y };
}
