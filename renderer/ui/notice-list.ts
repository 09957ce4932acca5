import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { TriangleAlert, X } from 'lucide-static';
import { text } from './text.ts';
import { icon } from './icon.ts';
import { AppView } from './view.ts';
import type { Notice } from './notices.ts';

@customElement('notice-list')
export class NoticeList extends AppView {
  override render(): TemplateResult {
    return html`<div role="status" aria-atomic="false" aria-label=${text().shell.notices}>
      ${repeat(
        this.app.notices.shown.get(),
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
      <button
        class="quiet icon-only"
        aria-label=${text().shell.dismiss}
        @click=${() => this.app.notices.dismiss(notice)}
      >
        ${icon(X)}
      </button>
    </div>`;
  }
}
