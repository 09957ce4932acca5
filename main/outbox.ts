import type { WebContents } from 'electron';
import type { Events } from '../shared/ipc.ts';

/** Sends events to the window, and holds them while it starts or recovers from a crash. */
export class Outbox {
  readonly #held: [event: keyof Events, value: unknown][] = [];
  #listener: WebContents | undefined;

  send<Name extends keyof Events>(event: Name, value: Events[Name]): void {
    if (this.#listener && !this.#listener.isDestroyed()) this.#listener.send(event, value);
    else this.#held.push([event, value]);
  }

  open(listener: WebContents): void {
    this.#listener = listener;
    for (const [event, value] of this.#held.splice(0)) listener.send(event, value);
  }

  hold(): void {
    this.#listener = undefined;
  }
}
