import { html, nothing, svg } from 'lit';
import { type Board, columnOf, GAP, rowOf } from '../../../shared/puzzle/board.ts';
import type { BoardMarks } from './board-look.ts';
import './marks.css';

/** In cells. A route over numbers keeps to their side. */
const [MIDDLE, BESIDE_NUMBER] = [0.5, 0.78];

export function placeStyle(board: Board, cell: number): string {
  return `transform: translate(${columnOf(board, cell) * 100}%, ${rowOf(board, cell) * 100}%);`;
}

function showsNumber(board: Board, { blank = [] }: BoardMarks, cell: number): boolean {
  return board.tiles[cell] !== GAP && !blank.includes(board.tiles[cell]);
}

/** It names its tile only where no other number shows. */
export function targetMark(board: Board, marks: BoardMarks, isDecorative: boolean): unknown {
  if (!marks.target) return nothing;
  const { cell, tile } = marks.target;
  return html`<div
    class="target-mark"
    aria-hidden="true"
    data-target=${isDecorative ? nothing : tile}
    .style=${placeStyle(board, cell)}
  >
    ${showsNumber(board, marks, cell) ? nothing : tile}
  </div>`;
}

export function routeMark(board: Board, marks: BoardMarks): unknown {
  const { route } = marks;
  if (!route || route.length < 2) return nothing;
  const isNumbered = (cell: number): boolean =>
    cell === marks.target?.cell || showsNumber(board, marks, cell);
  const offset = route.some(isNumbered) ? BESIDE_NUMBER : MIDDLE;
  const points = route.map((cell) => [columnOf(board, cell) + offset, rowOf(board, cell) + offset]);
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  // The dots stop short of the arrowhead.
  const dotted = points.with(-1, [x - 0.2 * (x - fromX), y - 0.2 * (y - fromY)]);
  return html`<svg class="route-mark" aria-hidden="true" viewBox="0 0 ${board.width} ${board.height}">
    ${svg`<polyline points=${dotted.join(' ')} />
    <path d="M0.1 0 -0.11 0.11V-0.11z" transform="translate(${x} ${y}) rotate(${degrees})" />`}
  </svg>`;
}
