import { computed, signal, type Signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ArrowRight } from 'lucide-static';
import type { App } from '../../app.ts';
import { text } from '../../ui/text.ts';
import { icon } from '../../ui/icon.ts';
import { AppView } from '../../ui/view.ts';
import './comparison-page.css';
import { type Comparison, explain } from './comparison.ts';
import { LineOfPlay } from './line-of-play.ts';
import { tryButton } from './page-parts.ts';
import './playback-controls.ts';
import { Playback } from './playback.ts';
import './way-view.ts';

/** Slow enough to follow a way that one has never seen. */
const MOVE_MS = 600;

/** Two ways on two boards, move for move. */
@customElement('comparison-page')
export class ComparisonPage extends AppView {
  @property({ attribute: false }) comparisons!: readonly Comparison[];
  @property({ attribute: false }) shown!: Signal.State<number>;

  readonly #showing = computed(() => {
    const comparison = this.comparisons[this.shown.get()];
    const { start, played, shorter } = comparison;
    return {
      comparison,
      lines: [new LineOfPlay(start, played), new LineOfPlay(start, shorter)],
      playback: new Playback(played.map((_, index) => index * MOVE_MS)),
    };
  });

  override render(): TemplateResult {
    const { app } = this;
    const words = text().stretch;
    const { comparison, lines, playback } = this.#showing.get();
    const watching = html`<div class="ways">
        ${lines.map(
          (line, index) =>
            html`<way-view
              .app=${app}
              .name=${[words.played, words.shorter][index]}
              .comparison=${comparison}
              .line=${line}
              .playback=${playback}
            ></way-view>`,
        )}
      </div>
      <playback-controls .app=${app} .playback=${playback} .lines=${lines}></playback-controls>`;
    return html`<p class="explanation" aria-live="polite">
        ${explain(comparison)}
        <span class="muted" ?hidden=${comparison.shorter.length === 0}
          >${comparison.goalTiles ? words.otherEnd : words.sameEnd}</span
        >
      </p>
      ${keyed(comparison, watching)}
      <div class="watch-actions">
        ${this.#turnButton(words.previous, ArrowLeft, -1)} ${tryButton(app, comparison.start)}
        ${this.#turnButton(words.next, ArrowRight, 1)}
      </div>`;
  }

  #turnButton(label: string, image: string, by: number): unknown {
    if (this.comparisons.length === 1) return nothing;
    const index = this.shown.get() + by;
    const exists = index in this.comparisons;
    return html`<button
      class="turn"
      aria-label=${label}
      title=${label}
      aria-disabled=${exists ? nothing : 'true'}
      @click=${() => exists && this.shown.set(index)}
    >
      ${by < 0 ? icon(image) : nothing}<span class="turn-label">${label}</span
      >${by > 0 ? icon(image) : nothing}
    </button>`;
  }
}

export function showComparisons(
  app: App,
  comparisons: readonly Comparison[],
  first: number,
  title: (shown: number) => string,
): void {
  const shown = signal(first);
  app.shell.pushPage({
    wide: true,
    title: () => title(shown.get()),
    draw: () =>
      html`<comparison-page .app=${app} .comparisons=${comparisons} .shown=${shown}></comparison-page>`,
  });
}
