import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Columns2 } from 'lucide-static';
import type { Study } from '../../../shared/coach/review/index.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { Navigation, type WatchedGame } from '../../state/navigation.ts';
import type { Playback } from '../../state/playback.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import './distance-chart.ts';
import { findingList } from './finding-list.ts';
import './game-details.css';
import { copyButtons, failure, waiting } from './page-parts.ts';
import type { PastGame } from './past-game.ts';
import { stageTable } from './stage-table.ts';

/** Holds what the review leaves out: the chart, all findings, the stages and the coach's own solution. */
@customElement('game-details')
export class GameDetails extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(SolverClient) solver!: SolverClient;
  @uses(Notices) notices!: Notices;
  @property({ attribute: false }) record!: WatchedGame;
  @property({ attribute: false }) game!: PastGame;
  @property({ attribute: false }) study!: Study;
  @property({ attribute: false }) playback!: Playback;
  /** The coach's solution is sought only on request: above 4×4 it takes seconds. */
  @state() private wantsSolution = false;

  readonly #solving = new Task(this, {
    args: () => [this.wantsSolution] as const,
    task: async ([isWanted], { signal }) =>
      isWanted ? (await this.solver.run('solve', [this.game.line.start], { signal })).moves : undefined,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(() => this.#solving.abort());
  }

  override render(): TemplateResult {
    const { record, game, study, playback } = this;
    const { review, coach } = text();
    return html`<distance-chart
        class="card stack"
        .record=${record}
        .line=${game.line}
        .findings=${study.findings}
        .playback=${playback}
      ></distance-chart>
      ${findingList(study, (position) => this.#show(position))}
      ${stageTable(this.navigation, study, game.line)}
      <details @toggle=${() => (this.wantsSolution = true)}>
        <summary>${review.more}</summary>
        ${this.#solving.render({
          pending: () => waiting(coach.searching),
          error: () => failure(this.#solving),
          complete: (solution) => solution && this.#compareButton(solution),
        })}
        ${copyButtons(this.notices, game, this.#solving.value)}
      </details>`;
  }

  #show(position: number): void {
    this.playback.seek(position);
    this.closest('.screen')!.scrollTo({ top: 0 });
  }

  #compareButton(shorter: readonly Direction[]): unknown {
    const { start, moves: played } = this.game.line;
    if (shorter.length >= played.length) return nothing;
    const comparisons = [{ title: text().comparison.wholeTitle, start, played, shorter }];
    return html`<button @click=${() => this.navigation.push({ page: 'comparison', comparisons, shown: 0 })}>
      ${icon(Columns2)}${text().review.wholeGame}
    </button>`;
  }
}
