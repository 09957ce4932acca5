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
