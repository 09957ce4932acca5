import * as v from 'valibot';
import type { Finish, GameRequests } from '../../shared/ipc.ts';
import type { GameRecord, SavedGame } from '../../shared/puzzle/game-record.ts';
import {
  daySchema,
  gameRecordSchema,
  idSchema,
  parSchema,
  savedGameSchema,
} from '../../shared/records/schemas.ts';
import type { Storage } from '../storage/storage.ts';
import type { WinNotification } from '../window/notification.ts';
import type { Handlers } from './serve.ts';

export function gameHandlers(
  { currentGame, records, settings }: Pick<Storage, 'currentGame' | 'records' | 'settings'>,
  notification: WinNotification,
): Handlers<GameRequests> {
  let markedDay: string | undefined;

  /** A daily puzzle is saved from its first move or hint, and that uses up the ranked attempt. */
  async function markDaily({ origin, day }: GameRecord): Promise<void> {
    if (origin !== 'daily' || !day || day === markedDay) return;
    markedDay = day;
    if (!(await records.triedDaily(day))) await records.markDaily(day);
  }

  async function save(game: SavedGame | undefined): Promise<void> {
    currentGame.save(game);
    if (game) await markDaily(game.record);
  }

  async function finish(record: GameRecord): Promise<Finish | undefined> {
    // A second copy: should the history's write be cut short, the next start records the win from this one.
    currentGame.save({ record, clockMs: 0 });
    const finished = await records.finish(record, settings.get().lastName);
    if (finished) void notification.show(finished.score);
    return finished;
  }

  return {
    saveGame: { takes: v.optional(savedGameSchema), answer: save },
    finishGame: { takes: gameRecordSchema, answer: finish },
    abandonGame: { takes: gameRecordSchema, answer: (record) => records.abandon(record) },
    setPar: {
      takes: v.object({ id: idSchema, par: parSchema }),
      answer: ({ id, par }) => records.setPar(id, par),
    },
    triedDaily: { takes: daySchema, answer: (day) => records.triedDaily(day) },
  };
}
