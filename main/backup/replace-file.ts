import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { discard, temporaryPath } from '../storage/files/disk.ts';
import { renamePatiently } from '../storage/files/rename.ts';

/** The file is whole afterwards, old or new, whatever fails. When `signal` aborts, as on quitting, the temporary file goes at once. */
export async function replaceFile(
  path: string,
  content: Iterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const temporary = temporaryPath(path);
  const withdraw = (): void => discard(temporary);
  signal?.addEventListener('abort', withdraw);
  try {
    fs.writeFileSync(temporary, '');
    // The file is closed at every pause, since Windows keeps one that is deleted while open.
    for (const piece of content) {
      await setImmediate();
      signal?.throwIfAborted();
      fs.appendFileSync(temporary, piece);
    }
    fs.appendFileSync(temporary, '', { flush: true });
    renamePatiently(temporary, path);
  } catch (error) {
    withdraw();
    throw error;
  } finally {
    signal?.removeEventListener('abort', withdraw);
  }
}
