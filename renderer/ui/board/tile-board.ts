import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Board, columnOf, GAP, homeCell, rowOf, sizeKey } from '../../../shared/puzzle/board.ts';
import { type Shade, shadeOf } from '../../../shared/speed/grids.ts';
import { text } from '../text.ts';
import { View } from '../view.ts';
import type { BoardLook, BoardMarks } from './board-look.ts';
import './board.css';
import './picture-board.css';
import './tile-sets.css';
import { describeCell } from './describe-board.ts';
import { placeStyle, targetMark } from './marks.ts';
import { cheer, flashRed } from './motion.ts';

/** The rows' colours come round again after so many. */
const HUES = 5;

/**
 * Draws a board as large as fits its box, for play, replay, review and the editor. It knows no rules.
 * Each tile has one element for good, and a move changes only that element.
 */
@customElement('tile-board')
export class TileBoard extends View {
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) marks: BoardMarks = {};
  @property({ attribute: false }) look: BoardLook = {};
  /** Hides the tiles from eyes and screen readers. */
  @property({ type: Boolean }) concealed = false;
  @property({ type: Boolean }) won = false;
  /** An illustration: its tiles carry no names and no handles, so they are never taken for the game's. */
  @property({ type: Boolean }) decorative = false;

  /** Not a container query: a grid tries its items at several sizes, and each would restyle every tile. */
  readonly #room = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return;
    this.style.setProperty('--room-width', `${contentRect.width}px`);
    this.style.setProperty('--room-height', `${contentRect.height}px`);
    this.toggleAttribute('data-measured', true);
  });

  /** The area of the cells, without the frame. */
  get cellsBox(): DOMRect {
    return this.querySelector('.cells')!.getBoundingClientRect();
  }

  /**
   * Gives the cell under a point of the window, or the nearest within `slack` pixels. It goes by the grid, so a
   * sliding tile cannot catch a click.
   */
  cellAt(x: number, y: number, slack = 0): number | undefined {
    const { left, top, right, bottom, width, height } = this.cellsBox;
    if (x < left - slack || x >= right + slack || y < top - slack || y >= bottom + slack) return undefined;
    const lineAt = (share: number, lines: number): number =>
      Math.max(0, Math.min(lines - 1, Math.floor(share * lines)));
    const row = lineAt((y - top) / height, this.board.height);
    return row * this.board.width + lineAt((x - left) / width, this.board.width);
  }

  tileElement(tile: number): HTMLElement | undefined {
    return this.querySelectorAll<HTMLElement>('.tile')[homeCell(this.board, tile)];
  }

  /** Flashes a tile, or the gap, red. */
  refuse(tile: number): void {
    const face = this.tileElement(tile)?.firstElementChild;
    if (face) flashRed(face);
  }

  celebrate(): void {
    if (this.won) cheer(this.board, this.querySelector('.cells')!);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#room.observe(this);
    this.onRemoved(() => this.#room.disconnect());
  }

  override render(): unknown {
    const { board, look, concealed, won } = this;
    const { picture } = look;
    const colours = picture ? undefined : look.colours;
    const half = colours && look.stage?.halves?.[0];
    const classes = {
      board: true,
      concealed,
      won,

      picture: Boolean(picture),
      waiting: Boolean(look.awaitsPicture),
      numbered: Boolean(picture?.numbers),
      pointing: Boolean((this.marks.wanted ?? this.marks.tiles)?.length),
    };
    const style =
      `--columns: ${board.width}; --rows: ${board.height};` +
      (picture
        ? `--picture: url("${picture.url}"); --picture-aspect: ${picture.aspect}; --crop: ${picture.crop}`
        : '');
    const cells: number[] = [];
    board.tiles.forEach((tile, cell) => (cells[homeCell(board, tile)] = cell));
    const tiles = cells.map((cell, home) => {
      const shade = colours === 'fringe' ? shadeOf(board, home, look.stage) : undefined;
      return guard([cell, shade, this.marks, this.decorative, text()], () => this.#tile(cell, shade));
    });
    // Styles go through the property: the content policy forbids the attribute.
    return keyed(
      sizeKey(board),
      html`<div
        class=${classMap(classes)}
        data-set=${picture ? 'picture' : (look.tileSet ?? 'ivory')}
        data-colours=${colours ?? nothing}
        .style=${style}
        aria-hidden=${this.decorative || concealed || look.isBlind ? 'true' : nothing}
      >
        <div class="cells">
          ${tiles}
          ${half ? html`<div class="half" .style=${`--top: ${half.top}; --left: ${half.left}; --width: ${half.width}; --height: ${half.height}`}></div>` : nothing}
          ${targetMark(board, this.marks, this.decorative)}
        </div>
      </div>`,
    );
  }

  #tile(cell: number, shade: Shade | undefined): TemplateResult {
    const { board, marks, decorative } = this;
    const tile = board.tiles[cell];
    const home = homeCell(board, tile);
    const row = rowOf(board, home);
    const column = columnOf(board, home);
    const hint = marks.hint?.tile === tile ? marks.hint.direction : undefined;
    const following = marks.following?.find((arrow) => arrow.tile === tile)?.direction;
    const isBlank = Boolean(marks.blank?.includes(tile));
    const classes = {
      tile: true,
      gap: tile === GAP,
      home: cell === home && !isBlank,
      blank: isBlank,
      wanted: Boolean((marks.wanted ?? marks.tiles)?.includes(tile)),
      marked: Boolean(marks.tiles?.includes(tile)),
    };
    return html`<div
      class=${classMap(classes)}
      role="img"
      aria-label=${describeCell(board, cell)}
      data-tile=${decorative || tile === GAP ? nothing : tile}
      data-hint=${hint && !decorative ? hint : nothing}
      data-goal=${classes.wanted && !decorative ? '' : nothing}
      data-arrow=${hint ?? nothing}
      data-following=${following ?? nothing}
      .style=${placeStyle(board, cell)}
    >
      <div
        class="face"
        data-hue=${row % HUES}
        data-shade=${(tile === GAP ? undefined : shade) ?? nothing}
        .style=${`--home-row: ${row}; --home-column: ${column}`}
      >
        <span>${tile === GAP || isBlank ? nothing : tile}</span>
      </div>
    </div>`;
  }
}
