import { computed } from '@lit-labs/signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CirclePlay, Trophy } from 'lucide-static';
import type { Review } from '../../../shared/coach/review.ts';
import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { Par } from '../../../shared/records/score.ts';
import { Dealer } from '../../state/dealer.ts';
import { Navigation } from '../../state/navigation.ts';
import { Pictures } from '../../state/pictures/pictures.ts';
import { SolverClient } from '../../state/solver/client.ts';
import { Announcer } from '../../ui/announcer.ts';
import type { Chart } from '../../ui/charts/chart.ts';
import '../../ui/charts/line-chart.ts';
import { icon } from '../../ui/icon.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';
import { tryButton, watchedBoard } from './page-parts.ts';
import { type PastGame, playbackOf, readPastGame } from './past-game.ts';
import './playback-controls.ts';
import type { Playback } from './playback.ts';
import './review-advice.ts';
import './review-page.css';
import { Study } from './study.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** A longer side cannot be read at half the width of a small window. */
const MOST_IN_SMALL_BOARD = 6;

/** Judges a finished game. */
@customElement('review-page')
export class ReviewPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Dealer) dealer!: Dealer;
  @uses(Pictures) pictures!: Pictures;
  @uses(SolverClient) solver!: SolverClient;
  @uses(Announcer) announcer!: Announcer;
  @property({ attribute: false }) record!: GameRecord;
  #game!: PastGame;
  #playback!: Playback;
  #study!: Study;
  readonly #chart = computed(() => distanceChart(this.#study.review.get()!));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = readPastGame(this.record);
    this.#playback = playbackOf(this.#game);
    this.#study = new Study(this.solver, this.#game, (review) => this.#present(review));
    void this.#study.run();
    this.onRemoved(() => this.#study.cancel());
  }

  /** Opens on the costliest stretch, unless the player is already looking elsewhere. */
  #present({ stretches, par }: Review): void {
    const { position, playing } = this.#playback;
    if (position.get() === 0 && !playing.get()) this.#playback.seek(stretches.at(0)?.from ?? 0);
    const { headline, detail } = this.#judge(par);
    this.announcer.say(`${headline}\n${detail}`);
  }

  override render(): TemplateResult {
    const game = this.#game;
    const playback = this.#playback;
    const review = this.#study.review.get();
    const board = game.line.boardAt(playback.position.get());
    return html`<div class="verdict">${review ? this.#verdict(review) : this.#status()}</div>
      <div
        class="review-stage ${Math.max(board.width, board.height) > MOST_IN_SMALL_BOARD ? 'many-tiles' : ''}"
      >
        ${watchedBoard(board, this.pictures.look.get())}
        <playback-controls withoutSlider .playback=${playback} .lines=${[game.line]}></playback-controls>
        <div class="watch-actions">
          <button @click=${() => this.navigation.push({ page: 'replay', game: this.record })}>
            ${icon(CirclePlay)}${text().play.replay}
          </button>
          ${tryButton(this.dealer, board)}
        </div>
      </div>
      <section class="distance">${review && this.#distance()}</section>
      ${review && html`<review-advice .game=${game} .review=${review} .playback=${playback}></review-advice>`}`;
  }

  #judge(par: Par): Verdict {
    const { line, isByCoach } = this.#game;
    return isByCoach
      ? { headline: text().win.byCoach, detail: text().review.byCoachMeans }
      : verdictOf(line.moves.length, par);
  }

  #verdict({ par }: Review): TemplateResult {
    const { line, helped } = this.#game;
    const { headline, detail } = this.#judge(par);
    const perfect = !helped && par.shortest && par.moves === line.moves.length;
    return html`<h2>${perfect ? icon(Trophy) : nothing}${headline}</h2>
      <p class="muted">${detail} ${helped ? text().review.helped : nothing}</p>`;
  }

  #distance(): TemplateResult {
    const playback = this.#playback;
    const chart = this.#chart.get();
    return html`<h2>${chart.label}</h2>
      <line-chart
        .chart=${chart}
        .cursor=${playback.position.get()}
        @pick=${({ detail }: CustomEvent<number>) => playback.seek(detail)}
      ></line-chart>
      ${this.#status()}`;
  }

  #status(): unknown {
    const words = text().review;
    const study = this.#study;
    switch (study.state.get()) {
      case 'done':
        return nothing;
      case 'failed':
        return html`<div class="study-status">
          <p class="fault" role="alert">${words.failed}</p>
          <button @click=${() => void study.run()}>${words.retry}</button>
        </div>`;
      case 'working':
        return html`<label class="study-status muted">
          ${study.review.get() ? words.refining : words.studying}
          <progress value=${study.fraction.get() ?? nothing}></progress>
        </label>`;
    }
  }
}

function distanceChart({ exact, distances, stretches }: Review): Chart {
  const words = text().review;
  const label = exact ? words.distance : words.estimatedDistance;
  const highest = distances.reduce((a, b) => Math.max(a, b));
  const away = distances.filter((distance, position) => distance > distances[position - 1]).length;
  return {
    label,
    summary: words.chartSummary(distances[0], highest, away),
    xs: [...distances.keys()],
    values: distances,
    bands: stretches.map(({ from, to }, index) => ({ from, to, mark: formats().number(index + 1) })),
    describe: (position) =>
      (exact ? words.distanceAt : words.estimateAt)(formats().number(position), distances[position]),
  };
}
