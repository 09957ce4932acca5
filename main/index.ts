import { app, powerMonitor } from 'electron';
import * as v from 'valibot';
import { appId } from '../package.json';
import { boardArgument } from './arguments.ts';
import { BackupFileDialogs } from './backup/file-dialogs.ts';
import { backupHandlers } from './ipc/backup.ts';
import { gameHandlers } from './ipc/games.ts';
import { pictureHandlers } from './ipc/pictures.ts';
import { recordHandlers } from './ipc/records.ts';
import { serveRequests } from './ipc/serve.ts';
import { windowHandlers } from './ipc/window.ts';
import { openStorage } from './storage/storage.ts';
import { GameWindow } from './window/game-window.ts';
import { AppLanguage } from './window/language.ts';
import { MenuBar } from './window/menu.ts';
import { WinNotification } from './window/notification.ts';
import { Outbox } from './window/outbox.ts';
import { registerAppScheme, serveApp } from './window/protocol.ts';
import { lockDown } from './window/safety.ts';

/** Fixed for good: Windows ties the app's notifications to it. */
const TOAST_ACTIVATOR = '{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}';

const secondLaunch = v.object({ board: v.string() });

function run(board: string | undefined): void {
  lockDown();
  registerAppScheme();

  const dataFolder = app.getPath('userData');
  const outbox = new Outbox();
  const storage = openStorage(dataFolder, (notice) => outbox.notify(notice));
  const language = new AppLanguage(storage.settings);
  const menu = new MenuBar(language, (command) =>
    command === 'exit' ? app.quit() : outbox.send('command', command),
  );
  const window = new GameWindow(storage, outbox, language);
  const winNotification = new WinNotification(language, () => window.bringToFront());
  serveRequests({
    ...windowHandlers(storage, window, menu, language, board),
    ...gameHandlers(storage, winNotification),
    ...recordHandlers(storage.records),
    ...backupHandlers(storage, new BackupFileDialogs(window, language), outbox),
    ...pictureHandlers(dataFolder),
  });

  app.on('second-instance', (_event, _argv, _folder, data) => {
    window.bringToFront();
    if (v.is(secondLaunch, data)) outbox.send('board', data.board);
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => storage.flush());

  void app.whenReady().then(() => {
    serveApp();
    void menu.applyLanguage();
    window.open();
    powerMonitor.on('suspend', () => outbox.send('away', undefined));
    powerMonitor.on('lock-screen', () => outbox.send('away', undefined));
  });
}

if (process.platform === 'win32') {
  app.setAppUserModelId(appId);
  app.setToastActivatorCLSID(TOAST_ACTIVATOR);
}

// Chromium reorders a second launch's arguments, so the board travels apart from them.
const board = boardArgument(process.argv);
if (app.requestSingleInstanceLock({ board: board ?? null })) run(board);
else app.quit();
