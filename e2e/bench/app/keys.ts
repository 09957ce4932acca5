import { setTimeout as sleep } from 'node:timers/promises';
import { type Board, type Direction, DIRECTIONS, isSolved, slide } from '../../../shared/puzzle/board.ts';
import { seededRandom } from '../../../shared/random.ts';
import { ARROW_KEYS } from '../../support/play.ts';
import type { Open } from './subjects.ts';

/** Seeded legal moves that never win. */
export function wander(start: Board, count: number): Direction[] {
  const random = seededRandom(count);
  const moves: Direction[] = [];
  for (let board = start; moves.length < count;) {
    const direction = DIRECTIONS[random(DIRECTIONS.length)];
    const next = slide(board, direction);
    if (!next || isSolved(next)) continue;
    moves.push(direction);
    board = next;
  }
  return moves;
}

/**
 * Presses keys as a keyboard does: without waiting for the window to answer. Each gap between two differs
 * from the mean by a seeded share of up to `unevenness`.
 */
export async function sendKeys(
  { page }: Open,
  moves: readonly Direction[],
  perSecond: number,
  unevenness = 0,
): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const sent: Promise<unknown>[] = [];
  const random = seededRandom(moves.length);
  let due = performance.now();
  for (const move of moves) {
    const early = due - performance.now();
    due += (1000 / perSecond) * (1 + (unevenness * (random(201) - 100)) / 100);
    if (early > 0) await sleep(early);
    const key = { key: ARROW_KEYS[move], code: ARROW_KEYS[move] };
    sent.push(input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key }));
    sent.push(input.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }));
  }
  await Promise.all(sent);
  await input.detach();
}
