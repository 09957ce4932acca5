import { signal } from '@lit-labs/signals';
import type { LessonStep } from '../../../shared/coach/method/index.ts';
import type { Board } from '../../../shared/puzzle/board.ts';

/** 1 is the reason, 2 the route, and 3 one move. */
type Degree = 0 | 1 | 2 | 3;

/** A new task is another stage, or another tile. The last three are one task. */
const taskOf = ({ number, task, tile }: LessonStep): string =>
  `${number} ${task} ${task === 'circle' ? '' : tile}`;

/** Help by degrees. The reason and the route stay for the task at hand, and a move for its one position. */
export class GradedHelp {
  wasUsed = false;
  readonly #given = signal<{ task: string; board: Board; degree: Degree } | undefined>(undefined);

  degree(board: Board, step: LessonStep): Degree {
    const given = this.#given.get();
    if (given?.task !== taskOf(step)) return 0;
    return given.degree === 3 && given.board !== board ? 2 : given.degree;
  }

  /** Where the route is drawn anyway, only the move is left to give. */
  more(board: Board, step: LessonStep, hasRoute: boolean): void {
    const degree = hasRoute ? 3 : (Math.min(3, this.degree(board, step) + 1) as Degree);
    this.wasUsed = true;
    this.#given.set({ task: taskOf(step), board, degree });
  }

  reset(): void {
    this.wasUsed = false;
    this.#given.set(undefined);
  }
}
