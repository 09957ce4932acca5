import { html } from 'lit';
import { type Player, playerNamed } from '../../shared/players.ts';
import type { Score } from '../../shared/records/score.ts';
import { describeUnfinished } from '../ui/game-words.ts';
import { text } from '../ui/text.ts';
import { nameOf } from './avatar.ts';
import { giveScore, type HouseholdParts } from './give-score.ts';
import { askName } from './name-dialog.ts';

async function askToMerge(
  { players, removals, dialogs }: HouseholdParts,
  from: Player,
  into: Player,
): Promise<void> {
  const words = text().players;
  const meetings = await players.gamesThatMeet(from.id, into.id);
  const agreed = await dialogs.confirm(() => ({
    title: words.mergeTitle(into.name),
    body: html`<p>${words.mergeBody(nameOf(from), into.name)}</p>
      ${meetings.map(({ stays, ends }) => html`<p>${words.mergeGames(into.name, describeUnfinished(stays), nameOf(from), describeUnfinished(ends))}</p>`)}`,
    confirm: words.merge,
  }));
  if (agreed) await removals.merge(from, into);
}

/** Gives the player that name, or offers a merge if someone else has it. */
function rename(parts: HouseholdParts, player: Player, name: string): Promise<void> {
  const holder = playerNamed(parts.players.all.get(), name) ?? player;
  return holder.id === player.id ? parts.players.rename(player.id, name) : askToMerge(parts, player, holder);
}

export async function renamePlayer(parts: HouseholdParts, player: Player): Promise<void> {
  const { renameTitle: title, name: label } = text().players;
  const typed = await askName(parts.dialogs, { title, label, name: player.name });
  if (typed !== undefined && typed !== player.name) await rename(parts, player, typed);
}

/** Asks for the name on a player's score. Enter changes only that score, unless it gives the player their first name. */
export async function renameScore(parts: HouseholdParts, score: Score, owner: Player): Promise<void> {
  const { players, dialogs } = parts;
  const { players: words, bestScores } = text();
  const typed = await askName(dialogs, {
    title: bestScores.renameTitle,
    label: words.name,
    name: owner.name,
  });
  if (typed === undefined || typed === owner.name) return;
  const holder = playerNamed(players.all.get(), typed);
  // Another letter case is the same name, so it cannot be one score's alone.
  if (holder?.id === owner.id) return players.rename(owner.id, typed);

  const name = holder?.name ?? typed;
  const labels = { score: words.onlyThisScore, player: holder ? words.merge : words.renameTitle };
  const usual = owner.name || holder ? 'score' : 'player';
  const other = usual === 'score' ? 'player' : 'score';
  const choice = await dialogs.ask<'score' | 'player'>((answer) => ({
    title: words.whichTitle,
    body: (holder ? words.whichOrMerge : words.whichBody)(nameOf(owner), name),
    confirm: labels[usual],
    others: [[labels[other], () => answer(other)]],
    focusConfirm: true,
    onConfirm: () => answer(usual),
  }));
  if (choice === 'score') await giveScore(parts, score, name, () => players.giveScore(score.id, name));
  if (choice === 'player') await rename(parts, owner, name);
}
