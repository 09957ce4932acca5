import { basename } from 'node:path';
import { FORMAT_VERSION } from '../../shared/records/history-event.ts';
import type { StorageNotice, StoredFile } from '../../shared/records/notice.ts';
import { diskFault, tagged } from './disk.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;

/** Turns the files' troubles into few notices, and tries failed writes again. */
export class Health {
  readonly #notify: (notice: StorageNotice) => void;
  readonly #failing = new Map<StoredFile, { timer: NodeJS.Timeout; waitMs: number }>();

  constructor(notify: (notice: StorageNotice) => void) {
    // Later, so that the listener never runs in the middle of a write, or before `openStorage` has returned.
    this.#notify = (notice) => queueMicrotask(() => notify(notice));
  }

  failed(file: StoredFile, error: unknown, retry: () => void): void {
    if (this.#failing.size === 0) this.#notify({ kind: 'not-saving', ...diskFault(error) });
    const last = this.#failing.get(file);
    clearTimeout(last?.timer);
    const waitMs = last ? Math.min(2 * last.waitMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
    this.#failing.set(file, { timer: setTimeout(retry, waitMs).unref(), waitMs });
  }

  saved(file: StoredFile): void {
    clearTimeout(this.#failing.get(file)?.timer);
    if (this.#failing.delete(file) && this.#failing.size === 0) this.#notify({ kind: 'saving-again' });
  }

  setAside(file: StoredFile, path: string, aside: string): void {
    this.#notify({ kind: 'damaged', file, fileName: basename(path), setAsideAs: basename(aside) });
  }

  /** Returns the path that this version uses in place of a newer version's file. */
  divert(file: StoredFile, path: string, version: number): string {
    const own = tagged(path, `v${FORMAT_VERSION}`);
    this.#notify({ kind: 'newer-version', file, fileName: basename(path), version, savingTo: basename(own) });
    return own;
  }
}
