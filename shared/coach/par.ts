import { manhattan } from '../puzzle/board.ts';
import { type GameRecord, replay } from '../puzzle/game-record.ts';
import type { Par } from '../records/score.ts';
import type { Search } from '../solver/search.ts';
import type { Solver } from '../solver/solver.ts';

/** The fewest moves known for a finished game's start board. */
export function* findPar(solver: Solver, record: GameRecord): Search<Par> {
  const game = replay(record);
  if (!game?.won) throw new RangeError('Only a finished game has a par');
  const { moves, shortest } = yield* solver.solve(game.start);
  // An approximate solution may be longer than the player's own, which is then the best known.
  return {
    moves: Math.min(moves.length, game.moves),
    shortest: shortest || game.moves === manhattan(game.start),
  };
}
