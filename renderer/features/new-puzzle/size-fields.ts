import { html, type TemplateResult } from 'lit';
import { isValidSize, MAX_SIDE, MIN_SIDE, type Size } from '../../../shared/puzzle/board.ts';
import { text } from '../../ui/text.ts';
import './new-puzzle.css';

/** The fields for a width and a height, and their rule, which turns into a fault once `isRefused`. */
export function sizeFields(current: Size, isRefused: boolean): TemplateResult {
  const words = text().customSize;
  const rule = words.rule(MIN_SIDE, MAX_SIDE);
  const field = (side: keyof Size): TemplateResult =>
    html`<label class="field">
      ${words[side]}
      <input
        name=${side}
        type="number"
        required
        min=${MIN_SIDE}
        max=${MAX_SIDE}
        value=${current[side]}
        aria-describedby="size-rule"
      />
    </label>`;
  return html`<div class="size-fields">${field('width')} ${field('height')}</div>
    ${isRefused ? html`<p id="size-rule" class="fault" role="alert">${rule}</p>` : html`<p id="size-rule" class="note">${rule}</p>`}`;
}

/** The size in those fields. If there is none, the faulty field gets the focus. */
export function typedSize(form: HTMLFormElement): Size | undefined {
  const values = new FormData(form);
  const typed = { width: Number(values.get('width')), height: Number(values.get('height')) };
  if (isValidSize(typed)) return typed;
  form.querySelector<HTMLElement>('input:invalid')?.focus();
  return undefined;
}
