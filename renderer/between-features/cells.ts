import { html, type TemplateResult } from 'lit';
import type { Shortest } from '../../shared/records/score.ts';
import { formats, text } from '../ui/text.ts';

/** A sign for the eye, with words in its place for a screen reader. */
function sign(shown: string, spoken: string): TemplateResult {
  return html`<span role="img" aria-label=${spoken} title=${spoken}>${shown}</span>`;
}

export function dash(spoken = text().records.unknown): TemplateResult {
  return html`<span class="muted">${sign('–', spoken)}</span>`;
}

export function shortestInWords({ moves, shortest }: Shortest): string {
  const number = formats().number(moves);
  return shortest ? number : text().records.atMost(number);
}

export function shortestCell(known: Shortest | undefined): TemplateResult | string {
  if (!known) return dash();
  return known.shortest
    ? shortestInWords(known)
    : sign(`≤${formats().number(known.moves)}`, shortestInWords(known));
}
