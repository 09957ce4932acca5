import fs from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parseObject } from '../../shared/records/schemas.ts';
import { backupPath } from './json-file.ts';

/**
 * Writes a file through electron-store, which is loaded only now because it would slow the start.
 * The backup has just been written, so the folder is writable: on one that is not, electron-store blocks for a second.
 */
export async function writeThroughStore(path: string, text: string, signal: AbortSignal): Promise<void> {
  const { default: Store } = await import('electron-store');
  signal.throwIfAborted();
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);

  // The old content has been checked and is about to go; a damaged one would make the constructor throw.
  const store = new Store({
    cwd: resolve(dirname(path)),
    name: basename(path, '.json'),
    deserialize: () => ({}),
  });
  store.store = parseObject(text) ?? {};

  // On a nearly full disk electron-store reports success and leaves the file cut short. A rename needs no room.
  if (fs.readFileSync(path, 'utf8') !== text) fs.renameSync(backupPath(path), path);
}
