import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Win, Wins } from '../../state/wins.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';

/** The result of the game on screen, once it is stored. */
@customElement('result-card')
export class ResultCard extends View {
  @uses(Wins) wins!: Wins;

  override render(): unknown {
    const win = this.wins.onScreen.get();
    if (!win) return nothing;
    const words = text().win;
    return html`<div class="result">
      <h2>${words.title}</h2>
      <p>${words.result(win.game.moves, formats().time(win.game.timeMs))}</p>
      <p class="coach-par" aria-live="polite">${parLine(win)}</p>
    </div>`;
  }
}

function parLine(win: Win): unknown {
  const { parPending, parShortest, parFound } = text().coach;
  const par = win.par.get();
  if (par === 'failed') return nothing;
  if (par === 'pending')
    return html`<span class="coach-pending muted" aria-hidden="true">${parPending}</span>`;
  return (par.shortest ? parShortest : parFound)(
    formats().number(win.game.moves),
    formats().number(par.moves),
  );
}
