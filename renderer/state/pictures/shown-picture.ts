import { signal } from '@lit-labs/signals';
import type { Pixels } from './pixels.ts';
import type { Prepared } from './worker.ts';

export interface ShownPicture {
  /** Held, so that every tile finds the picture in the cache and none is drawn blank. */
  readonly image: HTMLImageElement;
  readonly aspect: number;
  readonly sample: Pixels;
}

export const shownPicture = signal<ShownPicture | undefined>(undefined);

/** The picture has tiles that look alike on the current board. */
export const tilesLookAlike = signal(false);

/** Counts the pictures that the player has brought, since each replaces the last under the same setting. */
export const ownPictureCount = signal(0);

export async function readyToShow({ jpeg, aspect, sample }: Prepared): Promise<ShownPicture> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(jpeg) });
  await image.decode();
  return { image, aspect, sample };
}

export function release(picture: ShownPicture | undefined): void {
  if (picture) URL.revokeObjectURL(picture.image.src);
}
