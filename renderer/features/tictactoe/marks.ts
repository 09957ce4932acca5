import { html, type TemplateResult } from 'lit';
import { type Grid, type Mark, outcomeOf } from '../../../shared/tictactoe/rules.ts';
import { drawMark } from '../../ui/board/noughts-and-crosses.ts';
import './marks.css';

/** A mark within a line of text, as its square shows it: the letter O would read as a zero. */
export function markChip(mark: Mark): TemplateResult {
  return html`<span class="ttt-chip" data-player=${mark}>
    ${drawMark(mark)}<span class="unseen">${mark}</span>
  </span>`;
}

/** Draws the winner's mark, if there is one, wherever the language puts it in the sentence. */
export function withWinnerDrawn(sentence: string, grid: Grid): TemplateResult | string {
  const winner = outcomeOf(grid)?.result;
  if (!winner || winner === 'draw') return sentence;
  const [before, after] = sentence.split(winner);
  return html`${before}${markChip(winner)}${after}`;
}
