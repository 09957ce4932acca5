import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { REQUEST_NAMES, type Requests } from '../../shared/ipc.ts';
import { PAGE_URL } from '../window/protocol.ts';
import { answer, type Handlers } from './handlers.ts';

function isOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && senderFrame.url === PAGE_URL;
}

export function serveRequests(handlers: Handlers<Requests>, onOutOfReach: () => void): void {
  for (const name of REQUEST_NAMES) {
    ipcMain.handle(name, (event, argument: unknown) => {
      if (!isOwnPage(event)) throw new Error(`${name}: refused, as it is not from the app's page`);
      return answer(name, handlers[name], argument, onOutOfReach);
    });
  }
}
