import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChartLine } from 'lucide-static';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { Statistics } from '../../../shared/records/statistics.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { nameOf } from '../../between-features/avatar.ts';
import { segments } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { headlines, resultsTable } from './figures.ts';
import './history-list.ts';
import { HistoryPages } from './history-pages.ts';
import { type Charted, progressChart } from './progress-chart.ts';
import { RecordsPage, sizeName, UnreadableHistory } from './records-page.ts';
import './statistics-page.css';

interface Reading {
  readonly size: SizeKey;
  /** Whose games of which size: another key is another list. */
  readonly key: string;
  readonly figures: Statistics;
  readonly history: HistoryPages;
}

async function read(size: SizeKey, ofEveryone: boolean): Promise<Reading> {
  const fault = await bridge.historyFault();
  if (fault) throw new UnreadableHistory(fault);
  const figures = await bridge.statistics({ size, ofEveryone });
  const history = new HistoryPages(figures.games, (offset, count) =>
    bridge.historyPage({ size, ofEveryone, offset, count }),
  );
  await history.want([0]);
  return { size, key: `${size} ${ofEveryone}`, figures, history };
}

@customElement('statistics-page')
export class StatisticsPage extends RecordsPage<Extract<Page, { page: 'statistics' }>> {
  @state() private whose: 'own' | 'everyone' = 'own';
  @state() private charted: Charted = 'time';

  protected readonly reading = new Task(this, {
    args: () => [this.page.size, this.whose] as const,
    task: ([size, whose]) => read(size, whose === 'everyone'),
  });

  override render(): TemplateResult {
    const { whose, everyone } = text().players;
    const choices = { own: nameOf(this.players.current.get()), everyone };
    return html`<div class="records-pickers row spread">
        ${this.sizePicker()}
        ${this.players.all.get().length > 1 ? segments(whose, choices, this.whose, (chosen) => (this.whose = chosen)) : nothing}
      </div>
      ${this.whenRead(this.reading.value, (reading) => html`${keyed(reading.key, this.#content(reading))}`)}`;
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
          <div class="records-pickers row spread">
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
