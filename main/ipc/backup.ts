import { basename } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';
import type { BackupRequests } from '../../shared/ipc.ts';
import { EXPORT_FORMATS, type ExportFormat, GUESSED_ENCODINGS } from '../../shared/records/import-report.ts';
import { failure, success } from '../../shared/result.ts';
import type { BackupFileDialogs } from '../backup/file-dialogs.ts';
import type { PendingImport } from '../storage/import-target.ts';
import type { Storage } from '../storage/storage.ts';
import type { Outbox } from '../window/outbox.ts';
import { type Handlers, nothing } from './serve.ts';

interface ChosenFile {
  readonly purpose: ExportFormat | 'import';
  readonly path: string;
  readonly stop: AbortController;
  pending?: PendingImport;
}

export function backupHandlers(
  storage: Pick<Storage, 'exportBackup' | 'exportCsv' | 'previewImport'>,
  dialogs: BackupFileDialogs,
  outbox: Outbox,
): Handlers<BackupRequests> {
  let chosen: ChosenFile | undefined;

  function stopAndForget(): void {
    chosen?.stop.abort();
    chosen = undefined;
  }

  /** Returns the file's name, which is all that the page learns of its path. */
  function choose(purpose: ChosenFile['purpose'], path: string | undefined): string | undefined {
    stopAndForget();
    if (!path) return undefined;
    chosen = { purpose, path, stop: new AbortController() };
    return basename(path);
  }

  return {
    chooseExportFile: {
      takes: v.picklist(EXPORT_FORMATS),
      answer: async (format) => choose(format, await dialogs.chooseExportPath(format)),
    },
    exportFile: {
      takes: nothing,
      answer() {
        if (!chosen || chosen.purpose === 'import') return failure({ cause: 'stopped' });
        const { purpose, path, stop } = chosen;
        return purpose === 'csv'
          ? storage.exportCsv(path, app.getSystemLocale(), stop.signal)
          : storage.exportBackup(path, stop.signal);
      },
    },
    chooseImportFile: {
      takes: nothing,
      answer: async () => choose('import', await dialogs.chooseImportPath()),
    },
    previewImport: {
      takes: v.optional(v.picklist(GUESSED_ENCODINGS)),
      async answer(encoding) {
        // The player may choose another file while this one is read.
        const file = chosen;
        if (file?.purpose !== 'import') return failure({ kind: 'stopped' });
        const result = await storage.previewImport(file.path, {
          encoding,
          signal: file.stop.signal,
          onProgress: (share) => outbox.send('importProgress', share),
        });
        file.pending = result.ok ? result.value : undefined;
        return result.ok ? success(result.value.preview) : result;
      },
    },
    commitImport: {
      takes: nothing,
      answer: () => chosen?.pending?.commit() ?? failure({ kind: 'stopped' }),
    },
    forgetFile: { takes: nothing, answer: stopAndForget },
  };
}
