import { basename, dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import * as v from 'valibot';
import type { TransferRequests } from '../../shared/ipc.ts';
import { EXPORT_FORMATS, type ExportFormat, GUESSED_ENCODINGS } from '../../shared/records/import-report.ts';
import { failure, success } from '../../shared/result.ts';
import type { Services } from '../services.ts';
import type { PendingImport } from '../storage/import-target.ts';
import { type Handlers, nothing } from './serve.ts';

const EXTENSIONS: Readonly<Record<ExportFormat, string>> = { backup: 'jsonl', csv: 'csv' };

/** The local date; Swedish writes it as ISO 8601 does. */
const today = (): string => new Date().toLocaleDateString('sv');

/** A file that the player has chosen, and what for. */
interface Transfer {
  readonly purpose: ExportFormat | 'import';
  readonly path: string;
  readonly stop: AbortController;
  pending?: PendingImport;
}

export function transferHandlers({
  storage,
  window,
  presentation,
  outbox,
}: Services): Handlers<TransferRequests> {
  let transfer: Transfer | undefined;
  let lastFolder: string | undefined;

  function end(): void {
    transfer?.stop.abort();
    transfer = undefined;
  }

  function begin(purpose: Transfer['purpose'], path: string | undefined): string | undefined {
    end();
    if (!path) return undefined;
    transfer = { purpose, path, stop: new AbortController() };
    lastFolder = dirname(path);
    return basename(path);
  }

  function folder(): string {
    try {
      return lastFolder ?? app.getPath('documents');
    } catch {
      // Windows has no such folder while it is redirected to a network drive that is away.
      return app.getPath('home');
    }
  }

  async function chooseExportFile(format: ExportFormat): Promise<string | undefined> {
    const { exporting } = await presentation.text();
    const extension = EXTENSIONS[format];
    const { canceled, filePath } = await dialog.showSaveDialog(window.native, {
      title: exporting.title,
      defaultPath: join(folder(), `fifteen-${today()}.${extension}`),
      filters: [
        { name: format === 'csv' ? exporting.csvFiles : exporting.backupFiles, extensions: [extension] },
      ],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return begin(format, canceled ? undefined : filePath);
  }

  async function chooseImportFile(): Promise<string | undefined> {
    const { importing } = await presentation.text();
    const { canceled, filePaths } = await dialog.showOpenDialog(window.native, {
      title: importing.title,
      defaultPath: folder(),
      filters: [
        { name: importing.knownFiles, extensions: [EXTENSIONS.backup, 'txt', 'TXT'] },
        { name: importing.allFiles, extensions: ['*'] },
      ],
      properties: ['openFile'],
    });
    return begin('import', canceled ? undefined : filePaths[0]);
  }

  return {
    chooseExportFile: { takes: v.picklist(EXPORT_FORMATS), answer: chooseExportFile },
    exportFile: {
      takes: nothing,
      answer() {
        if (!transfer || transfer.purpose === 'import') return failure({ cause: 'stopped' });
        const { purpose, path, stop } = transfer;
        return purpose === 'csv'
          ? storage.exportCsv(path, app.getSystemLocale(), stop.signal)
          : storage.exportBackup(path, stop.signal);
      },
    },
    chooseImportFile: { takes: nothing, answer: chooseImportFile },
    previewImport: {
      takes: v.optional(v.picklist(GUESSED_ENCODINGS)),
      async answer(encoding) {
        const chosen = transfer;
        if (chosen?.purpose !== 'import') return failure({ kind: 'stopped' });
        const result = await storage.previewImport(chosen.path, {
          encoding,
          signal: chosen.stop.signal,
          onProgress: (share) => outbox.send('importProgress', share),
        });
        chosen.pending = result.ok ? result.value : undefined;
        return result.ok ? success(result.value.preview) : result;
      },
    },
    commitImport: {
      takes: nothing,
      answer: () => transfer?.pending?.commit() ?? failure({ kind: 'stopped' }),
    },
    endTransfer: { takes: nothing, answer: end },
  };
}
