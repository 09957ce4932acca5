import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import { MAX_COPY_BYTES } from '../../shared/pictures.ts';
import { OwnPicture } from '../storage/own-picture.ts';
import { type Handlers, nothing } from './serve.ts';

export function pictureHandlers(picture: OwnPicture): Handlers<PictureRequests> {
  return {
    loadPicture: { takes: nothing, answer: () => picture.read() },
    savePicture: {
      takes: v.pipe(
        v.instance(Uint8Array),
        v.check(({ length }) => length > 0 && length <= MAX_COPY_BYTES),
      ),
      answer: (bytes) => picture.write(bytes),
    },
  };
}
