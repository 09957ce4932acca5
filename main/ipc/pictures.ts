import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { replaceFileSync } from '../storage/disk.ts';
import { type Handlers, nothing } from './serve.ts';

/** Undefined when there is no copy, or none that the app could have written. Only the window decodes it. */
async function readCopy(path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    return (await stat(path)).size > MAX_COPY_BYTES ? undefined : await readFile(path);
  } catch {
    return undefined;
  }
}

/** False when the disk refused it; the old copy is then whole. Synchronous, so the last one asked for stays. */
function writeCopy(path: string, bytes: Uint8Array): boolean {
  try {
    replaceFileSync(path, bytes);
    return true;
  } catch {
    return false;
  }
}

export function pictureHandlers(dataFolder: string): Handlers<PictureRequests> {
  const path = join(dataFolder, 'picture.jpg');
  return {
    loadPicture: { takes: nothing, answer: () => readCopy(path) },
    savePicture: {
      takes: v.pipe(
        v.instance(Uint8Array),
        v.check(({ length }) => length > 0 && length <= MAX_COPY_BYTES),
      ),
      answer: (bytes) => writeCopy(path, bytes),
    },
  };
}
