import { type Board, type Direction, DIRECTIONS, OPPOSITE, slide } from '../../../shared/puzzle/board.ts';
import { type Random, seededRandom } from '../../../shared/random.ts';
import { plainRow } from '../../../shared/solver/approximate/plain-row.ts';
import { withoutTopRow } from '../../../shared/solver/approximate/remainder.ts';
import { mirrored, mirroredMoves, play } from '../../../shared/solver/grid.ts';
import { finish } from '../../../shared/solver/search.ts';
import { Solver } from '../../../shared/solver/solver.ts';
import { describeTimes, timed } from './measure.ts';
import type { Options } from './options.ts';

const GAME_LENGTH = 150;

/** As a person solves it: rows from the top, then the last two rows by columns. */
function methodicalMoves(board: Board, solver: Solver): Direction[] {
  if (board.height === 2)
    return board.width === 2
      ? finish(solver.solve(board)).moves
      : mirroredMoves(methodicalMoves(mirrored(board), solver));
  const row = finish(plainRow(board));
  return [...row, ...methodicalMoves(withoutTopRow(play(board, row)), solver)];
}

/** A methodical game, after enough aimless moves to make up the length. Those are the costliest to judge. */
function gameThrough(board: Board, solver: Solver, random: Random): { start: Board; moves: Direction[] } {
  const moves = methodicalMoves(board, solver);
  let start = board;
  while (moves.length < GAME_LENGTH) {
    const direction = DIRECTIONS[random(4)];
    const earlier = direction === moves[0] ? undefined : slide(start, direction);
    if (!earlier) continue;
    start = earlier;
    moves.unshift(OPPOSITE[direction]);
  }
  return { start, moves };
}

/** The time for all the distances of each game. */
export function benchGames({ instances, tables, seed }: Options): void {
  const solver = new Solver();
  const random = seededRandom(seed);
  finish(solver.prepare(tables));
  const times = instances.map(({ id, board }) => {
    const { start, moves } = gameThrough(board, solver, random);
    const [distances, ms] = timed(() => finish(solver.distances(start, moves)));
    if (distances[0] !== finish(solver.solve(start)).moves.length)
      throw new Error(`Game ${id}: the first distance is not the length of the shortest solution`);
    console.log([id, moves.length, distances[0], ms.toFixed(2)].join('\t'));
    return ms;
  });
  console.log(`# all distances with ${tables} tables, ${describeTimes(times)}`);
}
