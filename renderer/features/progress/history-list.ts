import '@lit-labs/virtualizer';
import type { RangeChangedEvent } from '@lit-labs/virtualizer/events.js';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { followKey, oneColumn } from '../../ui/long-list.ts';
import { formats, text } from '../../ui/text.ts';
import { View } from '../../ui/view.ts';
import './history-list.css';
import type { HistoryPages } from './history-pages.ts';
import { describeGame, historyCells, historyHeadings } from './history-row.ts';

const indexes = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, n) => first + n);
const rowId = (index: number): string => `history-row-${index}`;

/** The advice may have grown above the list while a replay covered it. A click must not scroll under the pointer. */
function keepInView({ currentTarget }: FocusEvent): void {
  const list = currentTarget as Element;
  if (list.matches(':focus-visible')) list.scrollIntoView({ block: 'nearest' });
}

/**
 * A long grid that draws only the rows near the view. The grid itself keeps the focus and points to its
 * active row, so scrolling never loses it. Choosing a row fires `open` with the game's id.
 */
@customElement('history-list')
export class HistoryList extends View {
  @property({ attribute: false }) pages!: HistoryPages;
  @state() private active = 0;
  /** Numbers, not a range: the virtualizer may answer a redraw with the same range, which must not redraw again. */
  @state() private firstDrawn = 0;
  @state() private drawnCount = 0;
  @state() private rowHeight = 40;

  /** The heading is as high as a row, which changes with the list's width. */
  readonly #sizes = new ResizeObserver(() => {
    this.rowHeight = this.querySelector<HTMLElement>('.heading')?.offsetHeight || this.rowHeight;
  });

  get #drawn(): number[] {
    return indexes(this.firstDrawn, this.drawnCount);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
    this.onRemoved(() => this.#sizes.disconnect());
  }

  override willUpdate(): void {
    // Removing a solve shortens the list.
    this.active = Math.min(this.active, this.pages.total - 1);
  }

  override render(): TemplateResult {
    const { total } = this.pages;
    // Made here and not in the virtualizer's own update, so that this view sees a page arrive.
    const rows = new Map([...this.#drawn, this.active].map((index) => [index, this.#row(index)]));
    // A screen reader reads the active row wherever the view is.
    const activeIsDrawn = this.#drawn.includes(this.active);
    return html`<div
      class="long-list"
      role="grid"
      tabindex="0"
      aria-label=${text().progress.folds.games}
      aria-description=${text().gameHistory.instructions}
      aria-readonly="true"
      aria-rowcount=${total + 1}
      aria-activedescendant=${rowId(this.active)}
      .style=${`--rows: ${total}; --number-width: ${Math.max(3, formats().number(total).length)}ch`}
      @keydown=${this.#onKey}
      @focus=${keepInView}
    >
      <div class="heading" role="row" aria-rowindex="1">${historyHeadings()}</div>
      <lit-virtualizer
        role="rowgroup"
        .layout=${guard([this.rowHeight], () => oneColumn(this.rowHeight))}
        .items=${guard([total], () => indexes(0, total))}
        .renderItem=${(index: number) => rows.get(index) ?? this.#row(index)}
        @rangeChanged=${this.#onRange}
      ></lit-virtualizer>
      ${activeIsDrawn ? nothing : html`<div class="out-of-sight">${rows.get(this.active)}</div>`}
    </div>`;
  }

  override updated(): void {
    void this.pages.want([this.active, ...this.#drawn]);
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

  readonly #onRange = ({ first, last }: RangeChangedEvent): void => {
    this.firstDrawn = first;
    this.drawnCount = first < 0 ? 0 : last - first + 1;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey) return;
    const { active, pages, rowHeight } = this;
    const row = followKey(event.key, event.currentTarget as HTMLElement, {
      active,
      total: pages.total,
      rowHeight,
    });
    if (row !== undefined) this.active = row;
    else if (event.key === 'Enter' || event.key === ' ') void this.#open(active);
    else return;
    event.preventDefault();
  };
}
