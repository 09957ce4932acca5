import fs from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import type { DiskFault } from '../../shared/records/notice.ts';

/** The stored files, and their backups and other copies. The folder is Chromium's too. */
const STORED_NAME =
  /^((settings|leaderboard|current-game|history)\.(.*\.)?jsonl?|picture\.jpg)(\.tmp-\w+)?$/i;

export function isStoredFile(folder: string, path: string): boolean {
  return STORED_NAME.test(relative(folder, path));
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'UNKNOWN';
}

export function diskFault(error: unknown): DiskFault {
  const code = errorCode(error);
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return { cause: 'disk-full', code };
  return { cause: ['EROFS', 'EACCES', 'EPERM'].includes(code) ? 'read-only' : 'other', code };
}

/** `scores.json` with the tag `backup` is `scores.backup.json`. */
export function tagged(path: string, tag: string): string {
  return join(dirname(path), `${basename(path, extname(path))}.${tag}${extname(path)}`);
}

/** A free name under which to keep a damaged file. */
export function asidePath(path: string): string {
  const day = new Date().toISOString().slice(0, 10);
  for (let copy = 1; ; copy++) {
    const candidate = tagged(path, `damaged-${day}-${copy}`);
    if (!fs.existsSync(candidate)) return candidate;
  }
}

let temporaryFiles = 0;

/** Named as electron-store names its own, so that one sweep finds both. */
export function temporaryPath(path: string): string {
  return `${path}.tmp-${process.pid}x${temporaryFiles++}`;
}

/** For a file whose survival does no harm. */
export function discard(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch {
    // Gone already, or left for the next sweep.
  }
}

/** Removes what a kill in the middle of a write left behind. */
export function sweep(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder))
      if (STORED_NAME.test(name) && name.includes('.tmp-')) discard(join(folder, name));
  } catch {
    // No folder yet, or a fault that the first write reports.
  }
}

/** The file is whole afterwards, old or new, whatever fails. */
export function replaceFileSync(path: string, content: string | Uint8Array): void {
  const temporary = temporaryPath(path);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(temporary, content, { flush: true });
    fs.renameSync(temporary, path);
  } catch (error) {
    discard(temporary);
    throw error;
  }
}

/** As `replaceFileSync`, without blocking. Once `signal` aborts it cannot land on top of a later write. */
export async function replaceFile(
  path: string,
  content: string | AsyncIterable<string>,
  signal?: AbortSignal,
): Promise<void> {
  const temporary = temporaryPath(path);
  // A rename that is already on its way then finds nothing to move.
  const withdraw = (): void => discard(temporary);
  signal?.addEventListener('abort', withdraw);
  try {
    await fs.promises.writeFile(temporary, content, { flush: true });
    signal?.throwIfAborted();
    await fs.promises.rename(temporary, path);
  } catch (error) {
    withdraw();
    throw error;
  } finally {
    signal?.removeEventListener('abort', withdraw);
  }
}
