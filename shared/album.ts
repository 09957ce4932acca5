import type { Level } from './solver/difficulty.ts';
import type { BuiltInPicture } from './pictures.ts';
import type { Size } from './puzzle/board.ts';

/** A drawing or a photo, and the board to play it on. */
export interface AlbumPuzzle {
  /** The name of a drawing, or the id of a photo. */
  readonly picture: string;
  readonly size: Size;
  readonly difficulty: Level;
}

export interface AlbumStep extends AlbumPuzzle {
  readonly picture: BuiltInPicture;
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

/** The last drawing has no next one, and neither has a photo. */
export function stepAfter(picture: string): AlbumStep | undefined {
  const index = ALBUM.findIndex((each) => each.picture === picture);
  return index < 0 ? undefined : ALBUM.at(index + 1);
}

/** The three levels of a photo, which span the album's path. The smallest board lies the way that the photo does. */
export function photoPuzzles(picture: string, aspect: number): AlbumPuzzle[] {
  return [
    { picture, size: aspect > 1 ? { width: 3, height: 2 } : { width: 2, height: 3 }, difficulty: 'easy' },
    { picture, size: { width: 3, height: 3 }, difficulty: 'medium' },
    { picture, size: { width: 4, height: 4 }, difficulty: 'medium' },
  ];
}
