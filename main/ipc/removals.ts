import type { RemovalRequests } from '../../shared/ipc.ts';
import { removableSchema } from '../../shared/records/removals.ts';
import { idSchema } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import { Profile } from '../storage/profile.ts';
import { type Handlers, nothing } from './handlers.ts';

export function removalHandlers({ removals, players }: Profile): Handlers<RemovalRequests> {
  return {
    remove: {
      takes: removableSchema,
      answer: ({ kind, subject }) => ({
        removal: removals.remove(kind, subject),
        household: players.household(),
      }),
    },
    recentlyRemoved: { takes: nothing, answer: () => removals.list() },
    restore: {
      takes: idSchema,
      answer: (id) => (removals.restore(id) ? success(players.household()) : failure('albumFull')),
    },
    deleteRemoved: { takes: idSchema, answer: (id) => removals.deleteForGood(id) },
  };
}
