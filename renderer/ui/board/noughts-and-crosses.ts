import { html, nothing, type TemplateResult } from 'lit';
import { type Grid, type Mark, outcomeOf, placeOf } from '../../../shared/tictactoe/rules.ts';
import './noughts-and-crosses.css';

const STROKES: Readonly<Record<Mark, string>> = {
  X: 'M29 29L71 71M71 29L29 71',
  O: 'M50 26a24 24 0 0 0 0 48a24 24 0 0 0 0-48',
};

/** How far the winning line runs past the middle of its end squares, in squares. */
const OVERHANG = 0.34;

export function drawMark(mark: Mark | undefined): TemplateResult | typeof nothing {
  if (!mark) return nothing;
  return html`<svg class="ttt-mark" viewBox="0 0 100 100" aria-hidden="true">
    <path d=${STROKES[mark]} />
  </svg>`;
}

export function drawWinningLine(grid: Grid): TemplateResult | typeof nothing {
  const outcome = outcomeOf(grid);
  if (!outcome || outcome.result === 'draw') return nothing;
  const [first, middle, last] = outcome.line.map(placeOf);
  const ends = [first, last].map(({ row, column }) => [
    column + (column - middle.column) * OVERHANG,
    row + (row - middle.row) * OVERHANG,
  ]);
  return html`<svg class="ttt-line" viewBox="-0.5 -0.5 3 3" aria-hidden="true">
    <path d="M${ends.join('L')}" />
  </svg>`;
}

/** A small picture of a grid. `numbered` writes each free square's key on it. */
export function drawGrid(grid: Grid, numbered = false): TemplateResult {
  return html`<div class="ttt-frame">
    <div class="ttt-grid">
      ${grid.map(
        (mark, square) =>
          html`<span class="ttt-square" data-mark=${mark ?? nothing}>
            ${numbered && !mark ? square + 1 : drawMark(mark)}
          </span>`,
      )}
      ${drawWinningLine(grid)}
    </div>
  </div>`;
}
