import { SignalWatcher } from '@lit-labs/signals';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { App } from '../app.ts';

/** Redraws when a signal that it read changes. It has no shadow root, so labels and styles reach across views. */
export class View extends SignalWatcher(LitElement) {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export class AppView extends View {
  @property({ attribute: false }) app!: App;
}
