import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { formats, text } from '../../ui/text.ts';
import { View } from '../../ui/view.ts';
import './history-list.css';
import type { HistoryPages } from './history-pages.ts';
import { describeGame, historyCells, historyHeadings } from './history-row.ts';
import { RowWindow } from './row-window.ts';

const rowId = (index: number): string => `history-row-${index}`;

/**
 * A grid of any length that draws only the rows near the view. The grid itself keeps the focus and points to its
 * active row, so scrolling never loses it. Choosing a row fires `open` with the game's id.
 */
@customElement('history-list')
export class HistoryList extends View {
  @property({ attribute: false }) pages!: HistoryPages;
  @state() private active = 0;
  @state() private scrolled = 0;
  @state() private heights: { row: number; view: number } | undefined;

  /** The heading is as high as a row, and covers the top of the view. */
  readonly #sizes = new ResizeObserver(() => {
    const row = this.querySelector('.heading')!.getBoundingClientRect().height;
    if (row > 0) this.heights = { row, view: this.#grid.clientHeight - row };
  });

  get #grid(): HTMLElement {
    return this.querySelector('[role="grid"]')!;
  }

  get #window(): RowWindow | undefined {
    return this.heights && new RowWindow(this.pages.total, this.heights.row, this.heights.view);
  }

  /** The active row is always among them, since a screen reader reads it wherever the view is. */
  get #drawnRows(): number[] {
    const near = this.#window?.rowsToDraw(this.scrolled) ?? [];
    return [...new Set([...near, this.active])].toSorted((a, b) => a - b);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => {
      if (this.isConnected) this.#sizes.observe(this.#grid);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  override render(): TemplateResult {
    const { total } = this.pages;
    return html`<div
      role="grid"
      tabindex="0"
      aria-label=${text().gameHistory.title}
      aria-description=${text().gameHistory.instructions}
      aria-readonly="true"
      aria-rowcount=${total + 1}
      aria-activedescendant=${rowId(this.active)}
      .style=${`--number-width: ${Math.max(3, formats().number(total).length)}ch`}
      @scroll=${() => (this.scrolled = this.#grid.scrollTop)}
      @keydown=${this.#onKey}
    >
      <div class="heading" role="row" aria-rowindex="1">${historyHeadings()}</div>
      <div role="rowgroup" .style=${`height: ${this.#window?.height ?? 0}px`}>
        ${repeat(this.#drawnRows, rowId, (index) => this.#row(index))}
      </div>
    </div>`;
  }

  override updated(): void {
    void this.pages.want(this.#drawnRows);
  }

  #row(index: number): TemplateResult {
    const game = this.pages.at(index);
    const number = this.pages.total - index;
    const content = [game, number, formats()];
    return html`<div
      id=${rowId(index)}
      role="row"
      aria-rowindex=${index + 2}
      aria-selected=${index === this.active}
      aria-label=${guard(content, () => describeGame(number, game))}
      data-outcome=${game?.outcome ?? nothing}
      .style=${`top: ${this.#window?.topOf(index, this.scrolled) ?? 0}px`}
      @click=${() => this.#open(index)}
    >
      ${guard(content, () => historyCells(number, game))}
    </div>`;
  }

  async #open(index: number): Promise<void> {
    this.active = index;
    const game = await this.pages.fetch(index);
    if (game) this.dispatchEvent(new CustomEvent('open', { detail: game.id }));
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const rows = this.#window;
    if (!rows || event.altKey) return;
    const { total } = this.pages;
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -rows.rowsInView,
      PageDown: rows.rowsInView,
      Home: -total,
      End: total,
    };
    const step = steps[event.key];
    if (step !== undefined) {
      this.active = Math.max(0, Math.min(total - 1, this.active + step));
      this.#grid.scrollTop = rows.reveal(this.active, this.#grid.scrollTop);
      this.scrolled = this.#grid.scrollTop;
      this.#grid.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') void this.#open(this.active);
    else return;
    event.preventDefault();
  };
}
