export const MAX_MEGABYTES = 100;
/** In the megabytes that Windows shows. */
export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Admits the 108-megapixel phone cameras. Decoding takes four bytes a pixel. */
export const MAX_MEGAPIXELS = 120;

/** The copy that the app keeps: enough for a board that fills a 4K screen. */
export const COPY_SHORT_SIDE = 1600;
export const COPY_PIXELS = 4_000_000;
/** Several times what a copy of pure noise takes. */
export const MAX_COPY_BYTES = 16 * 2 ** 20;

export const BUILT_IN_PICTURES = ['balloons', 'reef', 'space'] as const;

export type BuiltInPicture = (typeof BUILT_IN_PICTURES)[number];

export function isBuiltIn(name: string): name is BuiltInPicture {
  return BUILT_IN_PICTURES.some((builtIn) => builtIn === name);
}

/** Why a file did not become the player's picture. */
export type PictureFault =
  'empty' | 'unreadable' | 'heic' | 'otherFormat' | 'damaged' | 'tooManyBytes' | 'tooManyPixels' | 'notSaved';
