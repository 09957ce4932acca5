import { computed, type Signal } from '@lit-labs/signals';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { View } from '../view.ts';
import type { Chart } from './chart.ts';
import './line-chart.css';
import { type Frame, type Plot, plotOf } from './plot.ts';

/**
 * A line over one axis, with a cursor that the pointer and the keys move. To a screen reader it is a slider
 * whose value is the point in words. Each move of the cursor by the player fires `pick` with the index.
 */
@customElement('line-chart')
export class LineChart extends View {
  @property({ attribute: false }) chart!: Chart;
  /** An index of the chart's `xs`. It starts at the last. */
  @property({ attribute: false }) cursor = Infinity;
  /** The cursor follows the pointer without a press. */
  @property({ type: Boolean }) hover = false;
  @state() private frame: Frame | undefined;

  /** Kept apart from the cursor, so that moving it does not draw thousands of points again. */
  #plot: Signal.Computed<Plot> | undefined;
  readonly #sizes = new ResizeObserver(([{ target, contentRect }]) => {
    const { width, height } = contentRect;
    if (width > 0) this.frame = { width, height, em: parseFloat(getComputedStyle(target).fontSize) };
  });

  get #index(): number {
    return Math.min(this.cursor, this.chart.xs.length - 1);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => {
      if (this.isConnected) this.#sizes.observe(this.querySelector('.plot')!);
    });
    this.onRemoved(() => this.#sizes.disconnect());
  }

  override willUpdate(changed: PropertyValues): void {
    const { chart, frame } = this;
    if (frame && (changed.has('chart') || changed.has('frame')))
      this.#plot = computed(() => plotOf(chart, frame));
  }

  override render(): TemplateResult {
    const { label, summary, xs, describe } = this.chart;
    const plot = this.#plot?.get();
    const reading = describe(this.#index);
    return html`<p class="reading" aria-hidden="true">${reading}</p>
      <div
        class="plot"
        role="slider"
        tabindex="0"
        aria-label=${label}
        aria-description=${summary ?? nothing}
        aria-valuemin=${xs[0]}
        aria-valuemax=${xs.at(-1)!}
        aria-valuenow=${xs[this.#index]}
        aria-valuetext=${reading}
        @keydown=${this.#onKey}
        @pointerdown=${this.#onPress}
        @pointermove=${this.#onPointer}
      >
        ${guard([plot], () => plot?.drawing)} ${plot && this.#drawCursor(plot)}
      </div>`;
  }

  #drawCursor({ x, y }: Plot): TemplateResult {
    const [bottom, top] = y.range();
    const left = x(this.chart.xs[this.#index]);
    const value = this.chart.values[this.#index];
    return html`<div
      class="cursor"
      .style=${`height: ${bottom - top}px; transform: translate(${left}px, ${top}px)`}
    >
      <div .style=${`transform: translateY(${y(value) - top}px)`}></div>
    </div>`;
  }

  #pick(index: number): void {
    this.cursor = index;
    this.dispatchEvent(new CustomEvent('pick', { detail: index }));
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const index = indexAfterKey(event, this.#index, this.chart.xs.length - 1);
    if (index === undefined) return;
    event.preventDefault();
    this.#pick(index);
  };

  readonly #onPress = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pickAt(event);
  };

  readonly #onPointer = (event: PointerEvent): void => {
    if (this.hover || (event.currentTarget as Element).hasPointerCapture(event.pointerId))
      this.#pickAt(event);
  };

  #pickAt({ clientX, currentTarget }: PointerEvent): void {
    const wanted = this.#plot?.get().x.invert(clientX - (currentTarget as Element).getBoundingClientRect().x);
    if (wanted === undefined) return;
    const { xs } = this.chart;
    this.#pick(xs.findIndex((x, index) => wanted <= (x + (xs[index + 1] ?? Infinity)) / 2));
  }
}

const PAGES = 10;

/** Where a slider's key leads from `index`, on a scale from 0 to `last`. Undefined for any other key. */
function indexAfterKey(event: KeyboardEvent, index: number, last: number): number | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const page = Math.ceil(last / PAGES);
  const arrows = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
  const step = { ...arrows, PageDown: -page, PageUp: page, Home: -last, End: last }[event.key];
  return step === undefined ? undefined : Math.max(0, Math.min(last, index + step));
}
