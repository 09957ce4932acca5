import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChartLine, ChevronRight } from 'lucide-static';
import { STUDIED_GAMES, targetOf } from '../../../shared/coach/progress/index.ts';
import type { Selection } from '../../../shared/ipc.ts';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { Timeline } from '../../../shared/records/timeline.ts';
import type { Solve } from '../../../shared/speed/solves.ts';
import { nameOf } from '../../between-features/avatar.ts';
import { RecordsPage, sizeName, UnreadableHistory } from '../../between-features/records-page.ts';
import '../../between-features/target-card.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { Preferences } from '../../state/preferences.ts';
import { icon } from '../../ui/icon.ts';
import { segments } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { uses } from '../../ui/view.ts';
import './coach-advice.ts';
import './figures.ts';
import './history-list.ts';
import { HistoryPages } from './history-pages.ts';
import { type Charted, headline, progressChart } from './progress-chart.ts';
import './progress-page.css';

type Fold = 'averages' | 'stages' | 'games' | 'sessions';

interface Reading {
  readonly selection: Selection;
  readonly timeline: Timeline;
  readonly history: HistoryPages;
}

async function read(selection: Selection): Promise<Reading> {
  const fault = await bridge.historyFault();
  if (fault) throw new UnreadableHistory(fault);
  const timeline = await bridge.timeline(selection);
  const history = new HistoryPages(timeline.games, (offset, count) =>
    bridge.historyPage({ ...selection, offset, count }),
  );
  return { selection, timeline, history };
}

/** Gives the singles of a player who has lately been speed solving, and none for anyone else. */
async function singlesOfSpeedSolver(size: SizeKey): Promise<Solve[]> {
  const recent = (await bridge.recentWins(size)).slice(0, STUDIED_GAMES.recent);
  const singles = await bridge.solves({ event: 'single', size });
  const latest = singles.findLast(({ isDnf }) => !isDnf);
  return recent.some(({ id }) => id === latest?.id) ? singles : [];
}

/** One sentence, a chart and one piece of advice come first. What is folded below is read only when it is opened. */
@customElement('progress-page')
export class ProgressPage extends RecordsPage<Extract<Page, { page: 'progress' }>> {
  @uses(Preferences) settings!: Preferences;
  /** The speed room draws its own sessions. */
  @property({ attribute: false }) sessions!: unknown;
  @state() private whose: 'own' | 'everyone' = 'own';
  @state() private charted: Charted = 'time';
  @state() private unfolded: Partial<Record<Fold, boolean>> = {};

  protected readonly reading = new Task(this, {
    // Removing a solve, or undoing that, gives a new list of players.
    args: () => [this.page.size, this.whose, this.players.all.get()] as const,
    task: ([size, whose]) => read({ size, ofEveryone: whose === 'everyone' }),
  });

  /** There may be tens of thousands, so the chart does not wait for them. */
  readonly #singles = new Task(this, {
    args: () => [this.reading.value?.selection] as const,
    task: async ([selection]) =>
      selection && { size: selection.size, solves: await singlesOfSpeedSolver(selection.size) },
  });

  override render(): TemplateResult {
    const { whose, everyone } = text().players;
    const choices = { own: nameOf(this.players.current.get()), everyone };
    // The sessions stand apart, so that they stay open when the last game is removed from them.
    const content = (reading: Reading): TemplateResult =>
      html`${keyed(
        JSON.stringify(reading.selection),
        html`${this.#content(reading)}
        ${reading.selection.ofEveryone ? nothing : this.#fold('sessions', () => this.sessions)}`,
      )}`;
    return html`<div class="records-pickers row spread">
        ${this.sizePicker()}
        ${this.players.all.get().length > 1 ? segments(whose, choices, this.whose, (chosen) => (this.whose = chosen)) : nothing}
      </div>
      ${this.whenRead(this.reading.value, content)}`;
  }

  #content({ selection, timeline, history }: Reading): TemplateResult {
    const words = text().progress;
    const { size, ofEveryone } = selection;
    if (timeline.games === 0)
      return this.emptyState(size, ChartLine, words.emptyTitle(sizeName(size)), words.emptyBody);

    const singles = this.#singles.value;
    const solves = !ofEveryone && singles?.size === size ? singles.solves : undefined;
    const target = solves && targetOf(solves, size, this.settings.get().targetMs);
    const advice = target
      ? html`<target-card .size=${size} .solves=${solves}></target-card>`
      : solves && html`<coach-advice .selection=${selection}></coach-advice>`;
    const stages = (): unknown =>
      html`${target ? html`<coach-advice .selection=${selection}></coach-advice>` : nothing}
        <stage-means .selection=${selection}></stage-means>`;
    return html`${this.#overview(timeline, ofEveryone, target?.wanted.timeMs)} ${advice}
    ${this.#fold('averages', () => html`<game-figures .selection=${selection}></game-figures>`)}
    ${ofEveryone ? nothing : this.#fold('stages', stages)} ${this.#fold('games', () => this.#games(history))}`;
  }

  #overview(timeline: Timeline, ofEveryone: boolean, targetMs: number | undefined): TemplateResult {
    const { progress: words, records } = text();
    const { charted } = this;
    if (timeline.wins === 0)
      return html`<section class="card stack overview">
        <h2>${words.played(timeline.games)}</h2>
        <p class="muted">${words.needsRanked}</p>
      </section>`;
    const measures = { time: records.time, moves: records.moves };
    // The games of several players say nothing about how any of them has changed.
    return html`<section class="card stack overview">
      <header class="row spread">
        ${ofEveryone ? html`<h2>${words.played(timeline.games)}</h2>` : headline(timeline, charted)}
        ${segments(words.measure, measures, charted, (chosen) => (this.charted = chosen))}
      </header>
      ${guard([timeline, charted, targetMs, words], () => progressChart(timeline.points, charted, targetMs))}
    </section>`;
  }

  #games(history: HistoryPages): TemplateResult {
    const { gameHistory, records } = text();
    return html`<p class="note">
        ${gameHistory.instructions} ${records.shortestMeans} ${records.atMostMeans}
      </p>
      <history-list
        .pages=${history}
        @open=${({ detail }: CustomEvent<string>) => this.openReplay(detail)}
      ></history-list>`;
  }

  #fold(name: Fold, content: () => unknown): TemplateResult {
    const isOpen = this.unfolded[name] ?? false;
    return html`<section class="card fold">
      <h2>
        <button
          class="quiet"
          aria-expanded=${isOpen}
          @click=${() => (this.unfolded = { ...this.unfolded, [name]: !isOpen })}
        >
          ${text().progress.folds[name]}${icon(ChevronRight)}
        </button>
      </h2>
      ${isOpen ? html`<div class="stack">${content()}</div>` : nothing}
    </section>`;
  }
}
