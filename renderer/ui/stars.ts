import { html, nothing, type TemplateResult } from 'lit';
import { Star } from 'lucide-static';
import type { Stars } from '../../shared/coach/method/index.ts';
import { icon } from './icon.ts';
import './stars.css';
import { text } from './text.ts';

/** Three stars, of which `count` are lit. `isResult` gives them the handle of a result. */
export function starRow(count: Stars, isResult = false): TemplateResult {
  return html`<span
    class="stars"
    role="img"
    aria-label=${text().win.stars(count)}
    data-stars=${isResult ? count : nothing}
  >
    ${[1, 2, 3].map((star) => html`<span class=${star <= count ? 'lit' : ''}>${icon(Star)}</span>`)}
  </span>`;
}
