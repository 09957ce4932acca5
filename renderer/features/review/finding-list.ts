import { html, nothing, type TemplateResult } from 'lit';
import type { Finding, Study } from '../../../shared/coach/review/index.ts';
import { formats, text } from '../../ui/text.ts';
import { withTiles } from '../../ui/tiles-in-text.ts';
import { describeFinding } from './review-words.ts';

/** Lists each finding with its number on the chart. `show` takes the replay there. */
export function findingList(study: Study, show: (position: number) => void): unknown {
  if (study.findings.length === 0) return nothing;
  const words = text().findings;
  const entry = (finding: Finding, index: number): TemplateResult => {
    const { kind, from, to } = finding;
    const { title, fact } = describeFinding(finding, study);
    const last = formats().number(to);
    const place = to - from > 1 ? words.span(formats().number(from + 1), last) : words.atMove(last);
    return html`<li data-finding=${kind} data-from=${from} data-to=${to}>
      <button class="card" @click=${() => show(from)}>
        <b><span class="finding-mark">${index + 1}</span> ${withTiles(title)}</b>
        <span>${withTiles(fact)} <small class="muted">${place}</small></span>
      </button>
    </li>`;
  };
  return html`<ol class="findings stack" aria-label=${words.title}>
    ${study.findings.map(entry)}
  </ol>`;
}
