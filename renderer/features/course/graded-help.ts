import { signal } from '@lit-labs/signals';
import type { LessonStep } from '../../../shared/coach/method/index.ts';

/** A new task is another stage, or another tile. The last three are one task. */
const taskOf = ({ number, task, tile }: LessonStep): string =>
  `${number} ${task} ${task === 'circle' ? '' : tile}`;

/** Counts the hints for the task at hand, so that each can give a little more than the last. */
export class GradedHelp {
  readonly #given = signal<{ task: string; count: number } | undefined>(undefined);

  count(step: LessonStep): number {
    const given = this.#given.get();
    return given?.task === taskOf(step) ? given.count : 0;
  }

  more(step: LessonStep): void {
    this.#given.set({ task: taskOf(step), count: this.count(step) + 1 });
  }

  reset(): void {
    this.#given.set(undefined);
  }
}
