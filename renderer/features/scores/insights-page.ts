import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Lightbulb } from 'lucide-static';
import { type Insight, INSIGHT_GAMES, insightsOf } from '../../../shared/coach/progress/index.ts';
import { type TrainingEffect, trainingEffects } from '../../../shared/coach/trainer/index.ts';
import { type SizeKey, sizeOfKey } from '../../../shared/puzzle/board.ts';
import { Analysis } from '../../state/analysis.ts';
import { bridge } from '../../state/bridge.ts';
import type { Page } from '../../state/navigation.ts';
import { segments } from '../../ui/radio-groups.ts';
import { text } from '../../ui/text.ts';
import { uses } from '../../ui/view.ts';
import { coachsNote, stageBars, trainingNote } from './insights-note.ts';
import { RecordsPage } from './records-page.ts';

interface Reading {
  readonly size: SizeKey;
  readonly games: readonly Insight[];
  readonly effects: readonly TrainingEffect[];
}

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

  async #read(size: SizeKey, signal: AbortSignal): Promise<Reading> {
    const games = await this.analysis.recentInsights(
      size,
      INSIGHT_GAMES.most,
      signal,
      (share) => (this.share = share),
    );
    this.share = undefined;
    const tries = size === '4x4' ? await bridge.caseTries(this.players.id.get()) : [];
    return { size, games, effects: trainingEffects(tries, games) };
  }

  override render(): TemplateResult {
    const words = text().insights;
    const spans = { recent: words.last(INSIGHT_GAMES.recent), most: words.last(INSIGHT_GAMES.most) };
    const isStudying = this.share !== undefined && this.reading.status === TaskStatus.PENDING;
    return html`<div class="records-pickers row spread">
        ${this.sizePicker()} ${segments(words.span, spans, this.span, (span) => (this.span = span))}
      </div>
      ${isStudying ? html`<label class="muted">${words.studying}<progress value=${this.share!}></progress></label>` : this.whenRead(this.reading.value, (reading) => this.#content(reading))}`;
  }

  #content({ size, games, effects }: Reading): TemplateResult {
    const words = text().insights;
    if (games.length < INSIGHT_GAMES.fewest)
      return this.emptyState(
        size,
        Lightbulb,
        words.needsMore(INSIGHT_GAMES.fewest - games.length),
        words.whatComes,
      );
    const insights = insightsOf(games.slice(0, INSIGHT_GAMES[this.span]));
    return html`${coachsNote(insights, sizeOfKey(size), this.navigation)}${trainingNote(effects)}${stageBars(insights)}`;
  }
}
