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
}

/** The buttons under a board. */
export function toolbar(tools: readonly Tool[]): TemplateResult {
  return html`<div class="tools" role="group" aria-label=${text().play.actions}>
    ${tools.map(
      ({ label, image, use, disabled, caution }) =>
        html`<button
          class="quiet"
          aria-disabled=${disabled ? 'true' : nothing}
          aria-description=${caution ?? nothing}
          title=${caution ?? nothing}
          @click=${use}
        >
          ${icon(image)}<span class="tool-label">${label}</span>
        </button>`,
    )}
  </div>`;
}
