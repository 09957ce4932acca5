import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { challengeOf } from '../../../shared/challenge/challenge.ts';
import { invitationMail } from '../../../shared/challenge/invitation.ts';
import { toRecord } from '../../../shared/puzzle/game-record.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { bridge } from '../../state/bridge.ts';
import { isolated } from '../../ui/challenge-text.ts';
import { confirmOnEnter, dialogForm } from '../../ui/dialog-form.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { Notices } from '../../ui/notices.ts';
import { formats, text } from '../../ui/text.ts';
import './share.css';

/** Opens the mail program and offers Copy beside it: there may be no such program, and no error to say so. */
export async function shareWin(game: Game, name: string, dialogs: Dialogs, notices: Notices): Promise<void> {
  const challenge = challengeOf(toRecord(game), name);
  if (!challenge) return;
  const mail = invitationMail(challenge, text().invitation, formats());
  const mailFailed = signal(false);
  void bridge.openMail(mail.link).then((opened) => mailFailed.set(!opened));

  const wantsCopy = await dialogs.ask<true>(
    (answer) => {
      const { sharing } = text();
      return dialogForm({
        title: sharing.title,
        body: html`<p role="status">${mailFailed.get() ? sharing.noMail : sharing.mailOpens}</p>
          <textarea
            class="shared-message"
            readonly
            aria-label=${sharing.message}
            .value=${mail.text}
            @keydown=${confirmOnEnter}
          ></textarea>
          ${challenge.ghost && !mail.linkHasGhost && !mailFailed.get() ? html`<p>${sharing.ghostByCopy}</p>` : nothing}
          ${challenge.name ? html`<p class="muted">${sharing.signed(isolated(challenge.name))}</p>` : nothing}`,
        confirm: sharing.copy,
        cancel: sharing.close,
        focusConfirm: true,
        onConfirm: () => answer(true),
      });
    },
    { wide: true },
  );
  if (!wantsCopy) return;
  await bridge.copyText(mail.text);
  notices.tell(() => text().sharing.copied);
}
