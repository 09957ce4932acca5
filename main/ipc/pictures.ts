import * as v from 'valibot';
import type { PictureRequests } from '../../shared/ipc.ts';
import type { Services } from '../services.ts';
import { type Handlers, nothing } from './serve.ts';

export function pictureHandlers(_services: Services): Handlers<PictureRequests> {
  return {
    loadPicture: { takes: nothing, answer: () => undefined },
    savePicture: { takes: v.instance(Uint8Array), answer: () => false },
  };
}
