import { type Board, columnOf, type Direction, GAP, rowOf } from '../puzzle/board.ts';
import { mirrored, mirroredMoves, play } from '../solver/grid.ts';
import { mostPlacedAtOnce, placeTiles } from '../solver/place-tiles.ts';
import type { Search } from '../solver/search.ts';
import type { Solver } from '../solver/solver.ts';
import type { Phase } from './phases.ts';

/**
 * A short way to do a phase's work, which leaves the lines of the phases before it alone. Up to 4×4 no such
 * way is shorter. `board` is the position at the start of the phase.
 */
export function* lineWay(solver: Solver, board: Board, phase: Phase): Search<Direction[]> {
  const rest = remainder(board, phase);
  if (phase.first !== phase.last) return (yield* solver.solve(rest)).moves;
  return phase.kind === 'rows' ? yield* topRowWay(rest) : mirroredMoves(yield* topRowWay(mirrored(rest)));
}

/** The unfinished corner of the board, as a puzzle of its own. The same moves solve both. */
export function remainder(board: Board, { top, left }: Pick<Phase, 'top' | 'left'>): Board {
  const [width, height] = [board.width - left, board.height - top];
  const renumber = (tile: number): number =>
    tile === GAP ? GAP : (rowOf(board, tile - 1) - top) * width + columnOf(board, tile - 1) - left + 1;
  const tiles = board.tiles.filter((_, cell) => rowOf(board, cell) >= top && columnOf(board, cell) >= left);
  return { width, height, tiles: tiles.map(renumber) };
}

/** Places as many tiles at a time as one search can hold. The last two of a row must go in together. */
export function* topRowWay(board: Board, from = 0, to = board.width): Search<Direction[]> {
  const atOnce = mostPlacedAtOnce(board);
  const moves: Direction[] = [];
  for (let placed = from, upTo = from + ((to - from) % atOnce || atOnce); placed < to; upTo += atOnce) {
    moves.push(...(yield* placeTiles(play(board, moves), placed, upTo)));
    placed = upTo;
  }
  return moves;
}
