import { html, nothing } from 'lit';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { Session } from '../../state/session.ts';
import { type Win, Wins } from '../../state/wins.ts';
import { Dialogs } from '../../ui/dialogs.ts';
import { effect } from '../../ui/effect.ts';
import { formats, text } from '../../ui/text.ts';
import { askName } from './name-dialog.ts';

/** Lets the board celebrate, and keeps a fast player's last keys out of the name field. */
const BEFORE_NAME_MS = 600;

/** Asks for the name of each top-10 score, which is already saved, and then shows it in the top 10. */
export function signTopScores(
  wins: Wins,
  session: Session,
  settings: Preferences,
  navigation: Navigation,
  dialogs: Dialogs,
): void {
  async function sign({ score, places }: Win): Promise<void> {
    await dialogs.whenFree();
    // A player already in the next game is not interrupted: the score keeps the last name.
    if (session.isUnderWay.get()) return;
    const { win } = text();
    const name = await askName(dialogs, {
      title: win.topTen,
      intro: html`<p>${win.title} ${win.result(score.moves, formats().time(score.timeMs ?? 0))}</p>
        <ul class="places">
          ${places.moves ? html`<li>${win.placeByMoves(places.moves)}</li>` : nothing}
          ${places.time ? html`<li>${win.placeByTime(places.time)}</li>` : nothing}
        </ul>`,
      name: settings.get().lastName,
      cancel: win.skip,
    });
    if (name !== undefined && name !== score.name) {
      settings.change({ lastName: name });
      await bridge.renameScore({ id: score.id, name });
    }
    navigation.open({
      page: 'scores',
      size: score.size,
      order: places.moves ? 'moves' : 'time',
      markedId: score.id,
    });
  }

  effect(() => {
    const win = wins.latest.get();
    if (win && (win.places.moves || win.places.time)) setTimeout(() => void sign(win), BEFORE_NAME_MS);
  });
}
