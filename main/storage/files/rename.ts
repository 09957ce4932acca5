import fs from 'node:fs';

const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const TRIES = 20;
const WAIT_MS = 50;

/** On Windows a virus scanner holds a new file for a moment, and a rename fails meanwhile. It gets about a second. */
export function renamePatiently(from: string, to: string, platform = process.platform): void {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isLocked = platform === 'win32' && LOCKED.includes((error as NodeJS.ErrnoException).code ?? '');
      if (!isLocked || tries === TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    }
  }
}
