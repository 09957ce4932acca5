import { app, powerMonitor } from 'electron';
import * as v from 'valibot';
import { appId } from '../package.json';
import { boardArgument } from './arguments.ts';
import { GameWindow } from './game-window.ts';
import { gameHandlers } from './ipc/games.ts';
import { pictureHandlers } from './ipc/pictures.ts';
import { recordHandlers } from './ipc/records.ts';
import { serveRequests } from './ipc/serve.ts';
import { transferHandlers } from './ipc/transfer.ts';
import { windowHandlers } from './ipc/window.ts';
import { MenuBar } from './menu.ts';
import { Outbox } from './outbox.ts';
import { Presentation } from './presentation.ts';
import { registerAppScheme, serveApp } from './protocol.ts';
import { lockDown } from './safety.ts';
import type { Services } from './services.ts';
import { openStorage } from './storage/storage.ts';

/** Fixed for good: Windows ties the app's notifications to it. */
const TOAST_ACTIVATOR = '{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}';

const secondLaunch = v.object({ board: v.string() });

function run(board: string | undefined): void {
  lockDown();
  registerAppScheme();
  // The app plays only sounds of its own making, which do not need a process of 16 MB to contain them.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');

  const folder = app.getPath('userData');
  const outbox = new Outbox();
  const storage = openStorage(folder, (notice) => outbox.notify(notice));
  const menu = new MenuBar((command) => (command === 'exit' ? app.quit() : outbox.send('command', command)));
  const presentation = new Presentation(storage.settings, menu);
  const window = new GameWindow(storage, outbox, presentation);
  const services: Services = { folder, storage, outbox, menu, presentation, window };
  serveRequests({
    ...windowHandlers(services, board),
    ...gameHandlers(services),
    ...recordHandlers(services),
    ...transferHandlers(services),
    ...pictureHandlers(services),
  });

  app.on('second-instance', (_event, _argv, _folder, data) => {
    window.bringToFront();
    if (v.is(secondLaunch, data)) outbox.send('board', data.board);
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => storage.flush());

  void app.whenReady().then(() => {
    serveApp();
    void presentation.apply();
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
