import type { Score } from '../../shared/records/score.ts';
import { Players } from '../state/players.ts';
import { Removals } from '../state/removals.ts';
import { Dialogs } from '../ui/dialogs.ts';
import { text } from '../ui/text.ts';

export interface HouseholdParts {
  readonly players: Players;
  readonly removals: Removals;
  readonly dialogs: Dialogs;
}

/**
 * Calls `give`, which makes the score that of the named player. Only a player's first attempt at a Daily Puzzle is
 * ranked, so a score can leave the top 10 by this. That is asked about first, and can be undone.
 */
export async function giveScore(
  { players, removals, dialogs }: HouseholdParts,
  score: Score,
  name: string,
  give: () => Promise<void>,
): Promise<void> {
  if (!(await players.wouldBePractice(score.id, name))) return give();
  const agreed = await dialogs.confirm(() => {
    const words = text().players;
    return { title: words.triedTitle(name), body: words.triedBody, confirm: words.giveAnyway };
  });
  if (!agreed) return;
  const playing = players.id.get();
  await give();
  await removals.offerToTakeBack(score, playing);
}
