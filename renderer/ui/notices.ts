import { signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { TriangleAlert, X } from 'lucide-static';
import { icon, iconButton } from './icon.ts';
import { text } from './text.ts';
import { uses, View } from './view.ts';

const BRIEF_MS = 3000;
/** This is time enough to notice a slip. Recently removed mends it later. */
const UNDO_MS = 15_000;

export interface Notice {
  /** A later notice with the same key replaces this one. */
  readonly key: string;
  /** The message is a function, so that it follows the language. */
  readonly message: () => string;
  /** A brief notice leaves by itself. The others stay above the screen until they are dismissed. */
  readonly tone: 'brief' | 'lasting' | 'warning';
  readonly undo?: () => Promise<unknown>;
}

/** Messages that never block play. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  tell(message: () => string, key = 'brief'): void {
    this.show({ key, message, tone: 'brief' });
  }

  warn(key: string, message: () => string): void {
    this.show({ key, message, tone: 'warning' });
  }

  show(notice: Notice): void {
    this.shown.set([...this.shown.get().filter(({ key }) => key !== notice.key), notice]);
    if (notice.tone === 'brief') setTimeout(() => this.#drop(notice), notice.undo ? UNDO_MS : BRIEF_MS);
  }

  dismiss(key: string): void {
    const notice = this.shown.get().find((shown) => shown.key === key);
    if (notice) this.#drop(notice);
  }

  /** The offer comes back if the undoing fails, as it does while the database is locked. */
  async undo(notice: Notice): Promise<void> {
    this.#drop(notice);
    try {
      await notice.undo?.();
    } catch (error) {
      this.show({ ...notice });
      throw error;
    }
  }

  #drop(notice: Notice): void {
    this.shown.set(this.shown.get().filter((other) => other !== notice));
  }
}

@customElement('notice-list')
export class NoticeList extends View {
  @uses(Notices) notices!: Notices;

  override render(): TemplateResult {
    const shown = this.notices.shown.get();
    const draw = (notices: readonly Notice[]): unknown =>
      repeat(
        notices,
        (notice) => notice,
        (notice) => this.#notice(notice),
      );
    return html`<div role="status" aria-atomic="false" aria-label=${text().shell.notices}>
      <div class="lasting-notices">${draw(shown.filter(({ tone }) => tone !== 'brief'))}</div>
      <div class="brief-notices">${draw(shown.filter(({ tone }) => tone === 'brief'))}</div>
    </div>`;
  }

  #notice(notice: Notice): TemplateResult {
    const { key, tone, message, undo } = notice;
    const canDismiss = tone !== 'brief' || undo;
    return html`<div class="notice ${tone}">
      ${tone === 'warning' ? icon(TriangleAlert) : nothing}
      <p>${message()}</p>
      ${undo && html`<button @click=${() => this.#press(() => this.notices.undo(notice))}>${text().removals.undo}</button>`}
      ${canDismiss ? iconButton(text().shell.dismiss, X, () => this.#press(() => this.notices.dismiss(key))) : nothing}
    </div>`;
  }

  /** The pressed button goes with its notice, so the focus returns to the screen. */
  #press(act: () => unknown): unknown {
    document
      .querySelector<HTMLElement>('.screen:not([hidden]) [data-first-focus]')
      ?.focus({ preventScroll: true });
    return act();
  }
}
