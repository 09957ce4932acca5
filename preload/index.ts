import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, EVENT_NAMES, REQUEST_NAMES } from '../shared/ipc.ts';

const requests = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)]),
);

const on: Bridge['on'] = (event, listener) => {
  // The listener gets the value alone: Electron's event object would hand the page `ipcRenderer`.
  const forward = (_: unknown, value: Parameters<typeof listener>[0]): void => listener(value);
  if (EVENT_NAMES.includes(event)) ipcRenderer.on(event, forward);
  return () => void ipcRenderer.off(event, forward);
};

contextBridge.exposeInMainWorld('fifteen', { ...requests, on });
