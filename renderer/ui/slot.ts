import { signal } from '@lit-labs/signals';
import type { TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

export type Draw = () => TemplateResult;

/** A place on a screen that features loaded later can fill, each under its own key. */
export class Slot {
  readonly #parts = signal<ReadonlyMap<string, Draw>>(new Map());

  show(key: string, draw: Draw): void {
    this.#parts.set(new Map(this.#parts.get()).set(key, draw));
  }

  hide(key: string): void {
    const parts = new Map(this.#parts.get());
    if (parts.delete(key)) this.#parts.set(parts);
  }

  draw(): unknown {
    return repeat(
      this.#parts.get(),
      ([key]) => key,
      ([, draw]) => draw(),
    );
  }
}
