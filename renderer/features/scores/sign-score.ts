import { computed, Signal } from '@lit-labs/signals';
import { sameName } from '../../../shared/players.ts';
import { bestPlace } from '../../../shared/records/ranking.ts';
import { giveScore, type HouseholdParts } from '../../between-features/give-score.ts';
import { Session } from '../../state/session.ts';
import { type Win, Wins } from '../../state/wins.ts';
import { effect } from '../../ui/effect.ts';
import { askName } from '../../between-features/name-dialog.ts';
import { text } from '../../ui/text.ts';

import './sign-score.css';

/** Lets the board celebrate, and keeps a fast player's last keys out of the name field. */
const BEFORE_NAME_MS = 600;

/** Asks for the name of each top-10 score, which is already saved. */
export function signTopScores(wins: Wins, session: Session, parts: HouseholdParts): void {
  const { players, dialogs } = parts;

  async function sign(signed: Win): Promise<void> {
    const { score, places } = signed;
    await dialogs.whenFree();
    // A player already in the next game is not interrupted: the score stays theirs.
    const hasPlayedOn = session.isUnderWay.get() || wins.latest.get() !== signed;
    if (hasPlayedOn || (score.playerId ?? players.id.get()) !== players.id.get()) return;
    const { order, place } = bestPlace(places)!;
    const typed = await askName(dialogs, {
      title: text().win.topTen[order](place),
      stars: signed.stars,
      name: score.name,
      known: players.all.get().length > 1 ? players.all.get().filter(({ name }) => name) : [],
    });
    if (typed === undefined || sameName(typed, score.name)) return;
    await giveScore(parts, score, typed, () => wins.sign(signed, typed));
  }

  const latestId = computed(() => wins.latest.get()?.score.id);
  effect(() => {
    const win = latestId.get() && Signal.subtle.untrack(() => wins.latest.get());
    if (win && (win.places.moves || win.places.time)) setTimeout(() => void sign(win), BEFORE_NAME_MS);
  });
}
