import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../ui/icon.ts';
import { text } from '../ui/text.ts';

export interface Tool {
  readonly label: string;
  readonly image: string;
  readonly use: () => void;
  readonly disabled?: boolean;
  /** What follows from using it. */
  readonly caution?: string;
  /** The way on: what its button shows beside the icon, in place of a label under it. */
  readonly leads?: unknown;
}

/** The buttons under a board. */
export function toolbar(tools: readonly Tool[]): TemplateResult {
  return html`<div class="tools" role="group" aria-label=${text().play.actions}>
    ${tools.map(
      ({ label, image, use, disabled, caution, leads }) =>
        html`<button
          class=${leads ? 'primary' : 'quiet'}
          aria-label=${leads ? label : nothing}
          aria-disabled=${disabled ? 'true' : nothing}
          aria-description=${caution ?? nothing}
          title=${caution ?? nothing}
          @click=${use}
        >
          ${leads}${icon(image)}${leads ? nothing : html`<span class="tool-label">${label}</span>`}
        </button>`,
    )}
  </div>`;
}
