import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Lightbulb, Target, TrendingDown, TrendingUp } from 'lucide-static';
import {
  type Insight,
  INSIGHT_GAMES,
  insightOf,
  insightsOf,
  type StageTrend,
  type Trend,
} from '../../../shared/coach/insights.ts';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import { Analysis } from '../../state/analysis.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';

import { icon } from '../../ui/icon.ts';
import { lineName } from '../../between-features/review-words.ts';
import { segments } from '../../ui/segments.ts';
import { formats, text } from '../../ui/text.ts';
import { uses } from '../../ui/view.ts';
import './insights-page.css';
import { RecordsPage } from './records-page.ts';

/** Where the player's recent games cost time and moves, and what to practise. */
@customElement('insights-page')
export class InsightsPage extends RecordsPage<Extract<Page, { page: 'insights' }>> {
  @uses(Analysis) analysis!: Analysis;
  @state() private span: 'recent' | 'most' = 'recent';
  /** How far the study of games that had none has come. */
  @state() private share: number | undefined;

  protected readonly reading = new Task(this, {
    args: () => [this.page.size] as const,
    task: ([size], { signal }) => this.#read(size, signal),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(() => this.reading.abort());
  }

  async #read(size: SizeKey, signal: AbortSignal): Promise<{ size: SizeKey; games: Insight[] }> {
    const wins = await bridge.recentWins(size);
    const games: Insight[] = [];
    for (const [index, { id, insight }] of wins.entries()) {
      const record = insight ? undefined : await bridge.loadGame(id);
      if (record) this.share = index / wins.length;
      const known = record
        ? insightOf(await this.analysis.studyOf(record, { signal }), record.log.includes('h'))
        : insight;
      if (known) games.push(known);
    }
    this.share = undefined;
    return { size, games };
  }

  override render(): TemplateResult {
    const words = text().insights;
    const spans = { recent: words.last(INSIGHT_GAMES.recent), most: words.last(INSIGHT_GAMES.most) };
    const isStudying = this.share !== undefined && this.reading.status === TaskStatus.PENDING;
    return html`<div class="records-pickers">
        ${this.sizePicker()} ${segments(words.span, spans, this.span, (span) => (this.span = span))}
      </div>
      ${isStudying ? html`<label class="muted">${words.studying}<progress value=${this.share!}></progress></label>` : this.whenRead(this.reading.value, ({ size, games }) => this.#content(size, games.slice(0, INSIGHT_GAMES[this.span])))}`;
  }

  #content(size: SizeKey, games: readonly Insight[]): TemplateResult {
    const { insights: words, findings, course } = text();
    if (games.length < INSIGHT_GAMES.fewest)
      return this.emptyState(
        size,
        Lightbulb,
        words.needsMore(INSIGHT_GAMES.fewest - games.length),
        words.whatComes,
      );

    const { staged, stages, commonest, weakest } = insightsOf(games);
    return html`<section class="card">
        <h2>${weakest ? words.weakest(lineName(weakest.line)) : words.noStages}</h2>
        <p>
          ${commonest ? words.commonest(findings.names[commonest.kind], commonest.games, games.length) : words.noFindings}
        </p>
        ${weakest && html`<button class="primary" @click=${() => this.navigation.push({ page: 'drill', chapter: weakest.chapter })}>${icon(Target)}${words.practise(course.names[weakest.chapter])}</button>`}
      </section>
      ${stages.length > 0 ? trendTable(stages, staged) : nothing}`;
  }
}

function trendCell({ mean, change }: Trend): TemplateResult {
  const { rising, falling } = text().insights;
  const amount = formats().number(Math.abs(change), 1);
  const label = (change > 0 ? rising : falling)(amount);
  const arrow = html`<small
    class=${change < 0 ? 'better' : 'muted'}
    role="img"
    aria-label=${label}
    title=${label}
    >${icon(change > 0 ? TrendingUp : TrendingDown)}${amount}</small
  >`;
  return html`<td>
    <b>${formats().number(mean, 1)}</b>${Math.abs(change) < 0.05 ? html`<small></small>` : arrow}
  </td>`;
}

function trendTable(stages: readonly StageTrend[], games: number): TemplateResult {
  const { insights: words, review, play } = text();
  const row = ({ timeMs, spare, ...line }: StageTrend): TemplateResult =>
    html`<tr>
      <th scope="row">${lineName(line)}</th>
      ${trendCell({ mean: timeMs.mean / 1000, change: timeMs.change / 1000 })}${trendCell(spare)}
    </tr>`;
  return html`<section class="card">
    <table class="figure-table" aria-label=${review.phases}>
      <thead>
        <tr>
          ${[review.part, review.inSeconds(play.time), words.spare].map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${stages.map(row)}
      </tbody>
    </table>
    <p class="note">${words.means(games)}</p>
  </section>`;
}
