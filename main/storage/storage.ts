import type { StorageNotice } from '../../shared/records/notice.ts';
import { CurrentGame } from './current-game.ts';
import { sweep } from './disk.ts';
import { Health } from './health.ts';
import { History } from './history.ts';
import { Records } from './records.ts';
import { ScoreKeeper } from './score-keeper.ts';
import { SettingsStore } from './settings-store.ts';

export interface Storage {
  readonly settings: Pick<SettingsStore, 'get' | 'update'>;
  readonly currentGame: Pick<CurrentGame, 'get' | 'save'>;
  readonly records: Records;
  /** Writes all that is unsaved before it returns: for quitting, and for the end of a Windows session. */
  flush(): void;
}

/** Reads three small files and never throws. Only the holder of the single-instance lock may call it. */
export function openStorage(folder: string, notify: (notice: StorageNotice) => void): Storage {
  sweep(folder);
  const health = new Health(notify);
  const settings = new SettingsStore(folder, health);
  const history = new History(folder, health);
  const keeper = new ScoreKeeper(folder, history, health);
  const currentGame = new CurrentGame(folder, keeper, health);
  const records = new Records(history, keeper);

  // A kill may have come between the winning move's save and its recording. `finish` ignores any other game.
  const last = currentGame.unrecorded();
  if (last) void records.finish(last.record, settings.get().lastName);

  return {
    settings,
    currentGame,
    records,
    flush(): void {
      keeper.flush();
      currentGame.flush();
      settings.flush();
    },
  };
}
