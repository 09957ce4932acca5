import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, EVENT_NAMES, REQUEST_NAMES } from '../shared/ipc.ts';

const requests = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)]),
);

const on: Bridge['on'] = (event, listener) => {
  // The listener gets the value alone: Electron's event object would hand the page `ipcRenderer`.
  if (EVENT_NAMES.includes(event)) ipcRenderer.on(event, (_, value) => listener(value));
};

contextBridge.exposeInMainWorld('fifteen', { ...requests, on });
