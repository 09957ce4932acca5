import type { WebContents } from 'electron';
import type { Events } from '../../shared/ipc.ts';
import { isOfSaving, type StorageNotice } from '../../shared/records/notice.ts';

/** Sends events to the window, and holds them while it starts or recovers from a crash. */
export class Outbox {
  #held: [event: keyof Events, value: unknown][] = [];
  #listener: WebContents | undefined;
  #notSaving: StorageNotice | undefined;

  send<Name extends keyof Events>(event: Name, value: Events[Name]): void {
    if (this.#listener && !this.#listener.isDestroyed()) this.#listener.send(event, value);
    else this.#held.push([event, value]);
  }

  notify(notice: StorageNotice): void {
    if (isOfSaving(notice)) this.#notSaving = notice.kind === 'saving-again' ? undefined : notice;
    this.send('notice', notice);
    // A trouble that ended before the window could hear of it is no news.
    if (notice.kind === 'saving-again')
      this.#held = this.#held.filter(
        ([event, held]) => event !== 'notice' || !isOfSaving(held as StorageNotice),
      );
  }

  open(listener: WebContents): void {
    this.#listener = listener;
    for (const [event, value] of this.#held.splice(0)) listener.send(event, value);
  }

  /** The window has crashed, and with it a warning that still holds. */
  hold(): void {
    if (this.#listener && this.#notSaving) this.#held.push(['notice', this.#notSaving]);
    this.#listener = undefined;
  }
}
