/** Chromium lays out 33 million device pixels at most; this leaves room for a dense screen and zoom together. */
export const MAX_HEIGHT = 4_400_000;
/** Rows drawn beyond each edge, since the compositor scrolls ahead of the script. */
const SPARE_ROWS = 12;

/**
 * Which of a long list's equal rows are in view, and where. Up to `MAX_HEIGHT` the rows stand still and the browser
 * scrolls them. A longer list is squeezed into that height, and its rows pass faster than the scroll position.
 */
export class RowWindow {
  /** Of the element that holds the rows. */
  readonly height: number;
  readonly #total: number;
  readonly #rowHeight: number;
  readonly #viewHeight: number;
  /** Pixels of the list for each pixel scrolled. */
  readonly #pace: number;

  constructor(total: number, rowHeight: number, viewHeight: number) {
    const fullHeight = total * rowHeight;
    this.height = Math.min(fullHeight, MAX_HEIGHT);
    this.#total = total;
    this.#rowHeight = rowHeight;
    this.#viewHeight = viewHeight;
    this.#pace = fullHeight > MAX_HEIGHT ? (fullHeight - viewHeight) / (MAX_HEIGHT - viewHeight) : 1;
  }

  get rowsInView(): number {
    return Math.max(1, Math.floor(this.#viewHeight / this.#rowHeight));
  }

  rowsToDraw(scrolled: number): number[] {
    const atTop = Math.floor((scrolled * this.#pace) / this.#rowHeight);
    const first = Math.max(0, atTop - SPARE_ROWS);
    const end = Math.min(this.#total, atTop + this.rowsInView + SPARE_ROWS);
    return Array.from({ length: end - first }, (_, offset) => first + offset);
  }

  topOf(index: number, scrolled: number): number {
    return index * this.#rowHeight - scrolled * (this.#pace - 1);
  }

  /** The scroll position nearest to `scrolled` that shows the whole row. */
  reveal(index: number, scrolled: number): number {
    const top = index * this.#rowHeight;
    const least = Math.ceil((top + this.#rowHeight - this.#viewHeight) / this.#pace);
    return Math.min(Math.max(scrolled, least), Math.floor(top / this.#pace));
  }
}
