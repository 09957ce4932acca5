import { signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import type { CourseStage } from '../../../shared/coach/course.ts';
import type { Fix } from '../../../shared/coach/study.ts';
import { Navigation } from '../../state/navigation.ts';
import { text } from '../../ui/text.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** The review's drills: the player's own positions, each with their own number of moves to beat. */
export class FixSyllabus implements Syllabus {
  readonly shows = 'shortest';
  readonly #index = signal(0);

  constructor(
    private readonly fixes: readonly Fix[],
    private readonly run: DrillRun,
    private readonly navigation: Navigation,
  ) {
    this.#begin(0);
  }

  title(): string {
    return text().fixing.title(this.#index.get() + 1, this.fixes.length);
  }

  backLabel(): string {
    return text().play.review;
  }

  stage(): CourseStage {
    return 'marks';
  }

  aim(): { label: string; moves: number } {
    return { label: text().fixing.toBeat, moves: this.fixes[this.#index.get()].before };
  }

  header(): unknown {
    return nothing;
  }

  guidance(): unknown {
    return html`<p>${text().fixing.task(this.aim().moves)}</p>`;
  }

  conclude(): DrillResult {
    const { fixing, course, win, pastGame } = text();
    const [index, before, now] = [this.#index.get(), this.aim().moves, this.run.session.game.get().moves];
    const next =
      index + 1 < this.fixes.length
        ? { label: win.next, go: (): void => this.#begin(index + 1) }
        : { label: pastGame.backToReview, go: (): void => this.navigation.back() };
    const verdict = this.run.isAided.get() ? course.shown : now < before ? fixing.better : fixing.notYet;
    return { headline: fixing.beforeAndNow(before, now), lines: [verdict], next };
  }

  #begin(index: number): void {
    this.#index.set(index);
    this.run.start(this.fixes[index].drill);
  }
}
