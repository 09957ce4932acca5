import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_COPY_BYTES } from '../shared/pictures.ts';
import { replaceFileSync } from './storage/disk.ts';

const FILE_NAME = 'picture.jpg';

/** Undefined when there is no copy, or none that the app could have written. Only the window decodes it. */
export async function readPictureCopy(folder: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const path = join(folder, FILE_NAME);
  try {
    return (await stat(path)).size > MAX_COPY_BYTES ? undefined : await readFile(path);
  } catch {
    return undefined;
  }
}

/** False when the disk refused it; the old copy is then whole. Synchronous, so the last one asked for stays. */
export function writePictureCopy(folder: string, bytes: Uint8Array): boolean {
  try {
    replaceFileSync(join(folder, FILE_NAME), bytes);
    return true;
  } catch {
    return false;
  }
}
