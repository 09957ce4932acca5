import { html, type TemplateResult } from 'lit';
import './confetti.css';

const PIECES = 30;

/** Falls once over the whole window, unless motion is off. */
export function confetti(): TemplateResult {
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: PIECES }, (_, piece) => html`<i data-hue=${piece % 5} .style=${`--piece: ${piece}`}></i>`)}
  </div>`;
}
