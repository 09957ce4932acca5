import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChartLine } from 'lucide-static';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { Statistics } from '../../../shared/records/statistics.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { segments } from '../../ui/segments.ts';
import { text } from '../../ui/text.ts';
import { headlines, resultsTable } from './figures.ts';
import './history-list.ts';
import { HistoryPages } from './history-pages.ts';
import { type Charted, progressChart } from './progress-chart.ts';
import { RecordsPage, sizeName, UnreadableHistory } from './records-page.ts';
import './statistics-page.css';

interface Reading {
  readonly size: SizeKey;
  readonly figures: Statistics;
  readonly history: HistoryPages;
}

async function read(size: SizeKey): Promise<Reading> {
  const fault = await bridge.historyFault();
  if (fault) throw new UnreadableHistory(fault);
  const figures = await bridge.statistics(size);
  const history = new HistoryPages(figures.games, (offset, count) =>
    bridge.historyPage({ size, offset, count }),
  );
  return { size, figures, history };
}

@customElement('statistics-page')
export class StatisticsPage extends RecordsPage<Extract<Page, { page: 'statistics' }>> {
  @state() private charted: Charted = 'time';

  protected readonly reading = new Task(this, {
    args: () => [this.page.size] as const,
    task: ([size]) => read(size),
  });

  override render(): TemplateResult {
    return html`<div class="records-pickers">${this.sizePicker()}</div>
      ${this.whenRead(this.reading.value, (reading) => html`${keyed(reading.size, this.#content(reading))}`)}`;
  }

  #content({ size, figures, history }: Reading): TemplateResult {
    const { statistics, progressChart: progress, gameHistory, records } = text();
    if (figures.games === 0)
      return this.emptyState(size, ChartLine, statistics.emptyTitle(sizeName(size)), statistics.emptyBody);

    const measures = { time: records.time, moves: records.moves };
    return html`${headlines(figures)}
      <div class="statistics-columns">
        <section class="card">${resultsTable(figures)}</section>
        <section class="card progress">
          <div class="records-pickers">
            <h2>${progress.title}</h2>
            ${segments(progress.measure, measures, this.charted, (chosen) => (this.charted = chosen))}
          </div>
          ${progressChart(figures.progress, this.charted)}
        </section>
      </div>
      <section>
        <h2>${gameHistory.title}</h2>
        <p class="note">${gameHistory.instructions} ${records.parMeans} ${records.parAtMostMeans}</p>
        <history-list
          .pages=${history}
          @open=${({ detail }: CustomEvent<string>) => this.openReplay(detail)}
        ></history-list>
      </section>`;
  }
}
