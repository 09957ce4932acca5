import { html, nothing, type TemplateResult } from 'lit';
import { text } from '../../ui/text.ts';
import './help.css';

/** A picture beside a heading and a few words. */
export function helpTopic(picture: TemplateResult, title: string, body: TemplateResult): TemplateResult {
  return html`<section class="help-topic card row">
    <div class="help-picture" aria-hidden="true">${picture}</div>
    <div>
      <h2>${title}</h2>
      ${body}
    </div>
  </section>`;
}

export interface KeyRow {
  readonly action: string;
  readonly note?: string;
  /** Alternatives, each spelt as in the command table. */
  readonly keys: readonly string[];
}

/** A plus joins two keys, unless it is a key itself. */
function keyCaps(shortcut: string): TemplateResult[] {
  const names: Record<string, string> = text().controls.keyNames;
  return shortcut.split(/(?<=\S)\+/).map((key) => html`<kbd>${names[key] ?? key}</kbd> `);
}

export function keyTable(title: string, rows: readonly KeyRow[]): TemplateResult {
  const or = html`<span class="muted">${text().controls.or}</span> `;
  return html`<section class="key-table card">
    <h2>${title}</h2>
    <dl>
      ${rows.map(
        ({ action, note, keys }) =>
          html`<div class="row">
            <dt>${action} ${note ? html`<span class="muted">(${note})</span>` : nothing}</dt>
            <dd>
              ${keys.map((shortcut, index) => html`${index > 0 ? or : nothing}<span class="shortcut">${keyCaps(shortcut)}</span> `)}
            </dd>
          </div>`,
      )}
    </dl>
  </section>`;
}
