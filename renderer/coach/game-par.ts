import { manhattan } from '../../shared/puzzle/board.ts';
import { type GameRecord, replay } from '../../shared/puzzle/game-record.ts';
import type { Par } from '../../shared/records/score.ts';
import { bridge } from '../bridge.ts';
import { type RunOptions, solverClient } from '../solver/client.ts';

/** Solves a finished game's start board, and stores the answer with the game. */
export async function parOf(record: GameRecord, options?: RunOptions): Promise<Par> {
  const game = replay(record);
  if (!game?.won) throw new RangeError('Only a finished game has a par');
  const { moves, shortest } = await solverClient.run('solve', [game.start], options);
  // An approximate solution may be longer than the player's own, which is then the best known.
  const par = {
    moves: Math.min(moves.length, game.moves),
    shortest: shortest || game.moves === manhattan(game.start),
  };
  await bridge.setPar({ id: record.id, par });
  return par;
}
