import { Task, TaskStatus } from '@lit/task';
import { computed, signal } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Finding } from '../../../shared/coach/review/index.ts';
import { isExactSize } from '../../../shared/solver/grid.ts';
import { Analysis } from '../../state/analysis.ts';
import type { WatchedGame } from '../../state/navigation.ts';
import type { Playback } from '../../state/playback.ts';
import { SolverClient } from '../../state/solver/client.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import '../../ui/charts/line-chart.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import type { LineOfPlay } from './line-of-play.ts';
import { failure, waiting } from './page-parts.ts';

/** The chart of a very long game stays an estimate, rather than keep the solver busy for longer. */
const EXACT_BUDGET_MS = 7000;

interface Distances {
  readonly values: readonly number[];
  readonly isExact: boolean;
}

function chartOf({ values, isExact }: Distances, findings: readonly Finding[]): Chart {
  const words = text().review;
  const highest = values.reduce((a, b) => Math.max(a, b));
  const away = values.filter((distance, position) => distance > values[position - 1]).length;
  return {
    label: isExact ? words.distance : words.estimatedDistance,
    summary: isExact ? words.chartSummary(values[0], highest, away) : undefined,
    xs: [...values.keys()],
    values,
    bands: findings.map(({ from, to }, index) => ({ from, to, mark: formats().number(index + 1) })),
    describe: (position) =>
      (isExact ? words.distanceAt : words.estimateAt)(formats().number(position), values[position]),
  };
}

/** Shows how far from solved each position was: first as an estimate, and up to 4×4 then exactly. */
@customElement('distance-chart')
export class DistanceChart extends View {
  @uses(SolverClient) solver!: SolverClient;
  @uses(Analysis) analysis!: Analysis;
  @property({ attribute: false }) record!: WatchedGame;
  @property({ attribute: false }) line!: LineOfPlay;
  @property({ attribute: false }) findings!: readonly Finding[];
  @property({ attribute: false }) playback!: Playback;
  readonly #distances = signal<Distances | undefined>(undefined);
  readonly #chart = computed(() => {
    const distances = this.#distances.get();
    return distances && chartOf(distances, this.findings);
  });

  readonly #measuring = new Task(this, {
    args: () => [this.record] as const,
    task: async ([record], { signal: cancelled }) => {
      const shortest = await this.analysis.shortestOf(record, { signal: cancelled });
      const values = await this.solver.run('estimateChart', [record, shortest], { signal: cancelled });
      this.#distances.set({ values, isExact: false });
      if (isExactSize(this.line.start)) await this.#measureExactly(cancelled);
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(() => this.#measuring.abort());
  }

  override render(): TemplateResult {
    const { review } = text();
    const { playback } = this;
    const chart = this.#chart.get();
    const { status } = this.#measuring;
    return html`<h2>${chart?.label ?? review.estimatedDistance}</h2>
      ${chart && html`<line-chart .chart=${chart} .cursor=${playback.position.get()} @pick=${({ detail }: CustomEvent<number>) => playback.seek(detail)}></line-chart>`}
      ${status === TaskStatus.PENDING ? waiting(review.studying) : nothing}
      ${status === TaskStatus.ERROR ? failure(this.#measuring) : nothing}`;
  }

  async #measureExactly(cancelled: AbortSignal): Promise<void> {
    const { start, moves } = this.line;
    const budget = AbortSignal.timeout(EXACT_BUDGET_MS);
    try {
      const values = await this.solver.run('distances', [start, moves], {
        signal: AbortSignal.any([budget, cancelled]),
      });
      this.#distances.set({ values, isExact: true });
    } catch (error) {
      if (!budget.aborted) throw error;
    }
  }
}
