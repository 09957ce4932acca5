import { lessonStep } from '../../shared/coach/method/index.ts';
import { type Board, type Direction, DIRECTIONS, isSolved, slide } from '../../shared/puzzle/board.ts';
import type { Random } from '../../shared/random.ts';
import { ARROW_KEYS, drawnBoard, humanSolution } from './play.ts';
import type { Running } from './launch.ts';

/** Follows the human method, but for `slips` moves in a hundred. */
export function sloppySolution(start: Board, random: Random, slips: number): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; !isSolved(board); board = slide(board, moves.at(-1)!)!) {
    const slip = DIRECTIONS[random(DIRECTIONS.length)];
    moves.push(random(100) < slips && slide(board, slip) ? slip : lessonStep(board)!.move);
  }
  return moves;
}

/** Sends the keys from inside the window: thousands of real presses would take minutes. */
export async function rushMoves({ page }: Pick<Running, 'page'>, moves: readonly Direction[]): Promise<void> {
  await page.evaluate(
    (keys) => {
      for (const key of keys)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    },
    moves.map((move) => ARROW_KEYS[move]),
  );
}

/** The steady clock runs ahead by a fifth of a second a move, so that the times are a person's. */
export async function solveAtHumanPace(running: Pick<Running, 'page'>): Promise<void> {
  const moves = humanSolution(await drawnBoard(running.page));
  await running.page.evaluate((count) => {
    const now = performance.now.bind(performance);
    let made = 0;
    addEventListener('keydown', () => (made = Math.min(count, made + 1)), true);
    performance.now = () => now() + 200 * made;
  }, moves.length);
  await rushMoves(running, moves);
}
