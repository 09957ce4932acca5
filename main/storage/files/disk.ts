import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import type { DiskFault } from '../../../shared/records/notice.ts';
import { renamePatiently } from './rename.ts';

/** This matches the stored files and their copies. Chromium keeps its own files in the same folder. */
const STORED_NAME =
  /^((settings|leaderboard|current-game|history)\.(.*\.)?jsonl?|games\.(.*\.)?sqlite(-\w+)?|picture\.jpg)(\.tmp-[\w-]+)?$/i;

export function isStoredFile(folder: string, path: string): boolean {
  return STORED_NAME.test(relative(folder, path));
}

/** These are the system's words for SQLite's result codes. `EDAMAGED` is our own. */
const SQLITE_CODES: Partial<Record<number, string>> = {
  5: 'EBUSY',
  8: 'EACCES',
  10: 'EIO',
  11: 'EDAMAGED',
  13: 'ENOSPC',
  15: 'EBUSY',
  26: 'EDAMAGED',
};
const CAUSES: Partial<Record<string, DiskFault['cause']>> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
  EROFS: 'read-only',
  EACCES: 'read-only',
  EPERM: 'read-only',
  EBUSY: 'busy',
  ENOLCK: 'unfit-folder',
};

export function errorCode(error: unknown): string {
  const { code = 'UNKNOWN', errcode = 0 } = error as { code?: string; errcode?: number };
  return SQLITE_CODES[errcode & 0xff] ?? code;
}

export function damage(): Error {
  return Object.assign(new Error('The database is damaged'), { code: 'EDAMAGED' });
}

export function isDamage(error: unknown): boolean {
  return errorCode(error) === 'EDAMAGED';
}

/** Damaged content can also make a query or its reader fail in a way that names no cause. */
export function mayBeDamage(error: unknown): boolean {
  return ['EDAMAGED', 'ERR_SQLITE_ERROR', 'UNKNOWN'].includes(errorCode(error));
}

export function diskFault(error: unknown): DiskFault {
  const code = errorCode(error);
  const { folder } = error as Partial<DiskFault>;
  return { cause: CAUSES[code] ?? 'other', code, ...(folder && { folder }) };
}

/** Tells why nothing can be stored in a folder, if that is so. */
export function folderFault(folder: string): DiskFault | undefined {
  const probe = temporaryPath(join(folder, 'settings.json'));
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(probe, '');
    discard(probe);
    return undefined;
  } catch (error) {
    return diskFault(error);
  }
}

/** `scores.json` with the tag `backup` is `scores.backup.json`. */
export function tagged(path: string, tag: string): string {
  return join(dirname(path), `${basename(path, extname(path))}.${tag}${extname(path)}`);
}

/** Gives the free name that a damaged file will get. */
export function asidePath(path: string): string {
  const day = new Date().toISOString().slice(0, 10);
  for (let copy = 1; ; copy++) {
    const aside = tagged(path, `damaged-${day}-${copy}`);
    if (!fs.existsSync(aside)) return aside;
  }
}

/** Moves a damaged file to a free name, which it returns. The app never deletes it. */
export function setAside(path: string): string {
  const aside = asidePath(path);
  renamePatiently(path, aside);
  return basename(aside);
}

/** The file is named as electron-store names its own, so that one sweep finds both. */
export function temporaryPath(path: string): string {
  return `${path}.tmp-${randomUUID()}`;
}

/** Deletes a file that does no harm if it stays. */
export function discard(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch {
    // The file is gone already, or is left for the next sweep.
  }
}

/** Removes what a kill in the middle of a write left behind. */
export function sweep(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder))
      if (STORED_NAME.test(name) && name.includes('.tmp-')) discard(join(folder, name));
  } catch {
    // There is no folder yet, or there is a fault that the first write reports.
  }
}
