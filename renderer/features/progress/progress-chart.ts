import { html, nothing, type TemplateResult } from 'lit';
import { DAY_MS } from '../../../shared/records/days.ts';
import { HOURLY_SPAN_MS, type Point, type Timeline } from '../../../shared/records/timeline.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import '../../ui/charts/line-chart.ts';
import { formats, text } from '../../ui/text.ts';

const MINUTE_MS = 60_000;

export type Charted = 'time' | 'moves';

/** Words a time or a number of moves, no finer than it would be said. */
function amount(charted: Charted, value: number): string {
  const words = text().progress;
  if (charted === 'moves') return text().play.moveCount(Math.max(1, Math.round(value)));
  if (value >= 2 * MINUTE_MS) return words.minutes(formats().number(value / MINUTE_MS, 1));
  return words.seconds(formats().number(value / 1000, value < 100 ? 2 : value < 10_000 ? 1 : 0));
}

/** Beside a date, bare seconds such as 21.41 would look like a time of day. */
function exactTime(ms: number): string {
  const time = formats().shortTime(ms);
  return ms < MINUTE_MS ? text().progress.seconds(time) : text().progress.minutes(time);
}

/** After a long break, the later games too are long ago, so a date would not tell the two apart. */
function timeAgo(since: number, lastPlayed: number): string {
  // These words end a sentence, so they follow its language and not the locale of dates.
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  const ago = (count: number, unit: Intl.RelativeTimeFormatUnit): string => format.format(-count, unit);
  const days = Math.round((Date.now() - since) / DAY_MS);
  if (days < 2 || Date.now() - lastPlayed > lastPlayed - since) return text().progress.before;
  if (days < 14) return ago(days, 'day');
  if (days < 60) return ago(Math.round(days / 7), 'week');
  return days < 730 ? ago(Math.round(days / 30.4), 'month') : ago(Math.round(days / 365), 'year');
}

/** Says how the player is doing, in one sentence. */
export function headline(timeline: Timeline, charted: Charted): TemplateResult {
  const words = text().progress;
  const { usual, trend } = timeline[charted];
  const usually = words.usually(amount(charted, usual));
  if (!trend) return html`<h2>${usually}</h2>`;
  if (trend.change === 'same') return html`<h2 data-trend="same">${words.noChange(usually)}</h2>`;
  const when = timeAgo(trend.since, timeline.points.at(-1)!.to);
  const sentence = words.changes[charted][trend.change](
    amount(charted, Math.abs(trend.now - trend.before)),
    when,
  );
  return html`<h2 data-trend=${trend.change}>${sentence}</h2>`;
}

function datesOf({ from, to }: Point, isHourly: boolean): string {
  if (isHourly) return formats().dateTime(to);
  return [...new Set([formats().date(from), formats().date(to)])].join(' – ');
}

export function progressChart(points: readonly Point[], charted: Charted, targetMs?: number): unknown {
  const words = text().progress;
  if (points.length === 0) return nothing;
  if (points.length === 1) return html`<p class="muted">${words.chartToCome}</p>`;

  const isTime = charted === 'time';
  const results = points.map((point) => point[charted]);
  const spanMs = points.at(-1)!.to - points[0].to;
  // The axis has its ticks at whole numbers, so time is drawn in seconds, or in minutes once it is long.
  const isInMinutes = results.some((ms) => ms > 5 * MINUTE_MS);
  const timeUnit = isInMinutes ? MINUTE_MS : 1000;
  const timeTick = (units: number): string =>
    (isInMinutes ? words.minutes : words.seconds)(formats().number(units));
  const written = (result: number): string => amount(charted, result);
  const chart: Chart = {
    label: words.chartLabels[charted],
    summary: words.outline(written(results[0]), written(results.at(-1)!), written(Math.min(...results))),
    xs: points.map(({ to }) => to),
    dates: spanMs < HOURLY_SPAN_MS ? 'hours' : spanMs < 300 * DAY_MS ? 'days' : 'months',
    values: isTime ? results.map((ms) => ms / timeUnit) : results,
    formatY: isTime ? timeTick : undefined,
    level: isTime && targetMs ? { value: targetMs / timeUnit, name: text().target.name } : undefined,
    describe(index) {
      const { wins } = points[index];
      const result = isTime ? exactTime(results[index]) : written(results[index]);
      const dates = datesOf(points[index], chart.dates === 'hours');
      return `${dates} · ${wins > 1 ? words.meanOf(result, wins) : result}`;
    },
  };
  return html`<line-chart hover .chart=${chart}></line-chart>`;
}
