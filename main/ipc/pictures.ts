import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import { MAX_COPY_BYTES, MAX_PHOTOS } from '../../shared/pictures.ts';
import { cropSchema, idSchema } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import { Database } from '../storage/database.ts';
import { photoId } from '../storage/photo-table.ts';
import type { Handlers } from './handlers.ts';

const jpeg = v.pipe(
  v.instance(Uint8Array),
  v.check(({ length }) => length > 0 && length <= MAX_COPY_BYTES),
);

export function pictureHandlers(database: Database): Handlers<PictureRequests> {
  return {
    loadPhoto: { takes: idSchema, answer: (id) => database.read(({ photos }) => photos.jpeg(id)) },
    addPhoto: {
      takes: v.object({ jpeg, crop: cropSchema }),
      async answer(photo) {
        const id = photoId(photo.jpeg);
        const others = database.read(({ photos }) => photos.list()).filter((other) => other.id !== id);
        if (others.length >= MAX_PHOTOS) return failure('tooMany');
        // Not left waiting for a full disk, where it would hold up the games behind it.
        return database
          .transaction(async ({ photos }) => photos.add(photo.jpeg, photo.crop))
          .then(
            () => success(id),
            () => failure('notSaved' as const),
          );
      },
    },
    cropPhoto: {
      takes: v.object({ id: idSchema, crop: cropSchema }),
      answer: (photo) => database.decide(({ photos }) => photos.crop(photo)),
    },
    removePhoto: { takes: idSchema, answer: (id) => database.decide(({ photos }) => photos.remove(id)) },
  };
}
