import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { History, Timer, Trash2, Trophy } from 'lucide-static';
import type { SizeKey } from '../../../shared/puzzle/board.ts';
import type { Order, Shortest, Score } from '../../../shared/records/score.ts';
import { Analysis } from '../../state/analysis.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { renameScore } from '../../between-features/rename-player.ts';
import { shareWin } from '../../between-features/share.ts';
import { Removals } from '../../state/removals.ts';
import { Wins } from '../../state/wins.ts';
import { menuButton, type MenuItem } from '../../ui/menu-button.ts';
import { askName } from '../../between-features/name-dialog.ts';
import { segments } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { uses } from '../../ui/view.ts';

import { podium } from './podium.ts';
import { RecordsPage, sizeName } from '../../between-features/records-page.ts';
import { scoreTable } from './score-table.ts';
import './scores-page.css';

interface TopTen {
  readonly size: SizeKey;
  readonly order: Order;
  readonly scores: readonly Score[];
  /** The table is empty only because none of the size's rows has a time. */
  readonly isUntimed: boolean;
}

async function readTopTen(size: SizeKey, order: Order): Promise<TopTen> {
  const scores = await bridge.topScores({ size, order });
  const isUntimed = scores.length === 0 && (await bridge.topScores({ size, order: 'moves' })).length > 0;
  return { size, order, scores, isUntimed };
}

@customElement('scores-page')
export class ScoresPage extends RecordsPage<Extract<Page, { page: 'scores' }>> {
  @uses(Analysis) analysis!: Analysis;
  @uses(Wins) wins!: Wins;
  @uses(Removals) removals!: Removals;
  @state() private foundShortest: ReadonlyMap<string, Shortest> = new Map();
  #search: AbortController | undefined;
  /** The new row is brought into view once in each table. */
  #markShownIn: string | undefined;

  protected readonly reading = new Task(this, {
    // An undo gives a new list of players, and may have brought scores back.
    args: () => [this.page.size, this.page.order, this.players.all.get()] as const,
    task: ([size, order]) => readTopTen(size, order),
    onComplete: ({ scores }) => void this.#findShortest(scores),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#search?.abort();
  }

  override render(): TemplateResult {
    const { order, orders, more } = text().bestScores;
    const shown = this.reading.value;
    return html`<div class="records-pickers row spread">
        ${this.sizePicker()}
        <div class="score-options row">
          ${segments(order, orders, this.page.order, (chosen) => this.navigation.push({ ...this.page, order: chosen }))}
          ${menuButton('table-menu', more, this.#tableActions(shown))}
        </div>
      </div>
      ${this.whenRead(shown, (top) => (top.scores.length > 0 ? this.#table(top) : this.#empty(top)))}`;
  }

  override updated(): void {
    const marked = this.querySelector('[aria-current]');
    const order = this.reading.value?.order;
    if (!marked || this.#markShownIn === order) return;
    this.#markShownIn = order;
    marked.scrollIntoView({ block: 'nearest' });
  }

  #tableActions(shown: TopTen | undefined): MenuItem[] {
    const { bestScores, removals } = text();
    const removed = {
      picture: History,
      label: removals.title,
      run: () => this.navigation.push({ page: 'removed' }),
    };
    if (!shown?.scores.length) return [removed];
    return [
      { picture: Trash2, label: bestScores.clear, run: () => this.#remove('table', shown.size, 1) },
      removed,
    ];
  }

  #table({ size, order, scores: stored }: TopTen): TemplateResult {
    const { bestScores, records } = text();
    const scores = stored.map((score) => ({ ...score, par: score.par ?? this.foundShortest.get(score.id) }));
    return html`${podium(scores, order)}
      <div class="card score-table by-${order}">
        ${scoreTable({
          caption: bestScores.captions[order](sizeName(size)),
          scores,
          markedId: this.wins.latest.get()?.score.id,
          replay: ({ id }) => this.openReplay(id),
          share: (score) => this.#share(score),
          rename: (score) => this.#rename(score),
          remove: (score, rank) => this.#remove('score', score.id, rank),
        })}
      </div>
      <p class="note">
        ${records.shortestMeans}
        ${scores.some(({ par }) => par?.shortest === false) ? records.atMostMeans : nothing}
      </p>`;
  }

  #empty({ size, isUntimed }: TopTen): TemplateResult {
    const { emptyTitle, emptyBody, untimedTitle, untimedBody } = text().bestScores;
    return isUntimed
      ? this.emptyState(size, Timer, untimedTitle(sizeName(size)), untimedBody)
      : this.emptyState(size, Trophy, emptyTitle(sizeName(size)), emptyBody);
  }

  /** Works out the Shortest of each row that has a game but lacks it, one at a time. */
  async #findShortest(scores: readonly Score[]): Promise<void> {
    this.#search?.abort();
    if (!this.isConnected) return;
    this.#search = new AbortController();
    const { signal } = this.#search;
    try {
      for (const { id } of scores.filter(({ par, timeMs }) => !par && timeMs !== null)) {
        const record = await bridge.loadGame(id);
        const shortest = record && (await this.analysis.shortestOf(record, { signal }));
        if (shortest) this.foundShortest = new Map(this.foundShortest).set(id, shortest);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async #share({ id }: Score): Promise<void> {
    const game = await this.loadGame(id);
    if (game) await shareWin(game, this.dialogs, this.notices);
  }

  async #rename(score: Score): Promise<void> {
    const player = this.players.all.get().find(({ id }) => id === score.playerId);
    if (player) await renameScore(this, score, player);
    else {
      const name = await askName(this.dialogs, { title: text().bestScores.renameTitle, name: score.name });
      if (name !== undefined) await bridge.renameScore({ id: score.id, name });
    }

    await this.reading.run();
  }

  /** The focused button goes with its row, so the focus passes to the row now at that rank, or the nearest thing. */
  async #remove(kind: 'score' | 'table', subject: string, rank: number): Promise<void> {
    await this.removals.remove(kind, subject);
    await this.reading.run();
    await this.updateComplete;
    const menus = [...this.querySelectorAll<HTMLElement>('tbody [popovertarget]')];
    (menus.slice(0, rank).at(-1) ?? this.querySelector('h2'))?.focus();
  }
}
