import { html, nothing } from 'lit';
import type { Finish } from '../../../shared/ipc.ts';
import type { App } from '../../app.ts';
import { bridge } from '../../state/bridge.ts';
import { showBestScores } from './best-scores.ts';
import { formats, text } from '../../ui/text.ts';
import { askName } from './name-dialog.ts';

/** Asks for the name of a score that is already saved, then shows it in the top 10. */
export async function signScore(app: App, { score, places }: Finish): Promise<void> {
  const { win } = text();
  const name = await askName(app, {
    title: win.topTen,
    intro: html`<p>${win.title} ${win.result(score.moves, formats().time(score.timeMs ?? 0))}</p>
      <ul class="places">
        ${places.moves ? html`<li>${win.placeByMoves(places.moves)}</li>` : nothing}
        ${places.time ? html`<li>${win.placeByTime(places.time)}</li>` : nothing}
      </ul>`,
    name: app.settings.get().lastName,
    cancel: win.skip,
  });
  if (name !== undefined && name !== score.name) {
    app.settings.change({ lastName: name });
    await bridge.renameScore({ id: score.id, name });
  }
  showBestScores(app, { size: score.size, order: places.moves ? 'moves' : 'time', markedId: score.id });
}
