import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Check, ChevronRight } from 'lucide-static';
import type { Lesson, Study } from '../../../shared/coach/review/index.ts';
import { Analysis } from '../../state/analysis.ts';
import { Navigation, type WatchedGame } from '../../state/navigation.ts';
import { Announcer } from '../../ui/announcer.ts';
import { icon } from '../../ui/icon.ts';
import { starRow } from '../../ui/stars.ts';
import { text } from '../../ui/text.ts';
import { spoken, withTiles } from '../../ui/tiles-in-text.ts';
import { uses, View } from '../../ui/view.ts';
import { lessonPicture } from './lesson-picture.ts';
import { failure, waiting } from './page-parts.ts';
import { type PastGame, readPastGame } from './past-game.ts';
import './review-page.css';
import { describeFinding, describeSuccess, type Remark } from './review-words.ts';

/** Says three things of a won game: its result, one success and one lesson. All else is one click away. */
@customElement('review-page')
export class ReviewPage extends View {
  @uses(Navigation) navigation!: Navigation;
  @uses(Analysis) analysis!: Analysis;
  @uses(Announcer) announcer!: Announcer;
  @property({ attribute: false }) record!: WatchedGame;
  #game!: PastGame;

  readonly #study = new Task(this, {
    args: () => [this.record] as const,
    task: ([record], { signal }) => this.analysis.studyOf(record, { signal }),
    onComplete: (study) => this.#announce(study),
  });

  /** The Shortest may take seconds, so it is sought once the rest can be read. */
  readonly #shortest = new Task(this, {
    args: () => [this.#study.value] as const,
    task: async ([study], { signal }) => study && this.analysis.shortestOf(this.record, { signal }),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#game = readPastGame(this.record);
    this.onRemoved(() => this.#study.abort());
    this.onRemoved(() => this.#shortest.abort());
  }

  override render(): unknown {
    const study = this.#study.value;
    const { review } = text();
    if (!study)
      return this.#study.status === TaskStatus.ERROR ? failure(this.#study) : waiting(review.studying);
    const success = this.#success(study);
    const position = study.lesson?.finding.from;
    const showDetails = (): void =>
      this.navigation.push({ page: 'details', game: this.record, study, position });
    return html`${this.#result(study)}
      ${
        success &&
        html`<section class="card success">
          <h2>${icon(Check)} ${withTiles(success.title)}</h2>
          <p class="muted">${success.fact}</p>
        </section>`
      }
      ${study.lesson && this.#lesson(study.lesson, study)}
      <button class="card" @click=${showDetails}>${review.details}${icon(ChevronRight)}</button>`;
  }

  #result({ moves, coached, goal, stars }: Study): TemplateResult {
    const { review, play, win } = text();
    const shortest = this.#shortest.value;
    const figures = [
      coached > 0 && review.coached(coached),
      review.goal(goal),
      shortest && (shortest.shortest ? review.shortest : review.bestKnown)(shortest.moves),
    ];
    return html`<section class="card verdict">
      ${starRow(stars)}
      <div>
        <h2>${stars === 0 ? win.byCoach : play.moveCount(moves)}</h2>
        <p class="muted">${figures.filter(Boolean).join(' ')}</p>
        ${this.#shortest.status === TaskStatus.ERROR ? failure(this.#shortest) : nothing}
      </div>
    </section>`;
  }

  #success(study: Study): Remark | undefined {
    const { review } = text();
    const { moves, coached, stars, success } = study;
    const shortest = this.#shortest.value;
    if (stars === 3 && shortest?.shortest && shortest.moves === moves) return review.perfect;
    if (success) return describeSuccess(success, study);
    if (stars === 3) return { title: review.goalMet, fact: text().findings.againstGoal(moves, study.goal) };
    if (stars === 0) return undefined;
    return { title: review.finished, fact: review.ownMoves(moves - coached) };
  }

  #lesson(lesson: Lesson, study: Study): TemplateResult {
    const { review } = text();
    const { finding, practice, better } = lesson;
    const { title, fact } = describeFinding(finding, study);
    const shortest = this.#shortest.value;
    // A stage may save more moves than the whole game has to give.
    const saved = finding.to - finding.from - better.length;
    const isTradeOff = finding.kind.endsWith('-way') && shortest && saved > study.moves - shortest.moves;
    return html`<section class="card" data-lesson=${finding.kind}>
      <h2>${withTiles(title)}</h2>
      <p class="muted">${withTiles(fact)} ${isTradeOff ? review.tradeOff : nothing}</p>
      ${lessonPicture(lesson, study, this.#game.line)}
      <button class="primary" @click=${() => this.navigation.push({ page: 'drill', practice })}>
        ${review.practise}
      </button>
    </section>`;
  }

  #announce(study: Study): void {
    const remarks = [this.#success(study), study.lesson && describeFinding(study.lesson.finding, study)];
    const titles = remarks.flatMap((remark) => remark?.title ?? []);
    this.announcer.say(spoken([text().play.moveCount(study.moves), ...titles].join('. ')));
  }
}
