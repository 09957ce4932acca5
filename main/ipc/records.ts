import * as v from 'valibot';
import { insightSchema } from '../../shared/coach/insights.ts';
import type { RecordRequests } from '../../shared/ipc.ts';
import {
  countSchema,
  idSchema,
  nameSchema,
  orderSchema,
  sizeKeySchema,
} from '../../shared/records/schemas.ts';
import { Profile } from '../storage/profile.ts';
import { type Handlers, nothing } from './serve.ts';

const LONGEST_PAGE = 500;

const selection = { size: sizeKeySchema, ofEveryone: v.boolean() };

export function recordHandlers(profile: Profile): Handlers<RecordRequests> {
  const { records, settings, database } = profile;
  const whose = (ofEveryone: boolean): string | undefined => (ofEveryone ? undefined : settings.player);
  return {
    topScores: {
      takes: v.object({ size: sizeKeySchema, order: orderSchema }),
      answer: ({ size, order }) => records.top(size, order),
    },
    renameScore: {
      takes: v.object({ id: idSchema, name: nameSchema }),
      answer: ({ id, name }) => records.rename(id, name),
    },
    removeScore: { takes: idSchema, answer: (id) => records.remove(id) },
    clearScores: { takes: sizeKeySchema, answer: (size) => records.clear(size) },
    playedSizes: { takes: nothing, answer: () => records.sizes() },
    historyFault: { takes: nothing, answer: () => profile.ready() },
    statistics: {
      takes: v.object(selection),
      answer: ({ size, ofEveryone }) => records.statistics(size, whose(ofEveryone)),
    },
    historyPage: {
      takes: v.object({
        ...selection,
        offset: countSchema,
        count: v.pipe(countSchema, v.maxValue(LONGEST_PAGE)),
      }),
      answer: ({ size, ofEveryone, offset, count }) =>
        records.historyPage(size, offset, count, whose(ofEveryone)),
    },
    loadGame: { takes: idSchema, answer: (id) => records.loadGame(id) },
    scoreOf: { takes: idSchema, answer: (id) => database.read((games) => games.row(id)) },
    recentWins: {
      takes: sizeKeySchema,
      answer: (size) => database.read((games) => games.recentWins(size, settings.player)),
    },
    setInsight: {
      takes: v.object({ id: idSchema, insight: insightSchema }),
      answer: ({ id, insight }) =>
        database.writeOften(`insight ${id}`, (games) => games.setInsight(id, insight)),
    },
  };
}
