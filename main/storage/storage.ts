import type { StorageNotice } from '../../shared/records/notice.ts';
import { failure } from '../../shared/result.ts';
import { CurrentGame } from './current-game.ts';
import { isStoredFile, sweep } from './disk.ts';
import { exportBackup, exportCsv, type ExportResult } from './export.ts';
import { Health } from './health.ts';
import { History } from './history.ts';
import { previewImport } from './import.ts';
import type { ImportOptions, ImportResult } from './import-target.ts';
import { Records } from './records.ts';
import { ScoreKeeper } from './score-keeper.ts';
import { SettingsStore } from './settings-store.ts';

export interface Storage {
  readonly settings: Pick<SettingsStore, 'get' | 'update'>;
  readonly currentGame: Pick<CurrentGame, 'get' | 'save'>;
  readonly records: Records;
  /** JSON Lines: every game and score, the settings and the game in progress. */
  exportBackup(path: string, signal?: AbortSignal): Promise<ExportResult>;
  /** `locale` is the system's regional one, which decides the separator that its spreadsheets expect. */
  exportCsv(path: string, locale: string, signal?: AbortSignal): Promise<ExportResult>;
  /** Reads a backup or a Super15 file. The result has the preview, and `commit`. */
  previewImport(path: string, options?: ImportOptions): Promise<ImportResult>;
  /** Writes all that is unsaved before it returns: for quitting, and for the end of a Windows session. */
  readonly flush: () => void;
}

/** Reads three small files and never throws. Only the holder of the single-instance lock may call it. */
export function openStorage(folder: string, notify: (notice: StorageNotice) => void): Storage {
  sweep(folder);
  const health = new Health(notify);
  const settings = new SettingsStore(folder, health);
  const history = new History(folder, health);
  const keeper = new ScoreKeeper(folder, history, health);
  const currentGame = new CurrentGame(folder, keeper, health);
  const records = new Records(history, keeper, (id) => currentGame.forget(id));

  // A kill may have come between the winning move's save and its recording. `finish` ignores any other game.
  const last = currentGame.unrecorded();
  if (last) void records.finish(last.record, settings.get().lastName);

  return {
    settings,
    currentGame,
    records,
    exportBackup: async (path, signal) =>
      isStoredFile(folder, path)
        ? failure({ cause: 'stored-file' })
        : exportBackup(history, path, { settings: settings.get(), game: currentGame.get() }, signal),
    exportCsv: async (path, locale, signal) =>
      isStoredFile(folder, path)
        ? failure({ cause: 'stored-file' })
        : exportCsv(history, path, locale, signal),
    previewImport: (path, options = {}) => previewImport({ history, keeper }, path, options),
    flush(): void {
      keeper.flush();
      currentGame.flush();
      settings.flush();
    },
  };
}
