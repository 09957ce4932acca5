// There is one way back from a database that is damaged, missing or behind its copies. A new one is built beside it
// from the newest sound copy, from what still reads of the damaged files, and from the top 10. Only then is the old
// file set aside, so a kill in the middle loses nothing.
import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import type { GamesTrouble } from '../../../shared/records/notice.ts';
import type { Score } from '../../../shared/records/score.ts';
import { openDatabase, withDatabase } from '../files/database-file.ts';
import { asidePath, damage, discard, isDamage, setAside, temporaryPath } from '../files/disk.ts';
import { renamePatiently } from '../files/rename.ts';
import { importTopTen } from '../importing/top-ten.ts';
import { isCurrent, migrate } from '../migrations/schema.ts';
import { hasVersion1Files } from '../migrations/version-1.ts';
import { Tables } from '../tables/tables.ts';
import { addSalvage } from './add-salvage.ts';
import { Copies } from './copies.ts';
import { revisionOf, revisionOfFile } from './revision.ts';
import { salvage } from './salvage.ts';
import { isSound, isSoundFile } from './soundness.ts';

export interface Sources {
  readonly path: string;
  readonly copies: Copies;
  readonly topTen: readonly Score[];
  /** The profile has had a database, so a missing file is a loss and no first start. */
  readonly hasExisted: boolean;
}

/** Adds what still reads of the damaged files, oldest first, and tells whether the last of them has lost nothing. */
function addDamaged(files: readonly string[], copy: string | undefined, database: DatabaseSync): boolean {
  const tables = new Tables(database);
  let newest = revisionOf(database);
  let isWhole = false;
  for (const file of files) {
    const found = salvage(file);
    const revision = revisionOfFile(file);
    const isOlder = revision >= 0 && revision < newest;
    if (found) addSalvage(found, tables, isOlder);
    const isCopied = copy !== undefined && revision === revisionOfFile(copy);
    isWhole = !isOlder && (isCopied || found?.torn.length === 0);
    newest = Math.max(newest, revision);
  }
  return isWhole;
}

function recover({ path, copies, topTen }: Sources, trouble: GamesTrouble): void {
  const existing = copies.paths.filter((copy) => fs.existsSync(copy));
  const sound = existing.find(isSoundFile);
  const damagedCopies = sound ? existing.slice(0, existing.indexOf(sound)) : existing;
  const damaged = [...damagedCopies.toReversed(), path];
  const withoutCopy = hasVersion1Files(dirname(path)) ? 'version-1' : 'nothing';
  const from = sound ? Math.round(fs.statSync(sound).mtimeMs) : withoutCopy;
  const setAsideAs = fs.existsSync(path) ? basename(asidePath(path)) : undefined;
  const fresh = temporaryPath(path);
  try {
    if (sound) fs.copyFileSync(sound, fresh);
    withDatabase(fresh, (database) => {
      migrate(database);
      database.exec('BEGIN');
      const isWhole = addDamaged(damaged, sound, database) && trouble === 'damaged';
      const tables = new Tables(database);
      importTopTen(topTen, tables);
      // The new database must count as later than every file that it was made from.
      tables.sql.all(
        'UPDATE revision SET number = max(number, ?, ?) + 1',
        revisionOfFile(path),
        copies.revision,
      );
      tables.setUntoldNotice({ kind: 'games-restored', trouble, from, isWhole, setAsideAs });
      database.exec('COMMIT');
    });
    // The log belongs to the old file, and would damage the new one.
    if (isEmpty(`${path}-wal`)) discard(`${path}-wal`);
    discard(`${path}-shm`);
    for (const file of [...damaged, `${path}-wal`]) if (fs.existsSync(file)) setAside(file);
    renamePatiently(fresh, path);
  } finally {
    discard(fresh);
  }
}

function isEmpty(path: string): boolean {
  const found = fs.statSync(path, { throwIfNoEntry: false });
  return !found || (found.isFile() && found.size === 0);
}

/**
 * Opens the database, after a recovery if it needs one. `needsCheck` tells whether to check all of it first.
 * The answer is undefined if a newer version of the game has written the file.
 */
export function openSound(
  sources: Sources,
  patienceMs: number,
  needsCheck: (tables: Tables) => boolean,
): DatabaseSync | undefined {
  const { path, copies, hasExisted } = sources;
  const recovered = (trouble: GamesTrouble): DatabaseSync | undefined => {
    recover(sources, trouble);
    return openDatabase(path, patienceMs);
  };
  if (isEmpty(path) && (hasExisted || copies.paths.some((copy) => fs.existsSync(copy))))
    return recovered('missing');
  let database: DatabaseSync | undefined;
  try {
    database = openDatabase(path, patienceMs);
    if (!database) return undefined;
    const isSuspect = !isCurrent(database) || needsCheck(new Tables(database));
    if (revisionOf(database) < 0 || (isSuspect && !isSound(database))) throw damage();
    if (revisionOf(database) >= copies.revision) {
      migrate(database);
      return database;
    }
  } catch (error) {
    database?.close();
    if (!isDamage(error)) throw error;
    return recovered('damaged');
  }
  database.close();
  return recovered('behind');
}
