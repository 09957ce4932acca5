import { html, type TemplateResult } from 'lit';
import { type Board, isSolved } from '../../../shared/puzzle/board.ts';
import type { BoardLook, BoardMarks } from './board-look.ts';
import './tile-board.ts';

const PLAIN: BoardLook = {};
const NO_MARKS: BoardMarks = {};

/** A board as an illustration, as large as `--small-board` says. */
export function smallBoard(
  board: Board,
  look: BoardLook = PLAIN,
  marks: BoardMarks = NO_MARKS,
): TemplateResult {
  return html`<tile-board
    class="small-board"
    decorative
    .board=${board}
    .look=${look}
    .marks=${marks}
    .won=${isSolved(board)}
  ></tile-board>`;
}
