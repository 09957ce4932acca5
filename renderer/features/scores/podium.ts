import { html, nothing, type TemplateResult } from 'lit';
import { Crown } from 'lucide-static';
import type { Order, Score } from '../../../shared/records/score.ts';
import { playerName } from '../../between-features/avatar.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import './podium.css';

function winner(score: Score, order: Order): TemplateResult {
  const { moves, timeMs } = score;
  return html`<span class="winner one-line">${playerName(score)}</span>
    <b>${order === 'time' && timeMs !== null ? formats().time(timeMs) : text().play.moveCount(moves)}</b>`;
}

/** The first three as tiles of three heights. It is for the eye: the table under it says the same. */
export function podium(scores: readonly Score[], order: Order): TemplateResult {
  return html`<div class="podium" aria-hidden="true">
    ${[2, 1, 3].map((rank) => {
      const score = scores.at(rank - 1);
      return html`<div data-rank=${rank} class=${score ? nothing : 'vacant'}>
        ${rank === 1 ? icon(Crown) : nothing} ${score && winner(score, order)}
        <span class="step">${rank}</span>
      </div>`;
    })}
  </div>`;
}
