import { html, type TemplateResult } from 'lit';
import type { ImportPreview } from '../../../shared/records/import-report.ts';
import { formats, text } from '../../ui/text.ts';

export function importCounts({ fresh, known }: ImportPreview): TemplateResult {
  const { importing } = text();
  const figure = (label: string, amount: number): TemplateResult =>
    html`<div>
      <dt>${label}</dt>
      <dd>${formats().number(amount)}</dd>
    </div>`;
  return html`<dl class="backup-counts">
    ${figure(importing.fresh, fresh)}${figure(importing.known, known)}
  </dl>`;
}
