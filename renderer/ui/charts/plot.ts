import { type ScaleLinear, scaleLinear, scaleTime } from 'd3-scale';
import { line } from 'd3-shape';
import { html, svg, type TemplateResult } from 'lit';
import { formats } from '../text.ts';
import type { Band, Chart } from './chart.ts';

/** The drawing's size and its font's, in pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly em: number;
}

/** A chart fitted to a frame. */
export interface Plot {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
  readonly drawing: TemplateResult;
}

/** In ems. */
const DIGIT_WIDTH = 0.64;
const MARK_RADIUS = 0.75;
const MOST_DOTS = 40;

const DATE_PARTS = {
  hours: { timeStyle: 'short' },
  days: { day: 'numeric', month: 'short' },
  months: { month: 'short', year: 'numeric' },
} as const;

interface Tick {
  readonly at: number;
  readonly label: string;
}

/** Gives about `count` places on the horizontal axis, each with a label of its own. */
function xTicksOf({ dates }: Chart, x: Plot['x'], count: number): Tick[] {
  if (!dates) {
    const wholeNumbers = x.ticks(count).filter(Number.isInteger);
    return wholeNumbers.map((at) => ({ at, label: formats().number(at) }));
  }
  const moments = scaleTime(x.domain(), x.range()).ticks(count).map(Number);
  const ticks = moments.map((at) => ({ at, label: formats().moment(at, DATE_PARTS[dates]) }));
  return ticks.filter(({ label }, index) => label !== ticks[index - 1]?.label);
}

/** Leaves out as many ticks as it takes for the labels of the rest not to touch. */
function thinned(ticks: readonly Tick[], x: Plot['x'], em: number): readonly Tick[] {
  if (ticks.length < 2) return ticks;
  const labelWidth = em * DIGIT_WIDTH * Math.max(...ticks.map(({ label }) => label.length));
  const step = Math.ceil(labelWidth / (x(ticks[1].at) - x(ticks[0].at)));
  return ticks.filter((_, index) => index % step === 0);
}

export function plotOf(chart: Chart, { width, height, em }: Frame): Plot {
  const {
    xs,
    values,
    dates,
    level,
    bands = [],
    formatY = (value): string => formats().number(value),
  } = chart;
  const shown = values.concat(level?.value ?? []);
  const highest = shown.reduce((most, value) => Math.max(most, value), 1);
  const lowest = dates ? Math.floor(0.85 * Math.min(...shown)) : 0;
  const top = em * (bands.length > 0 ? 2 : 0.75);
  const bottom = height - 1.75 * em;
  const rows = Math.max(2, (bottom - top) / (3 * em));
  const y = scaleLinear([lowest, Math.ceil(highest)], [bottom, top]).nice(2 * rows);
  const yTicks = y.ticks(rows).filter(Number.isInteger);
  const left = em * (0.75 + DIGIT_WIDTH * Math.max(...yTicks.map((tick) => formatY(tick).length)));
  const right = width - (dates ? 2.5 : 1.5) * em;
  const x = scaleLinear([xs[0], xs.at(-1)!], [left, right]);
  const xTicks = thinned(xTicksOf(chart, x, Math.max(2, (right - left) / (7 * em))), x, em);
  const dotted = dates && xs.length <= MOST_DOTS ? xs : [];

  const path = line<number>((_, index) => x(xs[index]), y).digits(1)(values);

  const drawing = html`<svg width=${width} height=${height} aria-hidden="true">
    ${drawBands(bands, x, [top, bottom], em)}
    ${yTicks.map(
      (tick) => svg`<line class="grid" x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)}></line>
        <text class="y-tick" x=${left - em / 2} y=${y(tick)}>${formatY(tick)}</text>`,
    )}
    ${xTicks.map(({ at, label }) => svg`<text x=${x(at)} y=${bottom + 1.1 * em}>${label}</text>`)}
    ${
      level &&
      svg`<g class="level">
        <line x1=${left} x2=${right} y1=${y(level.value)} y2=${y(level.value)}></line>
        <text x=${left + em / 2} y=${y(level.value) - 0.75 * em}>${level.name}</text>
      </g>`
    }
    <path class="series" d=${path ?? ''}></path>
    ${dotted.map((at, index) => svg`<circle class="dot" cx=${x(at)} cy=${y(values[index])} r="3"></circle>`)}
  </svg>`;
  return { x, y, drawing };
}

function drawBands(bands: readonly Band[], x: Plot['x'], [top, bottom]: number[], em: number): unknown {
  const radius = MARK_RADIUS * em;
  let lastMark = -Infinity;
  return bands
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, mark }) => {
      // In a long game the bands are slivers, and their marks would cover each other.
      lastMark = Math.max(x((from + to) / 2), lastMark + 2.1 * radius);
      return svg`<g class="band">
        <rect x=${x(from)} y=${top} width=${Math.max(2, x(to) - x(from))} height=${bottom - top}></rect>
        <circle cx=${lastMark} cy=${em} r=${radius}></circle>
        <text x=${lastMark} y=${em}>${mark}</text>
      </g>`;
    });
}
