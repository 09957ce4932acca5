import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import './radio-groups.css';

/** Radio buttons, laid out as the class `look` says. `label` is unique on its screen. */
export function radioGroup<Value>(
  look: string,
  label: string,
  options: readonly (readonly [value: Value, content: unknown, description?: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class=${look} role="radiogroup" aria-label=${label}>
    ${options.map(
      ([value, content, description]) =>
        html`<label>
          <input
            type="radio"
            name=${label}
            aria-description=${description ?? nothing}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />
          ${content}
        </label>`,
    )}
  </div>`;
}

/** Drawn as one bar. `names` holds each choice's label, in the order shown. */
export function segments<Choice extends string>(
  label: string,
  names: Readonly<Record<Choice, string>>,
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult {
  return radioGroup('segments', label, Object.entries(names) as [Choice, string][], chosen, choose);
}

/** The content of one of the `picture-options`. */
export function pictured(picture: unknown, name: string): TemplateResult {
  return html`<span class="option-picture" aria-hidden="true">${picture}</span>${name}`;
}
