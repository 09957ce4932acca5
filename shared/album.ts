import type { Level } from './solver/difficulty.ts';
import type { BuiltInPicture } from './pictures.ts';
import type { Size } from './puzzle/board.ts';

export interface AlbumStep {
  readonly picture: BuiltInPicture;
  readonly size: Size;
  readonly difficulty: Level;
}

const step = (picture: BuiltInPicture, width: number, height: number, difficulty: Level): AlbumStep => ({
  picture,
  size: { width, height },
  difficulty,
});

/** A path that climbs. No step is ranked, so no question comes between a child and the next picture. */
export const ALBUM: readonly AlbumStep[] = [
  step('cat', 2, 3, 'easy'),
  step('garden', 3, 2, 'easy'),
  step('farm', 2, 3, 'medium'),
  step('dinosaur', 3, 3, 'easy'),
  step('balloons', 3, 3, 'easy'),
  step('reef', 3, 4, 'easy'),
  step('train', 3, 3, 'medium'),
  step('jungle', 3, 3, 'medium'),
  step('winter', 4, 4, 'easy'),
  step('lighthouse', 3, 4, 'medium'),
  step('castle', 4, 4, 'medium'),
  step('space', 4, 4, 'medium'),
];

/** Undefined after the last. */
export function stepAfter(picture: string): AlbumStep | undefined {
  return ALBUM.at(ALBUM.findIndex((each) => each.picture === picture) + 1);
}
