import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Reading } from '../../../shared/board-text/reading.ts';
import { formatSize } from '../../../shared/i18n/format.ts';
import { formatBoard } from '../../../shared/puzzle/notation.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { text } from '../../ui/text.ts';
import type { BoardDraft } from './board-draft.ts';

/** The boards that bare moves make as a scramble and solve as a solution, to choose between. */
export function moveReadings(draft: BoardDraft, candidates: readonly Reading[]): TemplateResult {
  const { openBoard, boardText } = text();
  const option = (candidate: Reading): TemplateResult =>
    html`<label class="picture-option">
      <input
        type="radio"
        name="reading"
        aria-description=${formatBoard(candidate.board)}
        .checked=${live(candidate === draft.choice.get())}
        @change=${() => draft.choice.set(candidate)}
      />
      <span class="option-picture" aria-hidden="true">${smallBoard(candidate.board)}</span>
      ${(candidate.solve ? openBoard.asSolution : openBoard.asScramble)(formatSize(candidate.board))}
    </label>`;
  return html`<div class="move-readings" role="radiogroup" aria-label=${boardText.whichMoves}>
    ${candidates.map(option)}
  </div>`;
}
