import {
  type Board,
  type Direction,
  DIRECTIONS,
  OPPOSITE,
  slide,
  takenBack,
} from '../../../shared/puzzle/board.ts';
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

/** Random moves that never take back the one before. */
function wander(start: Board, length: number, before: Direction | undefined, random: Random): Direction[] {
  const moves: Direction[] = [];
  for (let board = start; moves.length < length;) {
    const direction = DIRECTIONS[random(4)];
    const next = OPPOSITE[direction] === (moves.at(-1) ?? before) ? undefined : slide(board, direction);
    if (!next) continue;
    board = next;
    moves.push(direction);
  }
  return moves;
}

/** A methodical game with a slip of up to four moves about every ten, as long as the game's length allows. */
function movesWithSlips(board: Board, solver: Solver, random: Random): Direction[] {
  let moves = methodicalMoves(board, solver);
  for (let at = random(20); at < moves.length; at += 1 + random(20)) {
    const played = moves.slice(0, at);
    played.push(...wander(play(board, played), 1 + random(4), played.at(-1), random));
    const slipped = [...played, ...methodicalMoves(play(board, played), solver)];
    if (slipped.length <= GAME_LENGTH) moves = slipped;
  }
  return moves;
}

/** Makes up the length with aimless moves at the start, far from solved, where distances cost most. */
function lengthened(board: Board, moves: Direction[], random: Random): { start: Board; moves: Direction[] } {
  const backwards = wander(board, GAME_LENGTH - moves.length, OPPOSITE[moves[0]], random);
  return {
    start: play(board, backwards),
    moves: [...takenBack(backwards), ...moves],
  };
}

/** The time for all the distances of each game. Without slips, about a third of a game is aimless. */
export function benchGames({ instances, tables, seed }: Options, withSlips: boolean): void {
  const solver = new Solver();
  const random = seededRandom(seed);
  finish(solver.prepare(tables));
  const times = instances.map(({ id, board }) => {
    const played = withSlips ? movesWithSlips(board, solver, random) : methodicalMoves(board, solver);
    const { start, moves } = lengthened(board, played, random);
    const [distances, ms] = timed(() => finish(solver.distances(start, moves)));
    if (distances[0] !== finish(solver.solve(start)).moves.length)
      throw new Error(`Game ${id}: the first distance is not the length of the shortest solution`);
    console.log([id, moves.length, distances[0], ms.toFixed(2)].join('\t'));
    return ms;
  });
  console.log(`# all distances with ${tables} tables, ${describeTimes(times)}`);
}
