import { Signal } from '@lit-labs/signals';
import { consume, ContextProvider, createContext } from '@lit/context';
import { LitElement } from 'lit';

/**
 * Redraws when a signal that it read changes. It has no shadow root, so labels and styles reach across views.
 * The library's own `SignalWatcher` (0.3.0) never lets a removed element be collected, hence these few lines.
 */
export class View extends LitElement {
  readonly #watcher = new Signal.subtle.Watcher(() => this.requestUpdate());
  readonly #tidyUps: (() => void)[] = [];

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    this.#forgetSignals();
    const drawing = new Signal.Computed(() => super.performUpdate());
    if (this.isConnected) this.#watcher.watch(drawing);
    Signal.subtle.untrack(() => drawing.get());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#forgetSignals();
    for (const tidyUp of this.#tidyUps.splice(0)) tidyUp();
  }

  protected onRemoved(tidyUp: () => void): void {
    this.#tidyUps.push(tidyUp);
  }

  #forgetSignals(): void {
    this.#watcher.unwatch(...Signal.subtle.introspectSources(this.#watcher));
  }
}

/** Gives a view the window's one instance of a class, so that no screen has to hand it down. */
export function uses<Part>(kind: new (...parts: never[]) => Part): ReturnType<typeof consume<Part>> {
  return consume({ context: createContext<Part>(kind) });
}

/** Offers each part to the views that `uses` its class. */
export function provide(...parts: readonly object[]): void {
  for (const part of parts)
    new ContextProvider(document.body, { context: createContext(part.constructor), initialValue: part });
}
