import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog } from 'electron';
import { localDay } from '../../shared/records/days.ts';
import type { ExportFormat } from '../../shared/records/import-report.ts';
import type { GameWindow } from '../window/game-window.ts';
import type { AppLanguage } from '../window/language.ts';

const EXTENSIONS: Readonly<Record<ExportFormat, string>> = { backup: 'jsonl', csv: 'csv' };

/** The system's dialog has asked about overwriting only the name as typed, so a completed name must be a free one. */
function withExtension(path: string, extension: string): string {
  if (/\.[a-z]\w{1,5}$/i.test(path)) return path;
  for (let copy = 1; ; copy++) {
    const completed = `${path}${copy > 1 ? ` (${copy})` : ''}.${extension}`;
    if (!existsSync(completed)) return completed;
  }
}

/** Shows the system's dialogs for Export and Import. Each gives a path, or undefined when the player chose none. */
export class BackupFileDialogs {
  #lastFolder: string | undefined;

  constructor(
    private readonly window: GameWindow,
    private readonly language: AppLanguage,
  ) {}

  async chooseExportPath(format: ExportFormat): Promise<string | undefined> {
    const { exporting } = await this.language.text();
    const extension = EXTENSIONS[format];
    const { canceled, filePath } = await dialog.showSaveDialog(this.window.native, {
      title: exporting.title,
      defaultPath: join(this.#startFolder(), `fifteen-${localDay(new Date())}.${extension}`),
      filters: [
        { name: format === 'csv' ? exporting.csvFiles : exporting.backupFiles, extensions: [extension] },
      ],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? undefined : this.#remember(filePath && withExtension(filePath, extension));
  }

  async chooseImportPath(): Promise<string | undefined> {
    const { importing } = await this.language.text();
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window.native, {
      title: importing.title,
      defaultPath: this.#startFolder(),
      filters: [
        { name: importing.knownFiles, extensions: [EXTENSIONS.backup, 'txt', 'TXT'] },
        { name: importing.allFiles, extensions: ['*'] },
      ],
      properties: ['openFile'],
    });
    return canceled ? undefined : this.#remember(filePaths[0]);
  }

  #remember(path: string | undefined): string | undefined {
    if (path) this.#lastFolder = dirname(path);
    return path;
  }

  #startFolder(): string {
    try {
      return this.#lastFolder ?? app.getPath('documents');
    } catch {
      // Windows has no such folder while it is redirected to a network drive that is away.
      return app.getPath('home');
    }
  }
}
