import { html, nothing } from 'lit';
import { bridge } from '../../state/bridge.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { type Win, Wins } from '../../state/wins.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';
import { formats, text } from '../../ui/text.ts';
import { askName } from './name-dialog.ts';
import './sign-score.css';

/** Lets the board celebrate, and keeps a fast player's last keys out of the name field. */
const BEFORE_NAME_MS = 600;

/** Asks for the name of each top-10 score, which is already saved. */
export function signTopScores(
  wins: Wins,
  session: Session,
  settings: Preferences,

  dialogs: Dialogs,
): void {
  async function sign({ score, places }: Win): Promise<void> {
    await dialogs.whenFree();
    // A player already in the next game is not interrupted: the score keeps the last name.
    if (session.isUnderWay.get()) return;
    const { win } = text();
    const name = await askName(dialogs, {
      title: win.topTen,
      intro: html`<p class="signing">
        <span>${win.result(score.moves, formats().time(score.timeMs ?? 0))}</span>
        ${places.moves ? html`<b>${win.placeByMoves(places.moves)}</b>` : nothing}
        ${places.time ? html`<b>${win.placeByTime(places.time)}</b>` : nothing}
      </p>`,
      name: settings.get().lastName,
      cancel: win.skip,
    });
    if (name !== undefined && name !== score.name) {
      settings.change({ lastName: name });
      await bridge.renameScore({ id: score.id, name });
    }
  }

  effect(() => {
    const win = wins.latest.get();
    if (win && (win.places.moves || win.places.time)) setTimeout(() => void sign(win), BEFORE_NAME_MS);
  });
}
