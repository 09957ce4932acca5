import { computed } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CirclePlay, Columns2, Target } from 'lucide-static';
import type { Study } from '../../../shared/coach/review/index.ts';
import type { Direction } from '../../../shared/puzzle/board.ts';
import { isExactSize } from '../../../shared/solver/grid.ts';
import { Analysis } from '../../state/analysis.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation, type WatchedGame } from '../../state/navigation.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { Announcer } from '../../ui/announcer.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import '../../ui/charts/line-chart.ts';
import { effect } from '../../ui/effect.ts';
import { icon } from '../../ui/icon.ts';
import { Notices } from '../../ui/notices.ts';
import { leadSentence } from './review-words.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { findingList, routeOf } from './finding-list.ts';
import { copyButtons, tryButton, watchedBoard } from './page-parts.ts';
import { type PastGame, playbackOf, readPastGame } from './past-game.ts';
import './playback-controls.ts';
import { Playback } from '../../state/playback.ts';
import './review-page.css';
import { type Distances, ReviewWork } from './review-work.ts';
import { stageTable } from './stage-table.ts';

/** Judges a finished game: one sentence, then the findings, then the detail. */
@customElement('review-page')
export class ReviewPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Dealer) dealer!: Dealer;
  @uses(Pictures) pictures!: Pictures;
  @uses(SolverClient) solver!: SolverClient;
  @uses(Analysis) analysis!: Analysis;
  @uses(Announcer) announcer!: Announcer;
  @uses(Notices) notices!: Notices;
  @property({ attribute: false }) record!: WatchedGame;
  #game!: PastGame;
  #playback!: Playback;
  #work!: ReviewWork;
  readonly #chart = computed(() => distanceChart(this.#work.distances.get()!, this.#work.study.get()!));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = readPastGame(this.record);
    this.#playback = playbackOf(this.#game);
    this.#work = new ReviewWork(this.solver, this.analysis, this.record, this.#game.line);
    void this.#work.run();
    this.onRemoved(() => this.#work.cancel());
    this.onRemoved(
      effect(() => {
        const study = this.#work.study.get();
        if (study) queueMicrotask(() => this.#present(study));
      }),
    );
  }

  /** Opens on the costliest finding, unless the player is already looking elsewhere. */
  #present(study: Study): void {
    const { position, playing } = this.#playback;
    if (position.get() === 0 && !playing.get()) this.#playback.seek(study.findings.at(0)?.from ?? 0);
    this.announcer.say(leadSentence(study, this.#work.par.get(), this.#game.helped));
  }

  override render(): TemplateResult {
    const { line } = this.#game;
    const playback = this.#playback;
    const study = this.#work.study.get();
    const board = line.boardAt(playback.position.get());
    const circle = study?.findings.find(
      ({ kind, from }) => kind === 'circle' && from === playback.position.get(),
    );
    // The board follows the playback, and these need not be drawn again for it.
    const once = (draw: (study: Study) => unknown): unknown =>
      guard([study, text()], () => study && draw(study));
    return html`<div class="verdict stack">
        ${study ? this.#verdict(study) : this.#status()}
        ${once((facts) => findingList(facts, line, (position) => this.#show(position)))}
      </div>
      <div class="review-stage stack">
        ${watchedBoard(board, this.pictures.look.get(), circle && { route: routeOf(circle, line) })}
        <playback-controls withoutSlider .playback=${playback} .lines=${[line]}></playback-controls>
        <div class="watch-actions row centred">
          <button @click=${() => this.navigation.push({ page: 'replay', game: this.record })}>
            ${icon(CirclePlay)}${text().play.replay}
          </button>
          ${tryButton(this.dealer, board)}
        </div>
      </div>
      <div class="review-detail stack">
        ${study && this.#distance()} ${once((facts) => stageTable(this.navigation, facts, line))}
        ${this.#more()}
      </div>`;
  }

  #show(position: number): void {
    this.#playback.seek(position);
    this.querySelector('.review-stage')!.scrollIntoView({ block: 'nearest' });
  }

  #verdict(study: Study): TemplateResult {
    const { review } = text();
    const par = this.#work.par.get();
    const usual = this.#work.usual.get();
    const measures = [
      study.coached > 0
        ? review.withCoach(study.moves - study.coached, study.coached)
        : review.againstMethod(study.moves, study.method),
      usual && review.usual(usual.games, usual.moves),
      par && (par.shortest ? review.shortest : review.bestKnown)(par.moves),
      this.#game.helped && study.coached === 0 && review.helped,
    ];
    const { practices } = study;
    return html`<h2>${leadSentence(study, par, this.#game.helped)}</h2>
      <p class="muted">${measures.filter(Boolean).join(' ')}</p>
      ${practices.length > 0 ? html`<button class="primary" @click=${() => this.navigation.push({ page: 'drill', practice: practices[0] })}>${icon(Target)}${review.fix}</button>` : nothing}`;
  }

  #distance(): TemplateResult {
    const playback = this.#playback;
    const chart = this.#work.distances.get() && this.#chart.get();
    return html`<section class="card distance stack">
      <h2>${chart?.label ?? text().review.estimatedDistance}</h2>
      ${chart && html`<line-chart .chart=${chart} .cursor=${playback.position.get()} @pick=${({ detail }: CustomEvent<number>) => playback.seek(detail)}></line-chart>`}
      ${this.#status()}
    </section>`;
  }

  #status(): unknown {
    const words = text().review;
    const work = this.#work;
    switch (work.state.get()) {
      case 'done':
        return isExactSize(this.#game.line.start) && !work.distances.get()?.isExact
          ? html`<p class="note">${words.staysEstimate}</p>`
          : nothing;
      case 'failed':
        return html`<div class="study-status stack">
          <p class="fault" role="alert">${words.failed}</p>
          <button @click=${() => void work.run()}>${words.retry}</button>
        </div>`;
      case 'working':
        return html`<label class="study-status stack muted"
          >${work.distances.get() ? words.refining : words.studying}<progress></progress
        ></label>`;
    }
  }

  #more(): TemplateResult {
    const { review, stretch } = text();
    const { start, moves: played } = this.#game.line;
    const shorter = this.#work.solution.get();
    const compare = (way: readonly Direction[]): void =>
      this.navigation.push({
        page: 'comparison',
        comparisons: [{ title: stretch.wholeTitle, start, played, shorter: way }],
        shown: 0,
      });
    return html`<details @toggle=${() => this.#work.findSolution()}>
      <summary>${review.more}</summary>
      ${shorter && shorter.length < played.length ? html`<button @click=${() => compare(shorter)}>${icon(Columns2)}${review.wholeGame}</button>` : nothing}
      ${copyButtons(this.notices, this.#game, shorter)}
    </details>`;
  }
}

function distanceChart({ values, isExact }: Distances, { findings }: Study): Chart {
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
