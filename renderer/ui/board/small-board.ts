import { html, type TemplateResult } from 'lit';
import { type Board, isSolved } from '../../../shared/puzzle/board.ts';
import { NO_MARKS, PLAIN_LOOK } from './board-look.ts';
import './tile-board.ts';

/** A board as an illustration, as large as `--small-board` says. */
export function smallBoard(board: Board, look = PLAIN_LOOK, marks = NO_MARKS): TemplateResult {
  return html`<tile-board
    class="small-board"
    decorative
    .board=${board}
    .look=${look}
    .marks=${marks}
    .won=${isSolved(board)}
  ></tile-board>`;
}
