import type { Size } from './puzzle/board.ts';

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

export const BUILT_IN_PICTURES = [
  'balloons',
  'reef',
  'space',
  'cat',
  'garden',
  'farm',
  'dinosaur',
  'train',
  'jungle',
  'winter',
  'lighthouse',
  'castle',
] as const;

export type BuiltInPicture = (typeof BUILT_IN_PICTURES)[number];

export function isBuiltIn(name: string): name is BuiltInPicture {
  return BUILT_IN_PICTURES.some((builtIn) => builtIn === name);
}

type Crops = Partial<Record<BuiltInPicture, number>>;
const TALL_CROPS: Crops = { cat: 0.55, farm: 0.39, reef: 0.62, lighthouse: 0.58, winter: 0.2 };
const WIDE_CROPS: Crops = { garden: 0, balloons: 0.1, lighthouse: 0.26 };

/** The drawings are square, so any other board cuts something off. This crop spares the subject. */
export function drawingCrop(name: BuiltInPicture, { width, height }: Size): number {
  return (width < height ? TALL_CROPS : WIDE_CROPS)[name] ?? 0.5;
}

export const MAX_PHOTOS = 24;

/** One of the household's own pictures. */
export interface Photo {
  /** From its content, so that the same photo is never kept twice. */
  readonly id: string;
  /** Which part a board shows: 0 is the top or the left end, and 1 the other. */
  readonly crop: number;
}

/** A face is nearly always in the upper part of a portrait. */
export function usualCrop(aspect: number): number {
  return aspect < 1 ? 0.1 : 0.5;
}

/** Why a file did not become the player's picture. */
export type PictureFault =
  | 'empty'
  | 'unreadable'
  | 'heic'
  | 'otherFormat'
  | 'damaged'
  | 'undecodable'
  | 'tooManyBytes'
  | 'tooManyPixels'
  | 'tooMany'
  | 'notSaved';
