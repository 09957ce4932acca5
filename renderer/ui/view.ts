import { Signal } from '@lit-labs/signals';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { App } from '../app.ts';

/**
 * Redraws when a signal that it read changes. It has no shadow root, so labels and styles reach across views.
 * The library's own `SignalWatcher` (0.3.0) never lets a removed element be collected, hence these few lines.
 */
export class View extends LitElement {
  readonly #watcher = new Signal.subtle.Watcher(() => this.requestUpdate());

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
  }

  #forgetSignals(): void {
    this.#watcher.unwatch(...Signal.subtle.introspectSources(this.#watcher));
  }
}

export class AppView extends View {
  @property({ attribute: false }) app!: App;
}
