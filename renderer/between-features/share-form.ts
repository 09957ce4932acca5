import { html, nothing, type TemplateResult } from 'lit';
import { Copy } from 'lucide-static';
import type { Challenge } from '../../shared/challenge/challenge.ts';
import { formatSize } from '../../shared/i18n/format.ts';
import { confirmOnEnter, dialogForm } from '../ui/dialog-form.ts';
import './share-form.css';
import { formats, text } from '../ui/text.ts';

export type MailState = 'unasked' | 'opened' | 'failed';

export interface ShareForm {
  /** With the name that the field starts on. */
  readonly challenge: Challenge;
  readonly message: string;
  /** Given while the typed name is longer than this. */
  readonly nameLimit: number | undefined;
  readonly mailState: MailState;
  readonly mailLacksGhost: boolean;
  readonly rename: (typed: string) => void;
  readonly copy: () => void;
  readonly mail: () => void;
}

function mailStatus({ mailState, mailLacksGhost }: ShareForm): string {
  const { noMail, mailOpens, ghostByCopy } = text().sharing;
  if (mailState === 'unasked') return '';
  if (mailState === 'failed') return noMail;
  return mailLacksGhost ? `${mailOpens} ${ghostByCopy}` : mailOpens;
}

export function shareForm(form: ShareForm): TemplateResult {
  const { sharing, win } = text();
  const { challenge, nameLimit } = form;
  const fault = nameLimit === undefined ? nothing : win.nameTooLong(nameLimit);
  const ifNameFits =
    (send: () => void) =>
    (fields: HTMLFormElement): void =>
      nameLimit === undefined ? send() : fields.querySelector('input')!.focus();
  return dialogForm({
    title: sharing.title,
    body: html`<p class="shared-result">
        <b>${formatSize(challenge.board)}</b>
        ${sharing.result(challenge.moves, formats().time(challenge.timeMs))}
      </p>
      <label class="field">
        ${sharing.name}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          value=${challenge.name}
          aria-invalid=${nameLimit !== undefined}
          aria-describedby="sender-fault"
          @input=${({ target }: Event) => form.rename((target as HTMLInputElement).value)}
        />
      </label>
      <p id="sender-fault" class="fault" role="alert">${fault}</p>
      <details>
        <summary>${sharing.showMessage}</summary>
        <textarea
          class="shared-message"
          readonly
          aria-label=${sharing.message}
          .value=${form.message}
          @keydown=${confirmOnEnter}
        ></textarea>
      </details>
      <p class="note mail-status" role="status">${mailStatus(form) || nothing}</p>`,
    confirm: sharing.copy,
    confirmIcon: Copy,
    others: [[sharing.mail, ifNameFits(form.mail)]],
    cancel: sharing.close,
    focusConfirm: true,
    onConfirm: ifNameFits(form.copy),
  });
}
