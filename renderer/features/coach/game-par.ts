import type { GameRecord } from '../../../shared/puzzle/game-record.ts';
import type { Par } from '../../../shared/records/score.ts';
import { bridge } from '../../state/bridge.ts';
import { type RunOptions, solverClient } from '../../state/solver/client.ts';

/** Solves a finished game's start board, and stores the answer with the game. */
export async function parOf(record: GameRecord, options?: RunOptions): Promise<Par> {
  const par = await solverClient.run('findPar', [record], options);
  await bridge.setPar({ id: record.id, par });
  return par;
}
