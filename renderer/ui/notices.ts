import { signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { TriangleAlert, X } from 'lucide-static';
import { icon, iconButton } from './icon.ts';
import { text } from './text.ts';
import { uses, View } from './view.ts';

const BRIEF_MS = 3000;

interface Notice {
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

@customElement('notice-list')
export class NoticeList extends View {
  @uses(Notices) notices!: Notices;

  override render(): TemplateResult {
    return html`<div role="status" aria-atomic="false" aria-label=${text().shell.notices}>
      ${repeat(
        this.notices.shown.get(),
        (notice) => notice,
        (notice) => this.#notice(notice),
      )}
    </div>`;
  }

  #notice(notice: Notice): TemplateResult {
    if (notice.tone === 'brief') return html`<p class="notice brief">${notice.message()}</p>`;
    return html`<div class="notice warning">
      ${icon(TriangleAlert)}
      <p>${notice.message()}</p>
      ${iconButton(text().shell.dismiss, X, () => this.notices.dismiss(notice))}
    </div>`;
  }
}
