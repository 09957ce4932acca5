import { signal } from '@lit-labs/signals';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../../../shared/puzzle/game.ts';
import { toRecord } from '../../../shared/puzzle/game-record.ts';
import type { Par } from '../../../shared/records/score.ts';
import type { App } from '../../app.ts';
import { atNextGame } from '../../screens/next-game.ts';
import { formats, text } from '../../ui/text.ts';
import './coach.css';
import { parOf } from './game-par.ts';

function parLine({ moves }: Game, par: Par | undefined): TemplateResult {
  const { parPending, parShortest, parFound } = text().coach;
  const words = par
    ? (par.shortest ? parShortest : parFound)(formats().number(moves), formats().number(par.moves))
    : html`<span class="coach-pending muted" aria-hidden="true">${parPending}</span>`;
  return html`<p class="coach-par" aria-live="polite">${words}</p>`;
}

/** Stores a won game's par, and shows it for as long as that game is on screen. */
export async function showPar({ session, stage }: App, game: Game): Promise<void> {
  const par = signal<Par | undefined>(undefined);
  const hide = (): void => stage.result.hide(`par ${game.id}`);
  if (session.game.get() === game) {
    stage.result.show(`par ${game.id}`, () => parLine(game, par.get()));
    atNextGame(session, hide);
  }
  try {
    par.set(await parOf(toRecord(game)));
  } catch (error) {
    hide();
    throw error;
  }
}
