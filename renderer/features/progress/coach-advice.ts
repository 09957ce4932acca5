import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  type Advice,
  adviceOf,
  type DatedSummary,
  stageMeansOf,
  STUDIED_GAMES,
  type TrainingEffect,
  trainingEffects,
} from '../../../shared/coach/progress/index.ts';
import { type StageName, tilesOf } from '../../../shared/coach/review/index.ts';
import { type CaseTry, drillFor } from '../../../shared/coach/trainer/index.ts';
import type { Selection } from '../../../shared/ipc.ts';
import { type Size, sizeOfKey, solvedBoard } from '../../../shared/puzzle/board.ts';
import type { Trend } from '../../../shared/records/trend.ts';
import { chapterThumbnail } from '../../between-features/chapter-picture.ts';
import { PACE_FOR, seconds, stageName } from '../../between-features/stage-parts.ts';
import { Analysis } from '../../state/analysis.ts';
import { bridge } from '../../state/bridge.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { smallBoard } from '../../ui/board/small-board.ts';
import { figureTable } from '../../ui/figures.ts';
import { segments } from '../../ui/radio-groups.ts';
import { formats, text } from '../../ui/text.ts';
import { uses, View } from '../../ui/view.ts';

/** A view of the player's latest wins. It first studies those that have not been studied. */
abstract class StudiedGames extends View {
  @uses(Analysis) analysis!: Analysis;
  @property({ attribute: false }) selection!: Selection;
  @state() protected span: 'recent' | 'most' = 'recent';
  /** This is how far the study has come. */
  @state() private share: number | undefined;

  readonly #games = new Task(this, {
    args: () => [this.selection, this.span] as const,
    task: ([{ size }, span], { signal }) => {
      this.share = undefined;
      return this.analysis.recentSummaries(
        size,
        STUDIED_GAMES[span],
        signal,
        (share) => (this.share = share),
      );
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.onRemoved(() => this.#games.abort());
  }

  protected whenStudied(draw: (games: readonly DatedSummary[]) => unknown): unknown {
    const { coaching: words, records } = text();
    const { status, value: games } = this.#games;
    if (status === TaskStatus.ERROR)
      return html`<p class="row spread" role="alert">
        ${records.unreadable}<button @click=${() => this.#games.run()}>${records.retry}</button>
      </p>`;
    if (status === TaskStatus.PENDING && this.share !== undefined)
      return html`<label class="muted">${words.studying}<progress value=${this.share}></progress></label>`;
    if (!games) return nothing;
    const missing = STUDIED_GAMES.fewest - games.length;
    return missing > 0 ? html`<p class="card muted">${words.needsMore(missing)}</p>` : draw(games);
  }
}

function stagePicture(stage: StageName, size: Size): TemplateResult {
  const board = solvedBoard(size);
  const tiles = tilesOf(size, stage.kind === 'sort' ? { ...stage, kind: 'left' } : stage);
  return smallBoard(board, undefined, { blank: board.tiles.filter((tile) => !tiles.includes(tile)) });
}

function sentenceOf(advice: Advice): string {
  const { coaching: words, target } = text();
  if (advice.cause === 'habit')
    return `${words.habits[advice.habit]} ${words.costs(Math.round(advice.amount))}`;
  const stage = stageName(advice.stage);
  if (advice.cause === 'slow') return words.slow(formats().number(advice.amount, 1));
  const detail =
    advice.cause === 'stops'
      ? words.stopsTake(seconds(advice.amount))
      : words.saves(Math.round(advice.amount));
  return `${target.where[advice.cause](stage)} ${detail}`;
}

function trendLine({ change }: Trend): unknown {
  return change === 'same' ? nothing : html`<p data-trend=${change}>${text().coaching.trends[change]}</p>`;
}

/** Names what has been cured, the one thing to work on next, and the way to practise it. */
@customElement('coach-advice')
export class CoachAdvice extends StudiedGames {
  @uses(Navigation) navigation!: Navigation;

  override render(): unknown {
    return this.whenStudied((games) => this.#card(adviceOf(games)));
  }

  #card(advice: Advice): TemplateResult {
    const { coaching: words, course } = text();
    const size = sizeOfKey(this.selection.size);
    const isHabit = advice.cause === 'habit';
    const chapter = isHabit ? advice.chapter : drillFor(size, advice.stage);
    const rung = isHabit ? advice.rung : undefined;
    const pace = isHabit ? undefined : PACE_FOR[advice.cause];
    const picture = isHabit
      ? chapterThumbnail(advice.habit === 'trap' ? 'trap' : chapter)
      : stagePicture(advice.stage, size);
    return html`<section class="card row advice" aria-label=${words.title}>
      <span aria-hidden="true">${picture}</span>
      <div class="stack">
        ${advice.cured ? html`<p data-trend="better"><b>${words.cured[advice.cured]}</b></p>` : nothing}
        <p>${advice.cured ? words.next : nothing} ${sentenceOf(advice)}</p>
        ${trendLine(advice.trend)}
        <button class="primary" @click=${() => this.navigation.push({ page: 'drill', chapter, rung, pace })}>
          ${words.practise(course.names[chapter])}
        </button>
      </div>
    </section>`;
  }
}

function trainingLine({ drill, trend }: TrainingEffect): TemplateResult {
  const { coaching, course } = text();
  const name = course.names[drill];
  if (!trend) return html`<p>${coaching.training.tooFew(name)}</p>`;
  const figures = coaching.training.figures(
    formats().number(trend.before, 1),
    formats().number(trend.now, 1),
  );
  return html`<p data-trend=${trend.change}>${coaching.training[trend.change](name)} ${figures}</p>`;
}

/** Lists what each stage costs, and whether the stages that the player trains have got shorter in real games. */
@customElement('stage-means')
export class StageMeans extends StudiedGames {
  @uses(Players) players!: Players;

  readonly #tries = new Task(this, {
    args: () => [this.selection] as const,
    task: async ([{ size }]): Promise<CaseTry[]> =>
      size === '4x4' ? bridge.caseTries(this.players.id.get()) : [],
  });

  override render(): TemplateResult {
    const { coaching: words, progress } = text();
    const spans = { recent: words.last(STUDIED_GAMES.recent), most: words.last(STUDIED_GAMES.most) };
    return html`<div class="stack">
      <div class="row">${segments(progress.games, spans, this.span, (span) => (this.span = span))}</div>
      ${this.whenStudied((games) => this.#table(games))}
    </div>`;
  }

  #table(games: readonly DatedSummary[]): TemplateResult {
    const { coaching: words, stages: names, review } = text();
    const { style, count, stages } = stageMeansOf(games);
    const rows = stages.map((stage) => [
      stageName(stage),
      formats().number(stage.extra, 1),
      seconds(stage.pausedMs),
      seconds(stage.costMs),
    ]);
    const headings = [review.part, words.extra, review.inSeconds(words.stops), review.inSeconds(words.cost)];
    return html`${figureTable(names.ways[style], headings, rows)}
      <p class="note">${words.means(names.ways[style], count)}</p>
      ${trainingEffects(this.#tries.value ?? [], games).map(trainingLine)}`;
  }
}
