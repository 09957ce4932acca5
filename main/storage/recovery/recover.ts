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
  /** Without this, a missing file means a new profile. */
  readonly hasExisted: boolean;
}

function recover({ path, copies, topTen }: Sources, trouble: GamesTrouble): void {
  const existing = copies.paths.filter((copy) => fs.existsSync(copy));
  const sound = existing.find(isSoundFile);
  const damaged = [...existing.slice(0, sound ? existing.indexOf(sound) : undefined).toReversed(), path];
  const fresh = temporaryPath(path);
  try {
    if (sound) fs.copyFileSync(sound, fresh);
    withDatabase(fresh, (database) => {
      migrate(database);
      database.exec('BEGIN');
      const tables = new Tables(database);
      let revision = revisionOf(database);
      let isWhole = false;
      for (const file of damaged) {
        const found = salvage(file);
        const theirs = revisionOfFile(file);
        const isOlder = theirs >= 0 && theirs < revision;
        if (found) addSalvage(found, tables, isOlder);
        const isCopied = sound !== undefined && theirs === revisionOfFile(sound);
        isWhole = trouble === 'damaged' && !isOlder && (isCopied || found?.torn.length === 0);
        revision = Math.max(revision, theirs);
      }
      importTopTen(topTen, tables);
      tables.sql.all('UPDATE revision SET number = ?', Math.max(revision, copies.revision) + 1);
      const withoutCopy = hasVersion1Files(dirname(path)) ? 'version-1' : 'nothing';
      const from = sound ? Math.round(fs.statSync(sound).mtimeMs) : withoutCopy;
      const setAsideAs = fs.existsSync(path) ? basename(asidePath(path)) : undefined;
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
 * Opens the database, after a recovery if it needs one. `isSuspect` tells whether to check all of it first.
 * The answer is undefined for a newer version's.
 */
export function openSound(
  sources: Sources,
  patienceMs: number,
  isSuspect: (tables: Tables) => boolean,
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
    const needsCheck = !isCurrent(database) || isSuspect(new Tables(database));
    if (revisionOf(database) < 0 || (needsCheck && !isSound(database))) throw damage();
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
