import { html } from 'lit';
import type { App } from '../../app.ts';
import { effect } from '../../ui/effect.ts';
import type { Draw } from '../../ui/slot.ts';
import './coach.css';

type HelpKind = 'hint' | 'solve' | 'lesson';

/**
 * One hint, solution or lesson. It owns the board's marks and the note under it until it ends, which is at
 * the latest when the game does or other help begins. Then nothing of it is left running.
 */
export class Help {
  static current: Help | undefined;

  readonly app: App;
  readonly kind: HelpKind;
  /** What asking for a hint does meanwhile, if not to start one. */
  answerHint: (() => void) | undefined;
  readonly #ending = new AbortController();
  readonly signal = this.#ending.signal;

  constructor(app: App, kind: HelpKind) {
    this.app = app;
    this.kind = kind;
    Help.current?.end();
    Help.current = this;
    this.onEnd(
      app.session.listen((event) => {
        if (event.kind === 'started' || event.kind === 'won') this.end();
      }),
    );
  }

  show(draw: Draw): void {
    this.app.stage.note.show('coach', () => html`<div class="coach-note">${draw()}</div>`);
  }

  onEnd(action: () => void): void {
    this.signal.addEventListener('abort', action);
  }

  /** Ends it at a pause, a page or a dialog. */
  endWhenCovered(): void {
    this.onEnd(
      effect(() => {
        if (!this.app.session.isPlayable.get()) this.end();
      }),
    );
  }

  end(): void {
    if (this.signal.aborted) return;
    Help.current = undefined;
    this.#ending.abort();
    // The button that ended it is about to go, and would take the focus with it.
    if (document.activeElement?.closest('.coach-note'))
      document.querySelector<HTMLElement>('play-screen [data-first-focus]')?.focus();
    this.app.stage.marks.set({});
    this.app.stage.note.hide('coach');
  }
}
