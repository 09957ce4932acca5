import { signal } from '@lit-labs/signals';
import { challengeOf, senderName } from '../../shared/challenge/challenge.ts';
import { invitationMail } from '../../shared/challenge/invitation.ts';
import { type GameRecord } from '../../shared/puzzle/game-record.ts';
import { checkName } from '../../shared/records/name.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { Notices } from '../ui/notices.ts';
import { type MailState, shareForm } from './share-form.ts';
import { formats, text } from '../ui/text.ts';
import { bridge } from '../state/bridge.ts';

/** Offers a win as a challenge, in its player's name. Copy comes first: there may be no mail program, and no error to say so. */
export async function shareWin(record: GameRecord, dialogs: Dialogs, notices: Notices): Promise<void> {
  const challenge = challengeOf(record, (await bridge.scoreOf(record.id))?.name ?? '');
  if (!challenge || dialogs.isOpen.get()) return;
  const typedName = signal(challenge.name);
  const mailState = signal<MailState>('unasked');

  const message = await dialogs.ask<string>((answer) => {
    const checked = checkName(typedName.get());
    // An empty name is allowed: the challenge then comes from "your friend".
    const nameLimit = !checked.ok && checked.fault.kind === 'too-long' ? checked.fault.limit : undefined;
    const signed = { ...challenge, name: senderName(typedName.get()) };
    const mail = invitationMail(signed, text().invitation, formats(), record.day);
    return shareForm({
      challenge,
      message: mail.text,
      nameLimit,
      mailState: mailState.get(),
      mailLacksGhost: challenge.ghost !== undefined && !mail.linkHasGhost,
      rename: (typed) => typedName.set(typed),
      copy: () => answer(mail.text),
      mail: () =>
        void bridge.openMail(mail.link).then((opened) => mailState.set(opened ? 'opened' : 'failed')),
    });
  });
  if (message === undefined) return;
  await bridge.copyText(message);
  notices.tell(() => text().sharing.copied);
}
