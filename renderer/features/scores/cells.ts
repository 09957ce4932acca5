import { html, type TemplateResult } from 'lit';
import type { Shortest } from '../../../shared/records/score.ts';
import { formats, text } from '../../ui/text.ts';

/** A sign for the eye, with words in its place for a screen reader. */
function sign(shown: string, spoken: string): TemplateResult {
  return html`<span role="img" aria-label=${spoken} title=${spoken}>${shown}</span>`;
}

export function dash(spoken = text().records.unknown): TemplateResult {
  return html`<span class="muted">${sign('–', spoken)}</span>`;
}

export function parInWords({ moves, shortest }: Shortest): string {
  const number = formats().number(moves);
  return shortest ? number : text().records.parAtMost(number);
}

export function parCell(par: Shortest | undefined): TemplateResult | string {
  if (!par) return dash();
  return par.shortest ? parInWords(par) : sign(`≤${formats().number(par.moves)}`, parInWords(par));
}
