import { html, nothing, type TemplateResult } from 'lit';
import { text } from './text.ts';

export interface DialogForm {
  readonly title: string;
  readonly body: unknown;
  /** The label of the button that Enter presses. */
  readonly confirm: string;
  /** The label of the button that does what Esc does; null for a dialog that only tells. */
  readonly cancel?: string | null;
  /** Start on the confirming button, where the body has no field to start in. */
  readonly focusConfirm?: boolean;
  readonly onConfirm: (form: HTMLFormElement) => void;
}

/** The content of a dialog: a title, a body and buttons, laid out alike everywhere. */
export function dialogForm(form: DialogForm): TemplateResult {
  const { title, body, confirm, cancel = text().shell.cancel, focusConfirm = false, onConfirm } = form;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onConfirm(event.currentTarget as HTMLFormElement);
  };
  const dismiss = (event: Event): void => (event.currentTarget as Element).closest('dialog')?.close();
  return html`<form class="dialog-form" novalidate @submit=${submit}>
    <h2>${title}</h2>
    ${body}
    <div class="dialog-buttons">
      <button type="submit" class="primary" ?autofocus=${focusConfirm}>${confirm}</button>
      ${cancel === null ? nothing : html`<button type="button" @click=${dismiss}>${cancel}</button>`}
    </div>
  </form>`;
}
