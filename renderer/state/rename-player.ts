import { playerNamed } from '../../shared/players.ts';
import { nameOf } from '../ui/avatar.ts';

import { dialogForm } from '../ui/dialog-form.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { askName } from '../ui/name-dialog.ts';
import { text } from '../ui/text.ts';
import { bridge } from './bridge.ts';
import { Players } from './players.ts';

/** Asks for a player's new name, and whether to merge if it is in use. `scoreId` is the row that it was asked from. */
export async function renamePlayer(
  players: Players,
  dialogs: Dialogs,
  from: string,
  scoreId?: string,
): Promise<void> {
  const words = text().players;
  const typed = await askName(dialogs, {
    title: words.renameTitle,
    label: words.name,
    name: from,
  });
  if (typed === undefined || typed === from) return;
  const other = playerNamed(
    players.all.get().filter(({ name }) => name !== from),
    typed,
  );
  if (!other) return players.rename(from, typed);

  const choice = await dialogs.ask<'merge' | 'give'>((answer) =>
    dialogForm({
      title: words.mergeTitle(other.name),
      body: words.mergeBody(nameOf({ name: from }), other.name),
      confirm: words.merge,
      others: scoreId ? [[words.onlyThisScore, () => answer('give')]] : [],
      focusConfirm: true,
      onConfirm: () => answer('merge'),
    }),
  );
  if (choice === 'merge') await players.rename(from, other.name);
  else if (choice && scoreId) await bridge.giveGame({ id: scoreId, name: other.name });
}
