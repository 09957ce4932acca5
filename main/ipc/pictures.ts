import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import { MAX_PHOTOS } from '../../shared/pictures.ts';
import { cropSchema, idSchema } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import { Database } from '../storage/database.ts';
import { jpegSchema, photoId } from '../storage/tables/photo-table.ts';
import type { Handlers } from './handlers.ts';

export function pictureHandlers(database: Database): Handlers<PictureRequests> {
  return {
    loadPhoto: {
      takes: idSchema,
      answer: (id) =>
        database.read(({ photos, removals }) => (removals.has('photo', id) ? undefined : photos.jpeg(id))),
    },
    addPhoto: {
      takes: v.object({ jpeg: jpegSchema, crop: cropSchema }),
      async answer(photo) {
        const id = photoId(photo.jpeg);
        const others = database.read(({ photos }) => photos.list()).filter((other) => other.id !== id);
        if (others.length >= MAX_PHOTOS) return failure('tooMany');
        // A photo does not wait for a full disk, where it would hold up the games behind it.
        const added = database.transaction(({ photos, removals }) => {
          photos.add(photo.jpeg, photo.crop);
          removals.bringBack('photo', id);
        });
        return added.then(() => success(id)).catch(() => failure('notSaved'));
      },
    },
    cropPhoto: {
      takes: v.object({ id: idSchema, crop: cropSchema }),
      answer: (photo) => database.decide(({ photos }) => photos.crop(photo)),
    },
  };
}
