import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icon.ts';
import { text } from './text.ts';

export interface DialogForm {
  readonly title: string;
  /** A class for the form, such as `wide`. */
  readonly look?: string;
  /** A string is one paragraph. */
  readonly body: string | TemplateResult;
  /** The label of the button that Enter presses. */
  readonly confirm: string;
  /** For a player who cannot read that. */
  readonly confirmIcon?: string;
  /** The label of the button that does what Esc does; null for a dialog that only tells. */
  readonly cancel?: string | null;
  /** Further buttons, between those two. */
  readonly others?: readonly (readonly [label: string, press: (form: HTMLFormElement) => void])[];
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
  return html`<form class="dialog-form stack ${form.look ?? ''}" novalidate @submit=${submit}>
    <h2>${title}</h2>
    ${typeof body === 'string' ? html`<p>${body}</p>` : body}
    <div class="dialog-buttons">
      <button type="submit" class="primary" ?autofocus=${focusConfirm}>
        ${form.confirmIcon && icon(form.confirmIcon)}${confirm}
      </button>
      ${form.others?.map(([label, press]) => html`<button type="button" @click=${({ currentTarget }: Event) => press((currentTarget as HTMLButtonElement).form!)}>${label}</button>`)}
      ${cancel === null ? nothing : html`<button type="button" @click=${dismiss}>${cancel}</button>`}
    </div>
  </form>`;
}

/** Enter confirms every dialog, though a browser submits a form only from a one-line field. */
export function confirmOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) (event.currentTarget as Element).closest('form')?.requestSubmit();
}
