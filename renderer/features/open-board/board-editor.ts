import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type Board, movingCell, OPPOSITE, rowsOf, swapCells } from '../../../shared/puzzle/board.ts';
import { NO_MARKS } from '../../ui/board/board-look.ts';
import { describeCell } from '../../ui/board/describe-board.ts';
import '../../ui/board/tile-board.ts';
import type { TileBoard } from '../../ui/board/tile-board.ts';
import { confirmOnEnter } from '../../ui/dialog-form.ts';
import { ARROWS } from '../../ui/keys.ts';
import { text } from '../../ui/text.ts';
import { View } from '../../ui/view.ts';

/** A board on which any two cells can be swapped. A clear grid over the drawing takes the input and carries the names. */
@customElement('board-editor')
export class BoardEditor extends View {
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) onEdit!: (board: Board) => void;
  @state() private picked: number | undefined;
  @state() private cursor = 0;
  @query('tile-board') private drawing!: TileBoard;
  #pressed: number | undefined;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('board')) return;
    this.picked = undefined;
    this.cursor = Math.min(this.cursor, this.board.tiles.length - 1);
  }

  override render(): TemplateResult {
    const { board, picked } = this;
    const { openBoard } = text();
    const marks = picked === undefined ? NO_MARKS : { tiles: [board.tiles[picked]] };
    return html`<div class="preview" .style=${`--columns: ${board.width}; --rows: ${board.height}`}>
        <tile-board decorative .board=${board} .marks=${marks}></tile-board>
        <div class="editor-grid">
          <div class="board">
            <div
              class="cells"
              role="grid"
              aria-label=${openBoard.preview}
              aria-describedby="how-to-swap"
              @keydown=${this.#onKey}
              @pointerdown=${this.#onPress}
              @pointerup=${this.#onRelease}
            >
              ${rowsOf(board).map(
                (tiles, row) =>
                  html`<div role="row">
                    ${tiles.map((_, column) => this.#cell(row * board.width + column))}
                  </div>`,
              )}
            </div>
          </div>
        </div>
      </div>
      <p id="how-to-swap" class="note" aria-live="polite">
        ${picked === undefined ? openBoard.howToSwap : openBoard.picked(board.tiles[picked])}
      </p>`;
  }

  #cell(cell: number): TemplateResult {
    return html`<div
      role="gridcell"
      tabindex=${cell === this.cursor ? 0 : -1}
      aria-label=${describeCell(this.board, cell)}
      aria-selected=${cell === this.picked}
      @focus=${() => (this.cursor = cell)}
      @click=${() => this.#pick(cell)}
    ></div>`;
  }

  #pick(cell: number): void {
    const { picked } = this;
    this.picked = picked === undefined ? cell : undefined;
    if (picked !== undefined && picked !== cell) this.onEdit(swapCells(this.board, picked, cell));
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    // Halfway through a swap, Enter finishes the swap and not the dialog.
    const picks = event.key === ' ' || (event.key === 'Enter' && this.picked !== undefined);
    if (!direction && !picks) return confirmOnEnter(event);
    event.preventDefault();
    if (direction) {
      // The cursor travels as the gap does, against the way of the tile.
      const cell = movingCell(this.board, this.cursor, OPPOSITE[direction]) ?? this.cursor;
      this.querySelectorAll<HTMLElement>('[role="gridcell"]')[cell].focus();
    } else if (!event.repeat) this.#pick(this.cursor);
  };

  readonly #onPress = ({ button, clientX, clientY }: PointerEvent): void => {
    this.#pressed = button === 0 ? this.drawing.cellAt(clientX, clientY) : undefined;
  };

  /** Dragging one tile onto another swaps them too. */
  readonly #onRelease = ({ clientX, clientY }: PointerEvent): void => {
    const from = this.#pressed;
    const to = this.drawing.cellAt(clientX, clientY);
    this.#pressed = undefined;
    if (from !== undefined && to !== undefined && from !== to) this.onEdit(swapCells(this.board, from, to));
  };
}
