import * as v from 'valibot';
import type { RecordRequests } from '../../shared/ipc.ts';
import { idSchema, nameSchema, orderSchema, sizeKeySchema } from '../../shared/records/schemas.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './serve.ts';

export function recordHandlers({ storage: { records } }: Services): Handlers<RecordRequests> {
  return {
    topScores: {
      takes: v.object({ size: sizeKeySchema, order: orderSchema }),
      answer: ({ size, order }) => records.top(size, order),
    },
    renameScore: {
      takes: v.object({ id: idSchema, name: nameSchema }),
      async answer({ id, name }) {
        await records.rename(id, name);
      },
    },
    loadGame: { takes: idSchema, answer: (id) => records.loadGame(id) },
  };
}
