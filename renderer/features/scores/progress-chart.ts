import { html, type TemplateResult } from 'lit';
import type { ProgressPoint } from '../../../shared/records/statistics.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import '../../ui/charts/line-chart.ts';
import { formats, text } from '../../ui/text.ts';

const MINUTE_MS = 60_000;

export type Charted = 'time' | 'moves';

/** The chart of ranked wins in order, and its outline in words. */
export function progressChart(points: readonly ProgressPoint[], charted: Charted): TemplateResult {
  const words = text().progressChart;
  if (points.length < 2) return html`<p class="vacancy">${words.tooFew}</p>`;

  const isTime = charted === 'time';
  const results = points.map(({ timeMs, moves }) => (isTime ? timeMs : moves));
  // The axis has its ticks at whole numbers, so time is drawn in seconds, or in minutes once it is long.
  const unitMs = points.some(({ timeMs }) => timeMs > 2 * MINUTE_MS) ? MINUTE_MS : 1000;
  const written = (result: number): string =>
    isTime ? formats().time(result) : formats().number(result, Number.isInteger(result) ? 0 : 1);
  const chart: Chart = {
    label: words.labels[charted],
    xs: points.map(({ game }) => game),
    values: isTime ? results.map((ms) => ms / unitMs) : results,
    formatY: isTime ? (units) => written(units * unitMs) : undefined,
    describe(index) {
      const { game, finishedAt } = points[index];
      const first = index === 0 ? 1 : points[index - 1].game + 1;
      const [from, to, result] = [formats().number(first), formats().number(game), written(results[index])];
      const reading = first === game ? words.win(to, result) : words.run(from, to, result);
      return finishedAt === null ? reading : `${reading} · ${formats().date(finishedAt)}`;
    },
  };
  return html`<line-chart hover .chart=${chart}></line-chart>
    <p class="note">
      ${words.summary(written(results[0]), written(results.at(-1)!), written(Math.min(...results)))}
    </p>`;
}
