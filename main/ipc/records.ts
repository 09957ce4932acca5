import * as v from 'valibot';
import { studySummarySchema } from '../../shared/coach/progress/index.ts';
import type { RecordRequests } from '../../shared/ipc.ts';
import { countSchema, idSchema, nameSchema, sizeKeySchema } from '../../shared/records/schemas.ts';
import { ORDERS } from '../../shared/records/score.ts';
import { timelineOf } from '../../shared/records/timeline.ts';
import { totalsOf } from '../../shared/records/totals.ts';
import { Profile } from '../storage/profile.ts';
import { type Handlers, nothing } from './handlers.ts';

const LONGEST_PAGE = 500;

const selection = { size: sizeKeySchema, ofEveryone: v.boolean() };

export function recordHandlers(profile: Profile): Handlers<RecordRequests> {
  const { records, players, database } = profile;
  const whose = (ofEveryone: boolean): string | undefined => (ofEveryone ? undefined : players.playing);
  return {
    topScores: {
      takes: v.object({ size: sizeKeySchema, order: v.picklist(ORDERS) }),
      answer: ({ size, order }) => records.top(size, order),
    },
    renameScore: {
      takes: v.object({ id: idSchema, name: nameSchema }),
      answer: ({ id, name }) => records.rename(id, name),
    },
    scoredSizes: { takes: nothing, answer: () => records.scoredSizes() },
    playedSizes: { takes: nothing, answer: () => records.sizes() },
    historyFault: { takes: nothing, answer: () => profile.ready() },
    timeline: {
      takes: v.object(selection),
      answer: ({ size, ofEveryone }) =>
        timelineOf(database.read(({ games }) => games.wins(size, whose(ofEveryone)))),
    },
    totals: {
      takes: v.object(selection),
      answer: ({ size, ofEveryone }) =>
        totalsOf(database.read(({ games }) => games.played(size, whose(ofEveryone)))),
    },
    historyPage: {
      takes: v.object({
        ...selection,
        offset: countSchema,
        count: v.pipe(countSchema, v.maxValue(LONGEST_PAGE)),
      }),
      answer: ({ size, ofEveryone, offset, count }) =>
        database.read(({ games }) => games.page(size, offset, count, whose(ofEveryone))),
    },
    loadGame: { takes: idSchema, answer: (id) => records.loadGame(id) },
    scoreOf: { takes: idSchema, answer: (id) => records.scoreOf(id) },
    recentWins: {
      takes: sizeKeySchema,
      answer: (size) => database.read(({ games }) => games.recentWins(size, players.playing)),
    },
    setStudySummary: {
      takes: v.object({ id: idSchema, summary: studySummarySchema }),
      answer: ({ id, summary }) =>
        database.write(({ games }) => games.setStudySummary(id, summary), {
          key: `summary ${id}`,
          loss: 'nothing',
          isFrequent: true,
        }),
    },
  };
}
