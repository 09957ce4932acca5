import { manhattan } from '../../puzzle/board.ts';
import type { Search } from '../search.ts';
import type { PlayedGame } from './played-game.ts';
import type { Shortcut } from './shortcut.ts';

/** A start that is a few tiles in a knot has a huge ratio, which says nothing about the positions after it. */
const HIGHEST_RATIO = 2;
const POSITIONS_PER_SLICE = 500;

/**
 * This guesses the distance to solved after each move, where no search can tell. It scales each Manhattan
 * distance as the solver's solution scales the start's, and then holds the result to what is known:
 * it is never under the Manhattan distance, never over a known solution, and each move changes it by one.
 */
export function* estimateDistances(
  game: PlayedGame,
  solverMoves: number,
  shortcuts: readonly Shortcut[],
): Search<number[]> {
  const stillPlayed = game.boards.map((_, position) => game.moves.length - position);
  const known = relax(game, shortcuts, stillPlayed.with(0, Math.min(stillPlayed[0], solverMoves)));
  const shortest = known[0];
  const ratio = Math.min(HIGHEST_RATIO, shortest / Math.max(1, manhattan(game.boards[0])));
  const fromStart = relax(game, shortcuts, [...game.boards.keys()]);
  const guesses: number[] = [];
  for (const [position, board] of game.boards.entries()) {
    const least = manhattan(board);
    const scaled = least + 2 * Math.round(((ratio - 1) * least) / 2);
    guesses.push(Math.min(known[position], Math.max(scaled, shortest - fromStart[position])));
    if (position % POSITIONS_PER_SLICE === 0) yield { activity: 'search' };
  }
  return relax(game, shortcuts, guesses);
}

/** This lowers the values until equal boards agree, and no move or shortcut changes one by more than its length. */
function relax(
  { firstSeen }: PlayedGame,
  shortcuts: readonly Shortcut[],
  values: readonly number[],
): number[] {
  const ofBoard = [...values];
  let lowered = true;
  const lower = (position: number, value: number): void => {
    if (value >= ofBoard[firstSeen[position]]) return;
    ofBoard[firstSeen[position]] = value;
    lowered = true;
  };
  values.forEach((value, position) => lower(position, value));
  while (lowered) {
    lowered = false;
    for (const { from, to, way } of shortcuts) {
      lower(from, ofBoard[firstSeen[to]] + way.length);
      lower(to, ofBoard[firstSeen[from]] + way.length);
    }
    for (let at = 1; at < values.length; at++) lower(at, ofBoard[firstSeen[at - 1]] + 1);
    for (let at = values.length - 1; at > 0; at--) lower(at - 1, ofBoard[firstSeen[at]] + 1);
  }
  return firstSeen.map((board) => ofBoard[board]);
}
