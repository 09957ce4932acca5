import { html, nothing } from 'lit';
import { Flag } from 'lucide-static';
import { type Board, columnOf, rowOf } from '../../../shared/puzzle/board.ts';
import { icon } from '../icon.ts';
import type { BoardMarks } from './board-look.ts';
import './marks.css';

export function placeStyle(board: Board, cell: number): string {
  return `transform: translate(${columnOf(board, cell) * 100}%, ${rowOf(board, cell) * 100}%);`;
}

/** The flag shows no number, so that no number is on the board twice. */
export function targetMark(board: Board, { target }: BoardMarks, isDecorative: boolean): unknown {
  if (!target) return nothing;
  return html`<div
    class="target-mark"
    aria-hidden="true"
    data-target=${isDecorative ? nothing : target.tile}
    .style=${placeStyle(board, target.cell)}
  >
    ${icon(Flag)}
  </div>`;
}
