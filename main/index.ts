import { app, powerMonitor } from 'electron';
import * as v from 'valibot';
import { boardArgument } from './arguments.ts';
import { BackupFileDialogs } from './backup/file-dialogs.ts';
import { backupHandlers } from './ipc/backup.ts';
import { gameHandlers } from './ipc/games.ts';
import { pictureHandlers } from './ipc/pictures.ts';
import { playerHandlers } from './ipc/players.ts';
import { recordHandlers } from './ipc/records.ts';
import { removalHandlers } from './ipc/removals.ts';
import { serveRequests } from './ipc/serve.ts';
import { windowHandlers } from './ipc/window.ts';
import { folderFault } from './storage/files/disk.ts';
import { Profile } from './storage/profile.ts';
import { GameWindow } from './window/game-window.ts';
import { AppLanguage } from './window/language.ts';
import { MenuBar } from './window/menu.ts';
import { showMessageBox } from './window/message-box.ts';
import { WinNotification } from './window/notification.ts';
import { Outbox } from './window/outbox.ts';
import { registerAppScheme, serveApp } from './window/protocol.ts';
import { lockDown } from './window/safety.ts';
import { mayTouchNotifications, windowsIdentity } from './window/windows-identity.ts';

const secondLaunch = v.object({ board: v.string() });

function run(board: string | undefined): void {
  lockDown();
  registerAppScheme();

  const outbox = new Outbox();
  const profile = new Profile(
    app.getPath('userData'),
    (notice) => outbox.notify(notice),
    () => outbox.send('reopened', undefined),
  );
  const language = new AppLanguage(() => profile.settings.get().language);
  const menu = new MenuBar(language, (command) =>
    command === 'exit' ? app.quit() : outbox.send('command', command),
  );
  const window = new GameWindow(profile, outbox, language);
  const winNotification = new WinNotification(language, () => window.bringToFront());
  const tellProgress = (share: number): void => window.tellProgress(share);
  const handlers = {
    ...windowHandlers(window, menu, language, board),
    ...gameHandlers(profile, (score) => void winNotification.show(score)),
    ...playerHandlers(profile, tellProgress),
    ...recordHandlers(profile),
    ...removalHandlers(profile),
    ...backupHandlers(profile, app, new BackupFileDialogs(window, language), tellProgress),
    ...pictureHandlers(profile.database),
  };
  serveRequests(handlers, () => profile.remind());

  app.on('second-instance', (_event, _argv, _folder, data) => {
    window.bringToFront();
    if (v.is(secondLaunch, data)) outbox.send('board', data.board);
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => profile.close());

  void app.whenReady().then(() => {
    serveApp();
    void menu.applyLanguage();
    window.open();
    powerMonitor.on('suspend', () => outbox.send('away', undefined));
    powerMonitor.on('lock-screen', () => outbox.send('away', undefined));
  });
}

/** The lock is refused to a second copy, which has done its part, and in a folder that cannot be written. */
async function leave(): Promise<void> {
  const folder = app.getPath('userData');
  const fault = folderFault(folder);
  if (!fault) return app.quit();
  await app.whenReady();
  const { storageNotices: words } = await new AppLanguage(() => 'system').text();
  await showMessageBox({
    type: 'error',
    title: app.name,
    message: words.cannotStart,
    detail: words.badFolder(folder, words.causes[fault.cause](fault.code)),
  });
  app.exit(1);
}

if (process.platform === 'win32') {
  const { appUserModelId, toastActivator } = windowsIdentity(app.isPackaged);
  app.setAppUserModelId(appUserModelId);
  if (mayTouchNotifications(process.env)) app.setToastActivatorCLSID(toastActivator);
}

// Chromium reorders a second launch's arguments, so the board travels apart from them.
const board = boardArgument(process.argv);
if (app.requestSingleInstanceLock({ board: board ?? null })) run(board);
else void leave();
