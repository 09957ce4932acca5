import { manhattan } from '../../puzzle/board.ts';
import { type GameRecord, replay, timedMoves } from '../../puzzle/game-record.ts';
import type { Shortest } from '../../records/score.ts';
import type { Search } from '../search.ts';
import type { Solver } from '../solver.ts';
import { costliestShortcuts } from './costliest.ts';
import { estimateDistances } from './estimate.ts';
import { layOut } from './played-game.ts';

/** The Shortest is the fewest moves known for a finished game's start board. */
export function* findShortest(solver: Solver, record: GameRecord): Search<Shortest> {
  const game = replay(record);
  if (!game?.won) throw new RangeError('Only a finished game has a Shortest');
  const solution = yield* solver.solve(game.start);
  if (solution.shortest) return { moves: solution.moves.length, shortest: true };
  // The player's own game, with its detours cut short, may beat an approximate solution.
  const played = yield* layOut(game.start, timedMoves(record));
  const [moves] = yield* estimateDistances(played, solution.moves.length, yield* costliestShortcuts(played));
  return { moves, shortest: moves === manhattan(game.start) };
}
