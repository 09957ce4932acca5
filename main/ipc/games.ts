import * as v from 'valibot';
import type { GameRequests } from '../../shared/ipc.ts';
import { isSolvedByCoach } from '../../shared/puzzle/game.ts';
import {
  daySchema,
  gameRecordSchema,
  idSchema,
  parSchema,
  savedGameSchema,
} from '../../shared/records/schemas.ts';
import { Profile } from '../storage/profile.ts';
import { WinNotification } from '../window/notification.ts';
import { type Handlers, nothing } from './serve.ts';

export function gameHandlers(
  profile: Profile,
  notification: WinNotification,
  onProgress: (share: number) => void,
): Handlers<GameRequests> {
  const { records, settings } = profile;
  return {
    gameInProgress: {
      takes: nothing,
      answer: () => profile.ready(onProgress).then(() => records.gameInProgress()),
    },
    saveGame: { takes: v.optional(savedGameSchema), answer: (game) => records.saveGame(game) },
    finishGame: {
      takes: gameRecordSchema,
      answer(record) {
        const finished = records.finish(record, settings.get().lastName);
        if (finished && !isSolvedByCoach({ ...record, won: true, moves: finished.score.moves }))
          void notification.show(finished.score);
        return finished;
      },
    },
    abandonGame: { takes: gameRecordSchema, answer: (record) => records.abandon(record) },
    setPar: {
      takes: v.object({ id: idSchema, par: parSchema }),
      answer: ({ id, par }) => records.setPar(id, par),
    },
    hasWon: { takes: nothing, answer: () => records.hasWon() },
    triedDaily: { takes: daySchema, answer: (day) => records.triedDaily(day) },
  };
}
