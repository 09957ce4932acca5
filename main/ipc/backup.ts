import { basename } from 'node:path';
import type { App } from 'electron';
import * as v from 'valibot';
import type { BackupRequests } from '../../shared/ipc.ts';
import { ENCODINGS, EXPORT_FORMATS, type ExportFormat } from '../../shared/records/import-report.ts';
import { idSchema, nameSchema } from '../../shared/records/schemas.ts';
import { failure, success } from '../../shared/result.ts';
import { exportBackup, exportCsv } from '../backup/export.ts';
import type { BackupFileDialogs } from '../backup/file-dialogs.ts';
import { previewImport } from '../backup/import.ts';
import type { PendingImport } from '../backup/pending-import.ts';
import type { Profile } from '../storage/profile.ts';
import { type Handlers, nothing } from './handlers.ts';

const names = v.array(nameSchema);
const isWanted = v.optional(v.boolean());

interface ChosenFile {
  readonly purpose: ExportFormat | 'import';
  /** This is a path, or the content of a dropped file. */
  readonly source: string | Uint8Array;
  readonly stop: AbortController;
  pending?: PendingImport;
}

export function backupHandlers(
  profile: Profile,
  app: Pick<App, 'on' | 'getSystemLocale'>,
  dialogs: BackupFileDialogs,
  onProgress: (share: number) => void,
): Handlers<BackupRequests> {
  let chosen: ChosenFile | undefined;

  function stopAndForget(): void {
    chosen?.stop.abort();
    chosen = undefined;
  }

  /** Returns the file's name, which is all that the page learns of its path. */
  function choose(purpose: ChosenFile['purpose'], source?: ChosenFile['source']): string | undefined {
    stopAndForget();
    if (source) chosen = { purpose, source, stop: new AbortController() };
    return source && typeof source === 'string' ? basename(source) : undefined;
  }

  app.on('will-quit', stopAndForget);

  return {
    chooseExportFile: {
      takes: v.picklist(EXPORT_FORMATS),
      answer: async (format) => choose(format, await dialogs.chooseExportPath(format)),
    },
    exportFile: {
      takes: nothing,
      answer() {
        if (typeof chosen?.source !== 'string' || chosen.purpose === 'import')
          return failure({ cause: 'stopped' });
        const { purpose, source: path, stop } = chosen;
        return purpose === 'csv'
          ? exportCsv(profile, path, app.getSystemLocale(), stop.signal)
          : exportBackup(profile, path, stop.signal);
      },
    },
    chooseImportFile: {
      takes: nothing,
      answer: async () => choose('import', await dialogs.chooseImportPath()),
    },
    useDroppedFile: { takes: v.instance(Uint8Array), answer: (bytes) => void choose('import', bytes) },
    previewImport: {
      takes: v.optional(v.picklist(ENCODINGS)),
      async answer(encoding) {
        // The player may choose another file while this one is read.
        const file = chosen;
        if (file?.purpose !== 'import') return failure({ kind: 'stopped' });
        const result = await previewImport(profile, file.source, {
          encoding,
          signal: file.stop.signal,
          onProgress,
        });
        // Stop may have come after the reading's last look at it.
        if (file.stop.signal.aborted) return failure({ kind: 'stopped' });
        file.pending = result.ok ? result.value : undefined;
        return result.ok ? success(result.value.preview) : result;
      },
    },
    commitImport: {
      takes: v.object({
        settings: names,
        games: v.array(idSchema),
        apart: v.optional(names),
        computer: isWanted,
        turn: isWanted,
        bringBack: isWanted,
      }),
      async answer(taken) {
        const merged = (await chosen?.pending?.commit(taken)) ?? failure({ kind: 'stopped' as const });
        if (!merged.ok) return merged;
        profile.removals.sweep();
        profile.records.updateLeaderboard();
        profile.flush();
        return success({ ...merged.value, household: profile.players.household() });
      },
    },
    forgetFile: { takes: nothing, answer: stopAndForget },
  };
}
