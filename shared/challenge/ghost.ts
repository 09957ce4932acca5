import { type Board, type Direction, isSolved, slide } from '../puzzle/board.ts';
import type { TimedMove } from '../puzzle/game-record.ts';
import { type BitReader, fixedBits, numberBits } from './bits.ts';

/** The order is part of the format. */
const DIRECTION_CODES: readonly Direction[] = ['U', 'D', 'L', 'R'];
const ORDER_BITS = 3;

/** The unit of a ghost's times: a sixteenth of the mean move, from 10 to 100 ms. */
function tickMs(moves: number, timeMs: number): number {
  return Math.min(100, Math.max(10, Math.floor(timeMs / moves / 16)));
}

/** The directions, then the delays in ticks. The first and last times follow from the result. */
export function ghostBits(ghost: readonly TimedMove[], timeMs: number): string {
  const tick = tickMs(ghost.length, timeMs);
  // Rounding the clock rather than each delay keeps the errors from adding up.
  const ticks = ghost.map(({ atMs }) => Math.floor(atMs / tick));
  const delays = ticks.slice(1, -1).map((at, previous) => at - ticks[previous]);
  const packings = Array.from(
    { length: 2 ** ORDER_BITS },
    (_, order) => fixedBits(order, ORDER_BITS) + delays.map((delay) => numberBits(delay, order)).join(''),
  );
  const directions = ghost.map(({ direction }) => fixedBits(DIRECTION_CODES.indexOf(direction), 2));
  return directions.join('') + packings.reduce((best, next) => (next.length < best.length ? next : best));
}

function winsAtLastMove(start: Board, directions: readonly Direction[]): boolean {
  let board: Board | undefined = start;
  for (const direction of directions) {
    board = isSolved(board) ? undefined : slide(board, direction);
    if (!board) return false;
  }
  return isSolved(board);
}

/** Undefined unless the moves win the board in the stated time. */
export function readGhost(
  reader: BitReader,
  board: Board,
  moves: number,
  timeMs: number,
): TimedMove[] | undefined {
  const directions = Array.from({ length: moves }, () => DIRECTION_CODES[reader.fixed(2)]);
  const order = reader.fixed(ORDER_BITS);
  const tick = tickMs(moves, timeMs);
  let atMs = 0;
  const ghost = directions.map((direction, index) => {
    if (index === moves - 1) return { direction, atMs: timeMs };
    if (index > 0) atMs += reader.number(order) * tick;
    return { direction, atMs };
  });
  return atMs <= timeMs && ghost[0].atMs === 0 && winsAtLastMove(board, directions) ? ghost : undefined;
}
