import { html } from 'lit';
import type { PracticePosition } from '../../state/navigation.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';
import { text } from '../../ui/text.ts';
import { goalInWords } from './drill-note.ts';
import { DrillRun } from './drill-run.ts';
import type { DrillResult, Syllabus } from './syllabus.ts';

/** Practise: one position from a review or a replay. */
export class PracticeSyllabus implements Syllabus {
  readonly #goal: number;

  constructor(
    private readonly position: PracticePosition,
    private readonly run: DrillRun,
  ) {
    run.start(position.drill);
    this.#goal = (position.way ?? run.methodWay(position.drill.start)).length;
  }

  title(): string {
    return text().practice.title;
  }

  goal(): { label: string; moves: number } {
    return { label: text().course.aim, moves: this.#goal };
  }

  marks(): BoardMarks {
    return {};
  }

  note(): unknown {
    return html`<h2>${goalInWords(this.position.drill)}</h2>`;
  }

  showMe(): void {
    void this.run.show((board) => this.run.shortestWay(board));
  }

  conclude(): DrillResult {
    return { headline: this.run.isShown.get() ? text().course.shown : text().course.done };
  }
}
