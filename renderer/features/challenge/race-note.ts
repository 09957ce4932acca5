import { html, nothing } from 'lit';
import type { Challenge } from '../../../shared/challenge/challenge.ts';
import type { Game } from '../../../shared/puzzle/game.ts';
import { describeChallenge } from '../../between-features/challenge-text.ts';
import { raceResults } from '../../between-features/race-results.ts';
import { text } from '../../ui/text.ts';
import './race.css';

/** The result to beat, and after the win the outcome. */
export function raceNote(game: Game, sent: Challenge): unknown {
  if (game.won) return raceResults(game, sent);
  // The coach needs the room, and the ghost still shows how the race stands.
  if (game.helped && sent.ghost) return nothing;
  const waits = sent.ghost && game.moves === 0;
  return html`<p class="game-note">
    ${describeChallenge(sent)} ${waits ? text().challenge.ghostWaits : nothing}
  </p>`;
}
