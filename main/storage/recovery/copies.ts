import fs from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { damage, discard, diskFault, isDamage, tagged, temporaryPath } from '../files/disk.ts';
import { Health } from '../files/health.ts';
import { renamePatiently } from '../files/rename.ts';
import { revisionOfFile } from './revision.ts';
import { inWorker, isSoundFile } from './soundness.ts';

export const SOONEST_COPY_MS = 30_000;
/** This leaves the copy half a minute to be done within 20. */
const LATEST_COPY_MS = 19.5 * 60_000;
/** Between those two limits, copies write 75 MB an hour. */
const BYTES_PER_MS = 75e6 / 3_600_000;

/** It runs in a worker. */
function copyDatabase(from: string, to: string): void {
  const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(from, { readOnly: true });
  try {
    database.prepare('VACUUM INTO ?').run(to);
  } finally {
    database.close();
  }
}

/** Keeps two generations of copies of the database. A new copy is kept only if it is sound, and behind neither. */
export class Copies {
  /** The newer comes first. */
  readonly paths: readonly [string, string];
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(
    private readonly original: string,
    private readonly health: Health,
    private readonly onDamage: () => void,
  ) {
    this.paths = [tagged(original, 'backup'), tagged(original, 'backup-2')];
  }

  get revision(): number {
    return Math.max(...this.paths.map(revisionOfFile));
  }

  /** The larger the database is, the longer a change waits for its copy. */
  renewSoon(latestMs = LATEST_COPY_MS): void {
    if (this.#timer) return;
    const bytes = fs.statSync(this.original, { throwIfNoEntry: false })?.size ?? 0;
    const waitMs = Math.min(Math.max(SOONEST_COPY_MS, bytes / BYTES_PER_MS), latestMs);
    this.#timer = setTimeout(() => void this.#renewInBackground(), waitMs).unref();
  }

  /** The open connection has the games even if their file was deleted meanwhile. */
  renewAtExit(database: DatabaseSync): void {
    clearTimeout(this.#timer);
    const copy = temporaryPath(this.paths[0]);
    try {
      database.prepare('VACUUM INTO ?').run(copy);
      this.#keep(copy, isSoundFile(copy), isSoundFile(this.paths[0]));
    } catch {
      // The next start finds the copies behind, and tries again where a notice can be shown.
    }
    discard(copy);
  }

  async #renewInBackground(): Promise<void> {
    this.#timer = undefined;
    const copy = temporaryPath(this.paths[0]);
    try {
      await inWorker(copyDatabase, this.original, copy);
      this.#keep(copy, await inWorker(isSoundFile, copy), await inWorker(isSoundFile, this.paths[0]));
      this.#failures = 0;
    } catch (error) {
      if (isDamage(error)) this.onDamage();
      if (++this.#failures === 2) this.health.notify({ kind: 'not-copying', ...diskFault(error) });
      this.renewSoon(this.#failures === 1 ? SOONEST_COPY_MS : undefined);
    }
    discard(copy);
  }

  #keep(copy: string, isNewSound: boolean, isLastSound: boolean): void {
    if (!isNewSound || revisionOfFile(copy) < this.revision) throw damage();
    if (isLastSound) renamePatiently(...this.paths);
    renamePatiently(copy, this.paths[0]);
  }
}
