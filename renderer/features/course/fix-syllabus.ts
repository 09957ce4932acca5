import { signal } from '@lit-labs/signals';
import { html } from 'lit';
import type { Practice } from '../../../shared/coach/review/index.ts';
import { Navigation } from '../../state/navigation.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** The review's drills: the player's own positions, each with their own number of moves to beat. */
export class FixSyllabus implements Syllabus {
  readonly #index = signal(0);

  constructor(
    private readonly practices: readonly Practice[],
    private readonly run: DrillRun,
    private readonly navigation: Navigation,
  ) {
    this.#begin(0);
  }

  title(): string {
    return text().fixing.title(this.#index.get() + 1, this.practices.length);
  }

  goal(): { label: string; moves: number } {
    return { label: text().fixing.toBeat, moves: this.practices[this.#index.get()].before };
  }

  marks(): BoardMarks {
    const { wanted, finished, start } = this.run.drill.get();
    return wanted.length + finished.length < start.tiles.length - 1 ? { tiles: wanted } : {};
  }

  note(): unknown {
    return html`<h2>${goalInWords(this.run.drill.get())}</h2>
      <p>${text().fixing.task(this.goal().moves)}</p>`;
  }

  showMe(): void {
    const { drill, way } = this.practices[this.#index.get()];
    void this.run.show((board) => (board === drill.start ? [...way] : this.run.shortestWay(board)));
  }

  conclude(): DrillResult {
    const { fixing, course, win } = text();
    const index = this.#index.get();
    const before = this.goal().moves;
    const now = this.run.session.game.get().moves;
    const go = (): void =>
      index + 1 < this.practices.length ? this.#begin(index + 1) : this.navigation.back();
    const headline = fixing.beforeAndNow(before, now);
    const wayOn = { label: win.next, go };
    if (this.run.isShown.get()) return { headline, line: course.shown, also: wayOn };
    return now < before
      ? { headline, line: fixing.better, next: wayOn }
      : { headline, line: fixing.notYet, also: wayOn };
  }

  #begin(index: number): void {
    this.#index.set(index);
    this.run.start(this.practices[index].drill);
  }
}
