/** Why a file did not become the player's picture. */
export type PictureFault =
  'empty' | 'unreadable' | 'heic' | 'otherFormat' | 'damaged' | 'tooManyBytes' | 'tooManyPixels' | 'notSaved';
