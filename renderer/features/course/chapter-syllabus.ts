import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { Check } from 'lucide-static';
import {
  caseCount,
  type Chapter,
  CHAPTERS,
  type CourseStage,
  exampleDrill,
  firstOpenStage,
  generateDrill,
  isShorter,
  isStageDone,
  progressKey,
  SHORTER,
  STAGES,
  SUCCESSES_TO_PASS,
  WHOLE_4X4,
} from '../../../shared/coach/course.ts';
import type { Drill } from '../../../shared/coach/drill.ts';
import { lessonStep } from '../../../shared/coach/lesson.ts';
import { starsFor } from '../../../shared/coach/stars.ts';
import { Navigation } from '../../state/navigation.ts';
import { Players } from '../../state/players.ts';
import { secureRandom } from '../../state/secure-random.ts';
import { icon } from '../../ui/icon.ts';
import { reasonOf } from '../../between-features/lesson-words.ts';
import { text } from '../../ui/text.ts';
import { chapterPicture } from './chapter-picture.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** A chapter of the course: watch, with marks, on your own. */
export class ChapterSyllabus implements Syllabus {
  readonly shows: Syllabus['shows'];
  /** A drill that has been shown or solved is no test any more. */
  #known: Drill | undefined;
  readonly #stage = signal<CourseStage>('watch');

  constructor(
    private readonly chapter: Chapter,
    private readonly run: DrillRun,
    private readonly players: Players,
    private readonly navigation: Navigation,
  ) {
    this.shows = isShorter(chapter) ? 'shortest' : 'method';
    this.#begin(firstOpenStage(players.progress.get(), chapter));
  }

  title(): string {
    const { course } = text();
    const name = course.names[this.chapter];
    return isShorter(this.chapter)
      ? name
      : course.chapter(CHAPTERS.findIndex((each) => each === this.chapter) + 1, name);
  }

  backLabel(): string {
    return text().course.course;
  }

  stage(): CourseStage {
    return this.#stage.get();
  }

  aim(): { label: string; moves: number | undefined } {
    return {
      label: text().course.aim,
      moves: this.run.figures.get()?.[isShorter(this.chapter) ? 'fewest' : 'method'],
    };
  }

  header(): unknown {
    if (isShorter(this.chapter)) return nothing;
    const { course } = text();
    return html`<div class="stages" role="group" aria-label=${course.stagesLabel}>
      ${STAGES.map(
        (stage) =>
          html`<button class="chip" aria-pressed=${stage === this.stage()} @click=${() => this.#begin(stage)}>
            ${isStageDone(this.players.progress.get(), this.chapter, stage) ? icon(Check) : nothing}${course.stages[stage]}
          </button>`,
      )}
    </div>`;
  }

  guidance(): unknown {
    const { course } = text();
    const { board, moves } = this.run.session.game.get();
    const [stage, step] = [this.stage(), lessonStep(board)];
    if (isShorter(this.chapter)) return html`<p>${course.ideas[this.chapter]}</p>`;
    if (stage === 'own')
      return html`<p>
        ${course.successes(Math.min(this.#count('own'), SUCCESSES_TO_PASS), SUCCESSES_TO_PASS)}
      </p>`;
    const reason = step && reasonOf({ size: board, step, setback: false });
    return html`${chapterPicture(this.chapter)}
      <p>${stage === 'watch' && moves === 0 ? course.ideas[this.chapter] : reason}</p>`;
  }

  conclude(): DrillResult {
    const { course } = text();
    const [stage, figures, { moves }] = [this.stage(), this.run.figures.get()!, this.run.session.game.get()];
    const isKnown = this.#known === this.run.drill.get();
    this.#known = this.run.drill.get();
    const to = (next: CourseStage, label = course.stages[next]): DrillResult['next'] => ({
      label,
      go: () => this.#begin(next),
    });
    if (stage !== 'watch' && this.run.isAided.get())
      return {
        headline: course.shown,
        lines: [course.tryItYourself],
        next: { label: course.again, go: () => this.run.start(this.run.drill.get()) },
      };

    const count = this.#count(stage) + (isKnown && stage === 'own' ? 0 : 1);
    this.players.advance(progressKey(this.chapter, stage), count);
    // Each case of the chapter is watched, and then played with marks, before the next stage.
    const hasMore = count < caseCount(this.chapter);
    if (stage === 'watch')
      return {
        headline: course.watched,
        lines: [],
        next: hasMore ? to('watch', course.nextExample) : to('marks'),
      };

    const stars = starsFor(moves, this.aim().moves!, false);
    const { finished } = this.run.drill.get();
    const lines = [
      course.against(moves, figures.method),
      (finished.length > 0 ? course.fewestSparing : course.fewest)(figures.fewest),
    ];
    if (stage === 'marks')
      return {
        headline: course.done,
        lines,
        stars,
        next: hasMore ? to('marks', text().win.next) : to('own'),
      };

    this.players.advance(progressKey(this.chapter, 'stars'), stars);
    const result = { headline: course.done, lines, stars, next: to('own', text().win.next) };
    if (isShorter(this.chapter) || isKnown) return result;
    const isFirst = this.chapter === 'whole4' && !this.players.progress.get()[WHOLE_4X4];
    if (isFirst) this.players.advance(WHOLE_4X4, 1);
    const headline = isFirst
      ? text().win.first4x4
      : count === SUCCESSES_TO_PASS
        ? course.passed
        : course.done;
    if (count < SUCCESSES_TO_PASS)
      return {
        ...result,
        headline,
        isTriumph: isFirst,
        lines: [...lines, course.successes(count, SUCCESSES_TO_PASS)],
      };
    return {
      ...result,
      headline,
      isTriumph: headline !== course.done,
      next: count === SUCCESSES_TO_PASS ? this.#nextChapter() : result.next,
    };
  }

  #nextChapter(): DrillResult['next'] {
    const chapter = [...CHAPTERS, ...SHORTER][CHAPTERS.findIndex((each) => each === this.chapter) + 1];
    return {
      label: text().course.names[chapter],
      go: () => this.navigation.push({ page: 'drill', chapter }),
    };
  }

  #count(stage: CourseStage): number {
    return this.players.progress.get()[progressKey(this.chapter, stage)] ?? 0;
  }

  #begin(stage: CourseStage): void {
    const turn = this.#count(stage);
    this.#stage.set(stage);
    this.run.start(
      stage === 'watch' ? exampleDrill(this.chapter, turn) : generateDrill(this.chapter, turn, secureRandom),
    );
  }
}
