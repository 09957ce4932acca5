import { html, nothing } from 'lit';
import { type Player, playerNamed } from '../../shared/players.ts';
import { nameOf } from './avatar.ts';
import type { DialogForm } from '../ui/dialog-form.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { askName } from './name-dialog.ts';
import { describeGlimpse, text } from '../ui/text.ts';
import { bridge } from '../state/bridge.ts';
import { Players } from '../state/players.ts';
import { Removals } from '../state/removals.ts';

/** What renaming the player would do: the question and its answer. With `other`, whose name it is, they would merge. */
async function describeRenaming(
  from: Player,
  to: string,
  other?: Player,
): Promise<Pick<DialogForm, 'title' | 'body' | 'confirm'>> {
  const words = text().players;
  if (!other)
    return { title: words.whichTitle, body: words.whichBody(nameOf(from), to), confirm: words.renameTitle };
  const [{ unfinished: ends }, { unfinished: stays }] = await Promise.all([
    bridge.holdings(from.id),
    bridge.holdings(other.id),
  ]);
  return {
    title: words.mergeTitle(other.name),
    body: html`<p>${words.mergeBody(nameOf(from), other.name)}</p>
      ${stays && ends ? html`<p>${words.mergeGames(other.name, describeGlimpse(stays), nameOf(from), describeGlimpse(ends))}</p>` : nothing}`,
    confirm: words.merge,
  };
}

/** Asks for a player's new name, and whether to merge if it is in use. `scoreId` is the row that it was asked from. */
export async function renamePlayer(
  { players, removals, dialogs }: { players: Players; removals: Removals; dialogs: Dialogs },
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
  if (named ? !other : !scoreId) return players.rename(from.id, typed);
  const question = await describeRenaming(from, typed, other);
  const choice = await dialogs.ask<'player' | 'score'>((answer) => ({
    ...question,
    others: scoreId ? [[words.onlyThisScore, () => answer('score')]] : [],
    focusConfirm: true,
    onConfirm: () => answer('player'),
  }));
  if (choice === 'score') await players.giveScore(scoreId!, typed);
  else if (choice) await (other ? removals.merge(from, other) : players.rename(from.id, typed));
}
