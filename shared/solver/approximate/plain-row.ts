import { type Board, type Direction, DIRECTIONS, gapCell } from '../../puzzle/board.ts';
import { EDGE, movingCells, play } from '../grid.ts';
import type { Search } from '../search.ts';

/**
 * Solves the top row of a board of three rows or more: one tile at a time, and the last two together.
 * It wastes moves but cannot fail, so it stands behind the beam search, which can.
 */
export function* plainRow(board: Board): Search<Direction[]> {
  const moves: Direction[] = [];
  for (let home = 0; home < board.width - 1; home++) {
    const lastHome = home === board.width - 2 ? home + 1 : home;
    moves.push(...(yield* bringHome(play(board, moves), home, lastHome)));
  }
  return moves;
}

/** A breadth-first search over the cells of the gap and two tiles, which may be the same. Earlier cells stay put. */
function* bringHome(board: Board, firstHome: number, lastHome: number): Search<Direction[]> {
  const moving = movingCells(board);
  const pack = (first: number, last: number, gap: number): number => (first << 14) | (last << 7) | gap;
  const after = (state: number, direction: number): number => {
    const gap = state & 127;
    const from = moving[gap * 4 + direction];
    if (from === EDGE || from < firstHome) return state;
    const [first, last] = [state >> 14, (state >> 7) & 127];
    return pack(first === from ? gap : first, last === from ? gap : last, from);
  };

  const start = pack(board.tiles.indexOf(firstHome + 1), board.tiles.indexOf(lastHome + 1), gapCell(board));
  // The direction that first reached each state, plus 1.
  const arrivals = new Uint8Array(board.tiles.length << 14);
  const queue = new Int32Array(board.tiles.length ** 3);
  queue[0] = start;
  arrivals[start] = 1;
  let head = 0;
  for (let tail = 1; queue[head] >> 7 !== pack(firstHome, lastHome, 0) >> 7; head++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = after(queue[head], direction);
      if (arrivals[next] !== 0) continue;
      arrivals[next] = direction + 1;
      queue[tail++] = next;
    }
    if (head % 32_768 === 0) yield { stage: 'search' };
  }

  const moves: Direction[] = [];
  for (let state = queue[head]; state !== start; state = after(state, (arrivals[state] - 1) ^ 1))
    moves.unshift(DIRECTIONS[arrivals[state] - 1]);
  return moves;
}
