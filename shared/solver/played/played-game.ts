import { type Board, type Direction, isSolved, slide } from '../../puzzle/board.ts';
import type { TimedMove } from '../../puzzle/game-record.ts';
import type { Search } from '../search.ts';

/** This is a finished game, laid out for study. Position `i` is the board after `i` moves. */
export interface PlayedGame {
  readonly moves: readonly Direction[];
  readonly boards: readonly Board[];
  /** The clock showed these times on reaching each position. */
  readonly timesMs: readonly number[];
  /** Each position has the first one with the same board here, so equal boards have equal numbers. */
  readonly firstSeen: readonly number[];
}

const MOVES_PER_SLICE = 500;

export function* layOut(start: Board, timedMoves: readonly TimedMove[]): Search<PlayedGame> {
  const boards = [start];
  const seen = new Map([[String.fromCharCode(...start.tiles), 0]]);
  const firstSeen = [0];
  for (const [index, { direction }] of timedMoves.entries()) {
    const board = slide(boards[index], direction);
    if (!board) throw new RangeError(`Move ${index + 1} of the game is not legal`);
    const key = String.fromCharCode(...board.tiles);
    if (!seen.has(key)) seen.set(key, index + 1);
    firstSeen.push(seen.get(key)!);
    boards.push(board);
    if (index % MOVES_PER_SLICE === 0) yield { activity: 'search' };
  }
  if (!isSolved(boards[timedMoves.length])) throw new RangeError('The game is not finished');
  return {
    moves: timedMoves.map(({ direction }) => direction),
    boards,
    timesMs: [0, ...timedMoves.map(({ atMs }) => atMs)],
    firstSeen,
  };
}

/** These positions remain when every return to an earlier board is cut out, each as first reached. */
export function withoutLoops({ firstSeen }: PlayedGame, { from, to } = { from: 0, to: Infinity }): number[] {
  const path: number[] = [];
  const placeInPath = new Map<number, number>();
  firstSeen.slice(from, to + 1).forEach((board, index) => {
    const place = placeInPath.get(board);
    if (place === undefined) placeInPath.set(board, path.push(from + index) - 1);
    else for (const cut of path.splice(place + 1)) placeInPath.delete(firstSeen[cut]);
  });
  return path;
}
