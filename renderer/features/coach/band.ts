import { html } from 'lit';
import { difficultyBand } from '../../../shared/coach/difficulty.ts';
import type { App } from '../../app.ts';
import { atNextGame } from '../../screens/next-game.ts';
import { text } from '../../ui/text.ts';
import './coach.css';

/** Tells how far from solved the current game was dealt, if it is an Easy or Medium one. */
export function showBand({ session, stage }: App): void {
  const { origin, start } = session.game.get();
  if (origin !== 'easy' && origin !== 'medium') return;
  const { min, max } = difficultyBand(start, origin);
  stage.note.show(
    'band',
    () => html`<p class="coach-band muted">${text().coach[`${origin}Band`](min, max)}</p>`,
  );
  atNextGame(session, () => stage.note.hide('band'));
}
