import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';

/** Draws an icon from lucide-static. It is decoration: the control beside it carries the name. */
export function icon(svg: string): TemplateResult {
  return html`<span class="icon" aria-hidden="true">${unsafeHTML(svg)}</span>`;
}

/** A button with no words on it. A disabled one keeps the focus, and does nothing. */
export function iconButton(
  label: string,
  svg: string,
  press: () => unknown,
  { look = 'quiet', title = label, isDisabled = false } = {},
): TemplateResult {
  return html`<button
    class="icon-only ${look}"
    aria-label=${label}
    title=${title}
    aria-disabled=${isDisabled ? 'true' : nothing}
    @click=${() => isDisabled || press()}
  >
    ${icon(svg)}
  </button>`;
}
