import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ArrowRight } from 'lucide-static';
import { Navigation, type Page } from '../../state/navigation.ts';
import { icon } from '../../ui/icon.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './comparison-page.css';

import { LineOfPlay } from './line-of-play.ts';
import { practiseButton } from './page-parts.ts';
import './playback-controls.ts';
import { Playback } from '../../state/playback.ts';
import './way-view.ts';

/** The eye has two boards to follow here, so this is slower than a drill. */
const MOVE_MS = 600;

/** Two ways on two boards, move for move. */
@customElement('comparison-page')
export class ComparisonPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @property({ attribute: false }) page!: Extract<Page, { page: 'comparison' }>;
  #lines!: LineOfPlay[];
  #playback!: Playback;

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('page')) return;
    const { start, played, shorter } = this.page.comparisons[this.page.shown];
    this.#lines = [new LineOfPlay(start, played), new LineOfPlay(start, shorter)];
    this.#playback = new Playback(played.map((_, index) => index * MOVE_MS));
  }

  override render(): TemplateResult {
    const words = text().comparison;
    const comparison = this.page.comparisons[this.page.shown];
    const lines = this.#lines;
    const playback = this.#playback;
    const watching = html`<div class="ways">
        ${lines.map(
          (line, index) =>
            html`<way-view
              .name=${[words.played, words.better][index]}
              .comparison=${comparison}
              .line=${line}
              .playback=${playback}
            ></way-view>`,
        )}
      </div>
      <playback-controls .playback=${playback} .lines=${lines}></playback-controls>`;
    return html`<p class="explanation" aria-live="polite">
        ${words.took(comparison.played.length, comparison.shorter.length)}
        ${comparison.goalTiles?.length ? html`<span class="muted">${words.otherEnd}</span>` : nothing}
      </p>
      ${keyed(comparison, watching)}
      <div class="watch-actions row centred">
        ${this.#turnButton(words.previous, ArrowLeft, -1)}
        ${practiseButton(comparison.start, (page) => this.navigation.push(page))}
        ${this.#turnButton(words.next, ArrowRight, 1)}
      </div>`;
  }

  #turnButton(label: string, image: string, by: number): unknown {
    if (this.page.comparisons.length === 1) return nothing;
    const index = this.page.shown + by;
    const exists = index in this.page.comparisons;
    return html`<button
      class="turn"
      aria-label=${label}
      title=${label}
      aria-disabled=${exists ? nothing : 'true'}
      @click=${() => exists && this.navigation.push({ ...this.page, shown: index })}
    >
      ${by < 0 ? icon(image) : nothing}<span class="turn-label">${label}</span
      >${by > 0 ? icon(image) : nothing}
    </button>`;
  }
}
