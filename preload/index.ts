import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, CATCH_UP, EVENT_NAMES, REQUEST_NAMES } from '../shared/ipc.ts';

const requests = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)]),
);

const finishGame: Bridge['finishGame'] = (record) => {
  const finished = ipcRenderer.invoke('finishGame', record);
  // Blocks for the moment that main takes to write the win, so that no kill can lose one that was on screen.
  ipcRenderer.sendSync(CATCH_UP);
  return finished;
};

const on: Bridge['on'] = (event, listener) => {
  // The listener gets the value alone: Electron's event object would hand the page `ipcRenderer`.
  if (EVENT_NAMES.includes(event)) ipcRenderer.on(event, (_, value) => listener(value));
};

contextBridge.exposeInMainWorld('fifteen', { ...requests, finishGame, on });
