import { html, type TemplateResult } from 'lit';
import type { Board } from '../../shared/puzzle/board.ts';
import type { Settings } from '../../shared/settings.ts';
import type { BoardLook, BoardMarks } from '../ui/board/board-look.ts';
import '../ui/board/tile-board.ts';
import { text } from '../ui/text.ts';

interface LiveBoard {
  readonly board: Board;
  readonly look: BoardLook;
  readonly marks: BoardMarks;
  /** Spoken after the instructions. */
  readonly standing?: string;
  readonly concealed?: boolean;
  readonly won?: boolean;
  readonly decorative?: boolean;
}

/** The board that is played on, in a game and in a drill. */
export function liveBoard(
  { board, look, marks, standing = '', concealed = false, won = false, decorative = false }: LiveBoard,
  { invertArrows }: Settings,
): TemplateResult {
  const { speech } = text();
  return html`<div class="play-area">
    <tile-board
      role="application"
      tabindex="0"
      data-first-focus
      aria-label=${speech.board(board.width, board.height)}
      aria-description=${`${invertArrows ? speech.invertedArrows : speech.arrows} ${speech.instructions} ${standing}`.trim()}
      .board=${board}
      .marks=${marks}
      .look=${look}
      .concealed=${concealed}
      .won=${won}
      .decorative=${decorative}
    ></tile-board>
  </div>`;
}
