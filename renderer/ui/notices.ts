import { signal } from '@lit-labs/signals';

const BRIEF_MS = 3000;

export interface Notice {
  /** A later notice with the same key replaces this one. */
  readonly key: string;
  /** A function, so that it follows the language. */
  readonly message: () => string;
  /** A brief notice leaves by itself; a warning stays until dismissed. */
  readonly tone: 'brief' | 'warning';
}

/** Messages that never block play. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  tell(message: () => string, key = 'brief'): void {
    const notice = this.#add({ key, message, tone: 'brief' });
    setTimeout(() => this.dismiss(notice), BRIEF_MS);
  }

  warn(key: string, message: () => string): void {
    this.#add({ key, message, tone: 'warning' });
  }

  dismiss(notice: Notice): void {
    this.shown.set(this.shown.get().filter((other) => other !== notice));
  }

  #add(notice: Notice): Notice {
    this.shown.set([...this.shown.get().filter(({ key }) => key !== notice.key), notice]);
    return notice;
  }
}
