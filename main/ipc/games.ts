import * as v from 'valibot';
import type { GameRequests } from '../../shared/ipc.ts';
import { isSolvedByCoach } from '../../shared/puzzle/game.ts';
import {
  daySchema,
  gameRecordSchema,
  idSchema,
  parSchema,
  savedGameSchema,
  sizeKeySchema,
} from '../../shared/records/schemas.ts';
import { isSpeedGame } from '../../shared/speed/events.ts';
import { disciplineSchema, solveSchema } from '../../shared/speed/solves.ts';
import { Profile } from '../storage/profile.ts';
import { WinNotification } from '../window/notification.ts';
import { type Handlers, nothing } from './serve.ts';

export function gameHandlers(
  profile: Profile,
  notification: WinNotification,
  onProgress: (share: number) => void,
): Handlers<GameRequests> {
  const { records, settings, database } = profile;
  return {
    gameInProgress: {
      takes: nothing,
      answer: () => profile.ready(onProgress).then(() => records.gameInProgress()),
    },
    saveGame: { takes: v.optional(savedGameSchema), answer: (game) => records.saveGame(game) },
    finishGame: {
      takes: gameRecordSchema,
      answer(record) {
        const finished = records.finish(record);
        if (
          finished &&
          !isSpeedGame(settings.get(), record) &&
          !isSolvedByCoach({ ...record, won: true, moves: finished.score.moves })
        )
          void notification.show(finished.score);
        return finished;
      },
    },
    abandonGame: { takes: gameRecordSchema, answer: (record) => records.abandon(record) },
    setPar: {
      takes: v.object({ id: idSchema, par: parSchema }),
      answer: ({ id, par }) => records.setPar(id, par),
    },
    triedDaily: {
      takes: v.object({ day: daySchema, size: sizeKeySchema }),
      answer: ({ day, size }) => records.triedDaily(day, size),
    },
    dailyWins: {
      takes: nothing,
      answer: () => database.read(({ players }) => players.dailyWins(settings.player)),
    },
    dailyTable: { takes: daySchema, answer: (day) => database.read((games) => games.dailyTable(day)) },
    saveSolve: {
      takes: solveSchema,
      answer(solve) {
        const { player } = settings;
        database.write(({ solves }) => solves.put(player, solve));
      },
    },
    solves: {
      takes: disciplineSchema,
      answer: (discipline) => database.read(({ solves }) => solves.of(settings.player, discipline)),
    },
    albumStars: {
      takes: nothing,
      answer: () => database.read(({ players }) => players.albumStars(settings.player)),
    },
  };
}
