import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { Copy } from 'lucide-static';
import { challengeOf, senderName } from '../../shared/challenge/challenge.ts';
import { invitationMail } from '../../shared/challenge/invitation.ts';
import { formatSize } from '../../shared/i18n/format.ts';
import { type GameRecord } from '../../shared/puzzle/game-record.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Notices } from '../ui/notices.ts';
import './share.css';
import { formats, text } from '../ui/text.ts';
import { bridge } from '../state/bridge.ts';
import { confirmOnEnter } from '../ui/dialog-form.ts';
import { lengthFault, nameField } from './name-dialog.ts';

function mailStatus(hasOpened: boolean | undefined, lacksGhost: boolean): unknown {
  const { noMail, mailOpens, ghostByCopy } = text().sharing;
  if (hasOpened === undefined) return nothing;
  if (!hasOpened) return noMail;
  return lacksGhost ? `${mailOpens} ${ghostByCopy}` : mailOpens;
}

/** Offers a win as a challenge, in its player's name. Copy comes first: there may be no mail program, and no error to say so. */
export async function shareWin(record: GameRecord, dialogs: Dialogs, notices: Notices): Promise<void> {
  const challenge = challengeOf(record, (await bridge.scoreOf(record.id))?.name ?? '');
  if (!challenge || dialogs.isOpen.get()) return;
  const typedName = signal(challenge.name);
  const hasMailOpened = signal<boolean | undefined>(undefined);
  const { sharing, invitation, win, shell } = text();
  const message = await dialogs.ask<string>((answer) => {
    // An empty name is allowed: the challenge then comes from "your friend".
    const fault = lengthFault(typedName.get());
    const signed = { ...challenge, name: senderName(typedName.get()) };
    const mail = invitationMail(signed, invitation, formats(), record.day);
    const lacksGhost = challenge.ghost !== undefined && !mail.linkHasGhost;
    const openMail = async (): Promise<void> => hasMailOpened.set(await bridge.openMail(mail.link));
    const ifNameFits =
      (send: () => unknown) =>
      (form: HTMLFormElement): unknown =>
        fault ? form.querySelector('input')!.focus() : send();
    return {
      title: sharing.title,
      body: html`<p class="shared-result row">
          <b>${formatSize(challenge.board)}</b>
          ${win.result(challenge.moves, formats().time(challenge.timeMs))}
        </p>
        ${nameField(win.name, challenge.name, fault, (typed) => typedName.set(typed))}
        <details>
          <summary>${sharing.showMessage}</summary>
          <textarea
            class="shared-message"
            readonly
            aria-label=${sharing.message}
            .value=${mail.text}
            @keydown=${confirmOnEnter}
          ></textarea>
        </details>
        <p class="note" role="status">${mailStatus(hasMailOpened.get(), lacksGhost)}</p>`,
      confirm: sharing.copy,
      confirmIcon: Copy,
      others: [[sharing.mail, ifNameFits(openMail)]],
      cancel: shell.close,
      focusConfirm: true,
      onConfirm: ifNameFits(() => answer(mail.text)),
    };
  });
  if (message === undefined) return;
  await bridge.copyText(message);
  notices.tell(() => text().sharing.copied);
}
