import { html, nothing, type TemplateResult } from 'lit';
import { Copy, Target } from 'lucide-static';
import { wholeBoardDrill } from '../../../shared/coach/method/index.ts';
import { type Board, type Direction, isSolved } from '../../../shared/puzzle/board.ts';
import { formatBoard, formatMoves } from '../../../shared/puzzle/notation.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { type BoardLook, NO_MARKS } from '../../ui/board/board-look.ts';
import { describeRows } from '../../ui/board/describe-board.ts';
import '../../ui/board/tile-board.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import './page-parts.css';
import type { PastGame } from './past-game.ts';

export function watchedBoard(board: Board, look: BoardLook, marks = NO_MARKS): TemplateResult {
  return html`<tile-board
    decorative
    role="img"
    aria-label=${describeRows(board).join(' ')}
    .board=${board}
    .marks=${marks}
    .look=${look}
  ></tile-board>`;
}

export function waiting(label: string): TemplateResult {
  return html`<label class="stack muted">${label}<progress></progress></label>`;
}

export function failure(task: { run(): unknown }): TemplateResult {
  const { review, records } = text();
  return html`<div class="row">
    <p class="fault" role="alert">${review.failed}</p>
    <button @click=${() => void task.run()}>${records.retry}</button>
  </div>`;
}

/** Hands `open` the page that practises a position. A solved board has nothing to practise. */
export function practiseButton(start: Board, open: (page: Page) => void): TemplateResult {
  const solved = isSolved(start);
  const practise = (): void => {
    if (!solved) open({ page: 'drill', practice: { drill: wholeBoardDrill(start) } });
  };
  return html`<button aria-disabled=${solved ? 'true' : nothing} @click=${practise}>
    ${icon(Target)}${text().practice.title}
  </button>`;
}

export function copyButtons(
  notices: Notices,
  game: PastGame,
  solution?: readonly Direction[],
): TemplateResult {
  const { copyPlayed, copySolver, copyStart, solutionCopied } = text().pastGame;
  const button = (label: string, write: () => string, confirmation: string): TemplateResult => {
    const copy = (): Promise<void> => bridge.copyText(write()).then(() => notices.tell(() => confirmation));
    return html`<button class="quiet" @click=${copy}>${icon(Copy)}${label}</button>`;
  };
  return html`<div class="copy-buttons row centred">
    ${game.won ? button(copyPlayed, () => formatMoves(game.line.moves), solutionCopied) : nothing}
    ${solution && button(copySolver, () => formatMoves(solution), solutionCopied)}
    ${button(copyStart, () => formatBoard(game.line.start), text().play.boardCopied)}
  </div>`;
}
