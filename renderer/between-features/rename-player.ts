import { html, nothing } from 'lit';
import { type Player, playerNamed } from '../../shared/players.ts';
import { nameOf } from './avatar.ts';
import { dialogForm } from '../ui/dialog-form.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { askName } from './name-dialog.ts';
import { describeGlimpse, text } from '../ui/text.ts';
import { bridge } from '../state/bridge.ts';
import { Players } from '../state/players.ts';

type Choice = 'player' | 'score' | undefined;

function askScoreOrPlayer(dialogs: Dialogs, from: Player, to: string): Promise<Choice> {
  return dialogs.ask<Choice>((answer) => {
    const words = text().players;
    return dialogForm({
      title: words.whichTitle,
      body: words.whichBody(nameOf(from), to),
      confirm: words.renameTitle,
      others: [[words.onlyThisScore, () => answer('score')]],
      focusConfirm: true,
      onConfirm: () => answer('player'),
    });
  });
}

async function askMerge(dialogs: Dialogs, from: Player, into: Player, hasScore: boolean): Promise<Choice> {
  const [{ unfinished: ends }, { unfinished: stays }] = await Promise.all([
    bridge.holdings(from.id),
    bridge.holdings(into.id),
  ]);
  return dialogs.ask<Choice>((answer) => {
    const words = text().players;
    return dialogForm({
      title: words.mergeTitle(into.name),
      body: html`<p>${words.mergeBody(nameOf(from), into.name)}</p>
        ${stays && ends ? html`<p>${words.mergeGames(into.name, describeGlimpse(stays), nameOf(from), describeGlimpse(ends))}</p>` : nothing}`,
      confirm: words.merge,
      others: hasScore ? [[words.onlyThisScore, () => answer('score')]] : [],
      focusConfirm: true,
      onConfirm: () => answer('player'),
    });
  });
}

/** Asks for a player's new name, and whether to merge if it is in use. `scoreId` is the row that it was asked from. */
export async function renamePlayer(
  players: Players,
  dialogs: Dialogs,
  from: Player,
  scoreId?: string,
): Promise<void> {
  const words = text().players;
  const title = scoreId ? text().bestScores.renameTitle : words.renameTitle;
  const typed = await askName(dialogs, { title, label: words.name, name: from.name });
  if (typed === undefined || typed === from.name) return;
  const named = playerNamed(players.all.get(), typed);
  const other = named?.id === from.id ? undefined : named;
  // Another letter case is the same name, so it cannot be one score's alone.
  const isPlainRename = named ? !other : !scoreId;
  const choice = isPlainRename
    ? 'player'
    : await (other
        ? askMerge(dialogs, from, other, scoreId !== undefined)
        : askScoreOrPlayer(dialogs, from, typed));
  if (choice === 'score') await players.giveScore(scoreId!, typed);
  else if (choice) await (other ? players.merge(from.id, other.id) : players.rename(from.id, typed));
}
