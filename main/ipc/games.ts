import { ipcMain } from 'electron';
import * as v from 'valibot';
import { CATCH_UP, type Finish, type GameRequests } from '../../shared/ipc.ts';
import type { GameRecord, SavedGame } from '../../shared/puzzle/game-record.ts';
import {
  daySchema,
  gameRecordSchema,
  idSchema,
  parSchema,
  savedGameSchema,
} from '../../shared/records/schemas.ts';
import type { Services } from '../services.ts';
import { notifyWin } from '../win-notification.ts';
import type { Handlers } from './serve.ts';

export function gameHandlers(services: Services): Handlers<GameRequests> {
  const { currentGame, records, settings } = services.storage;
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
    if (finished) void notifyWin(services, finished.score);
    return finished;
  }

  // The window waits for this after `finishGame`, which writes before its first `await`: no win is drawn unwritten.
  ipcMain.on(CATCH_UP, (event) => (event.returnValue = true));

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
