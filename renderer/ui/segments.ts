import { html, type TemplateResult } from 'lit';
import './segments.css';

/** Radio buttons drawn as one bar. `names` holds each choice's label, in the order shown. */
export function segments<Choice extends string>(
  label: string,
  names: Readonly<Record<Choice, string>>,
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${(Object.keys(names) as Choice[]).map(
      (choice) =>
        html`<label>
          <input type="radio" name=${label} .checked=${choice === chosen} @change=${() => choose(choice)} />
          ${names[choice]}
        </label>`,
    )}
  </div>`;
}
