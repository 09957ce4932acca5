import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { readPictureCopy, writePictureCopy } from '../picture-file.ts';
import type { Services } from '../services.ts';
import { type Handlers, nothing } from './serve.ts';

export function pictureHandlers({ folder }: Services): Handlers<PictureRequests> {
  return {
    loadPicture: { takes: nothing, answer: () => readPictureCopy(folder) },
    savePicture: {
      takes: v.pipe(
        v.instance(Uint8Array),
        v.check(({ length }) => length > 0 && length <= MAX_COPY_BYTES),
      ),
      answer: (bytes) => writePictureCopy(folder, bytes),
    },
  };
}
