import { html, type TemplateResult } from 'lit';
import type { Challenge } from '../../../shared/challenge/challenge.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { describeChallenge } from '../../between-features/challenge-text.ts';
import { text } from '../../ui/text.ts';
import './race.css';

/** The result to beat. */
export function raceNote(game: Game, sent: Challenge): TemplateResult {
  const waits = sent.ghost && game.moves === 0;
  return html`<p class="game-note">
    ${describeChallenge(sent)} ${waits ? text().challenge.ghostWaits : ''}
  </p>`;
}
