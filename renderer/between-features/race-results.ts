import { html, nothing, type TemplateResult } from 'lit';
import { Trophy } from 'lucide-static';
import type { Challenge } from '../../shared/challenge/challenge.ts';
import { type Winner, winners } from '../../shared/challenge/race.ts';
import type { Game } from '../../shared/puzzle/game.ts';
import { isolated } from './challenge-text.ts';
import { icon } from '../ui/icon.ts';
import { formats, text } from '../ui/text.ts';
import './race-results.css';

/** Who won by moves, and who by time. */
export function describeOutcome(game: Game, sent: Challenge): string {
  const { byMoves, byTime, youWin, senderWins } = text().challenge;
  const { moves, time } = winners(game, sent);
  const verdict = (messages: typeof byMoves, winner: Winner): string =>
    winner === 'sender' ? messages.sender(isolated(sent.name)) : messages[winner];
  if (moves === time && moves !== 'tie') return moves === 'you' ? youWin : senderWins(isolated(sent.name));
  return `${verdict(byMoves, moves)} ${verdict(byTime, time)}`;
}

function player(name: string, helped: boolean): TemplateResult {
  return html`<th scope="col" class="one-line">
    <bdi>${helped ? html`<small>${text().challenge.withHelp}:</small> ` : nothing}${name}</bdi>
  </th>`;
}

function row(label: string, yours: string, senders: string, winner: Winner): TemplateResult {
  const cell = (value: string, wins: boolean): TemplateResult =>
    html`<td>${wins ? html`<b>${value}${icon(Trophy)}</b>` : value}</td>`;
  return html`<tr>
    <th scope="row">${label}</th>
    ${cell(yours, winner === 'you')} ${cell(senders, winner === 'sender')}
  </tr>`;
}

export function raceResults(game: Game, sent: Challenge): TemplateResult {
  const { challenge, play } = text();
  const format = formats();
  const { moves, time } = winners(game, sent);
  return html`<div class="race-results">
    <h2><bdi>${describeOutcome(game, sent)}</bdi></h2>
    <table aria-label=${challenge.results}>
      <tr>
        <td></td>
        ${player(challenge.you, game.helped)} ${player(sent.name || challenge.friend, sent.helped)}
      </tr>
      ${row(play.moves, format.number(game.moves), format.number(sent.moves), moves)}
      ${row(play.time, format.time(game.timeMs), format.time(sent.timeMs), time)}
    </table>
  </div>`;
}
