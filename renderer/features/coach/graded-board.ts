import { gradedDeal, type Level } from '../../../shared/coach/difficulty.ts';
import type { Board, Size } from '../../../shared/puzzle/board.ts';
import { secureRandom } from '../../state/secure-random.ts';

/** A deal is quicker than starting the worker, so it runs in the window and lets it draw at each pause. */
export async function gradedBoard(size: Size, level: Level): Promise<Board> {
  const search = gradedDeal(size, level, secureRandom);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
