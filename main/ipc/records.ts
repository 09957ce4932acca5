import * as v from 'valibot';
import type { RecordRequests } from '../../shared/ipc.ts';
import {
  countSchema,
  idSchema,
  nameSchema,
  orderSchema,
  sizeKeySchema,
} from '../../shared/records/schemas.ts';
import type { Records } from '../storage/records.ts';
import { type Handlers, nothing } from './serve.ts';

const LONGEST_PAGE = 500;

export function recordHandlers(records: Records): Handlers<RecordRequests> {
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
    removeScore: { takes: idSchema, answer: (id) => records.remove(id) },
    clearScores: { takes: sizeKeySchema, answer: (size) => records.clear(size) },
    playedSizes: { takes: nothing, answer: () => records.sizes() },
    statistics: { takes: sizeKeySchema, answer: (size) => records.statistics(size) },
    historyPage: {
      takes: v.object({
        size: sizeKeySchema,
        offset: countSchema,
        count: v.pipe(countSchema, v.maxValue(LONGEST_PAGE)),
      }),
      answer: ({ size, offset, count }) => records.historyPage(size, offset, count),
    },
    loadGame: { takes: idSchema, answer: (id) => records.loadGame(id) },
  };
}
