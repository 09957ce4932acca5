import { computed } from '@lit-labs/signals';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check } from 'lucide-static';
import type { Direction } from '../../../shared/puzzle/board.ts';
import type { Comparison } from '../../state/navigation.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { type BoardMarks, PLAIN_LOOK } from '../../ui/board/board-look.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { closeUp } from './close-up.ts';

import type { LineOfPlay } from './line-of-play.ts';
import { watchedBoard } from './page-parts.ts';
import type { Playback } from '../../state/playback.ts';

const ARROWS: Readonly<Record<Direction, string>> = { U: '↑', D: '↓', L: '←', R: '→' };
/** A longer way is listed this many moves at a time. */
const MOST_LISTED = 40;

/** One side of a comparison: its board and its moves. */
@customElement('way-view')
export class WayView extends View {
  @uses(Pictures) pictures!: Pictures;
  @property({ attribute: false }) name!: string;
  @property({ attribute: false }) comparison!: Comparison;
  @property({ attribute: false }) line!: LineOfPlay;
  @property({ attribute: false }) playback!: Playback;

  readonly #marks = computed<BoardMarks>(() => ({ tiles: this.comparison.goalTiles }));

  readonly #frame = computed(() => {
    const { rows, columns } = closeUp(this.comparison);
    const { width, height } = this.line.start;
    return `--all-rows: ${height}; --first-row: ${rows.first}; --shown-rows: ${rows.count};
      --all-columns: ${width}; --first-column: ${columns.first}; --shown-columns: ${columns.count}`;
  });

  override render(): TemplateResult {
    const { line, playback } = this;
    const position = Math.min(playback.position.get(), line.moves.length);
    // Marked tiles are told by their numbers.
    const look = this.comparison.goalTiles ? PLAIN_LOOK : this.pictures.look.get();
    return html`<h2>${this.name} <span>${text().play.moveCount(line.moves.length)}</span></h2>
      <div class="way-board" .style=${this.#frame.get()}>
        <div class="close-up">${watchedBoard(line.boardAt(position), look, this.#marks.get())}</div>
      </div>
      <div class="way-moves">
        <details>
          <summary>${text().comparison.moveList}</summary>
          ${this.#moves(position)}
        </details>
        ${this.#outcome(position)}
      </div>`;
  }

  /** Scrolls the list alone: `scrollIntoView` would move the page too. */
  override updated(changed: PropertyValues<this>): void {
    // A new list starts at its top, and scrolling would force a layout of the whole page.
    if (changed.has('line')) return;
    const current = this.querySelector<HTMLElement>('[aria-current]');
    this.querySelector('ol')?.scrollTo({ top: current ? current.offsetTop - current.offsetHeight : 0 });
  }

  #moves(position: number): unknown {
    const { line } = this;
    const { length } = line.moves;
    if (length === 0) return nothing;
    const pageStart = Math.floor((position - 1) / MOST_LISTED) * MOST_LISTED;
    const first = Math.max(0, Math.min(pageStart, length - MOST_LISTED));
    const listed = Array.from({ length: Math.min(MOST_LISTED, length - first) }, (_, index) => first + index);
    return html`<ol tabindex="0" start=${first + 1} aria-label=${this.name}>
      ${listed.map((from) => {
        const { tile, direction } = line.moveFrom(from)!;
        return html`<li aria-current=${from === position - 1 ? 'step' : nothing}>
          <span role="img" aria-label=${text().speech.moved(tile, direction)}
            >${tile}${ARROWS[direction]}</span
          >
        </li>`;
      })}
      ${first + MOST_LISTED < length ? html`<li>…</li>` : nothing}
    </ol>`;
  }

  #outcome(position: number): unknown {
    const { length } = this.line.moves;
    const sooner = this.playback.length - length;
    if (sooner === 0) return nothing;

    return html`<p class="arrived row centred ${position < length ? 'not-yet' : ''}">
      ${icon(Check)}${text().comparison.arrived(sooner)}
    </p>`;
  }
}
