import type { StorageNotice, StoreName } from '../../../shared/records/notice.ts';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;

type Source = StoreName | 'games';
export type Trouble = Extract<StorageNotice, { kind: 'not-saving' | 'out-of-reach' }>;

/** Turns the files' troubles into few notices, and tries failed writes again. */
export class Health {
  /** A newer version has used this profile, so nothing at all is written. */
  isFrozen = false;
  readonly #failing = new Map<Source, { timer: NodeJS.Timeout; waitMs: number; trouble: Trouble }>();

  constructor(readonly notify: (notice: StorageNotice) => void) {}

  freeze(): void {
    this.isFrozen = true;
    this.remind();
  }

  failed(source: Source, trouble: Trouble, retry: () => void): void {
    const last = this.#failing.get(source);
    const isNews = (last?.trouble.kind ?? 'not-saving') !== trouble.kind;
    if (this.#failing.size === 0 || isNews) this.notify(trouble);
    clearTimeout(last?.timer);
    const waitMs = last ? Math.min(2 * last.waitMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
    this.#failing.set(source, { timer: setTimeout(retry, waitMs).unref(), waitMs, trouble });
  }

  saved(source: Source): void {
    clearTimeout(this.#failing.get(source)?.timer);
    if (this.#failing.delete(source) && this.#failing.size === 0) this.notify({ kind: 'saving-again' });
  }

  /** This says why the games are not being saved, if they are not. */
  get gamesFault(): Trouble | undefined {
    return this.#failing.get('games')?.trouble;
  }

  /** Says again that games are not being saved, if so: the player may have dismissed it. */
  remind(): void {
    if (this.isFrozen) this.notify({ kind: 'newer-version' });
    else if (this.gamesFault) this.notify(this.gamesFault);
  }
}
