import {
  type BuiltInPicture,
  MAX_MEGABYTES,
  MAX_MEGAPIXELS,
  MAX_PHOTOS,
  type PictureFault,
} from '../../pictures.ts';
import { numeral } from './count.ts';

const names: Record<BuiltInPicture | 'numbers', string> = {
  numbers: 'Numbers',
  balloons: 'Balloons',
  reef: 'Reef',
  space: 'Space',
  cat: 'Cat',
  garden: 'Garden',
  farm: 'Farm',
  dinosaur: 'Dinosaur',
  train: 'Train',
  jungle: 'Jungle',
  winter: 'Winter',
  lighthouse: 'Lighthouse',
  castle: 'Castle',
};

/** Each takes the name of the file. */
const faults: Record<PictureFault, (file: string) => string> = {
  empty: (file) => `“${file}” is empty. Choose another picture.`,
  unreadable: (file) => `“${file}” is a folder, or a file that cannot be read. Choose a picture file.`,
  heic: (file) => `“${file}” is a HEIC picture, which Fifteen cannot open. Save it as JPEG and try again.`,
  otherFormat: (file) => `“${file}” is not a JPEG, PNG, WebP, GIF or AVIF picture.`,
  damaged: (file) => `“${file}” is damaged or cut short. Choose another picture.`,
  undecodable: (file) => `“${file}” could not be read. Save it as JPEG and try again.`,
  tooManyBytes: (file) => `“${file}” is larger than ${MAX_MEGABYTES} MB. Choose a smaller picture.`,
  tooManyPixels: (file) => `“${file}” has more than ${MAX_MEGAPIXELS} megapixels. Choose a smaller picture.`,
  tooMany: (file) => `“${file}” does not fit: the album holds ${MAX_PHOTOS} photos. Remove one first.`,
  notSaved: (file) => `A copy of “${file}” could not be saved. The disk may be full or read-only.`,
};

export const pictures = {
  title: 'Picture',
  names,
  own: 'Your photo',
  numbers: 'Numbers on the picture',
  lookAlike: 'Some tiles of this picture look alike on this board, so the numbers stay on.',
  goal: (picture: string): string => `The finished picture: ${picture}`,
  opening: 'Opening the picture…',
  inAlbum: 'Your picture is in the album.',
  faults,
  notAdded: (amount: number, names: string): string =>
    `Files that were not added (${numeral(amount)}): ${names}.`,
  ownLost: 'Your photo is no longer in the album, or is damaged, so the tiles show numbers.',
  unknown: 'The chosen picture is not part of this version, so the tiles show numbers.',
  photo: (number: number): string => `Photo ${number}`,
};
