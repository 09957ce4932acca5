import { insightOf } from '../../shared/coach/insights.ts';
import type { Study } from '../../shared/coach/study.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Par } from '../../shared/records/score.ts';
import { bridge } from './bridge.ts';
import { type RunOptions, SolverClient } from './solver/client.ts';

/** A game has one par. It is worked out the first time that it is wanted, and stored. */
export async function parOf(solver: SolverClient, record: GameRecord, options?: RunOptions): Promise<Par> {
  const stored = (await bridge.scoreOf(record.id))?.par;
  if (stored) return stored;
  const par = await solver.run('findPar', [record], options);
  await bridge.setPar({ id: record.id, par });
  return par;
}

/** Studies a won game, and stores what Insights needs of it. */
export async function studyOf(
  solver: SolverClient,
  record: GameRecord,
  options?: RunOptions,
): Promise<Study> {
  const study = await solver.run('studyGame', [record], options);
  void bridge.setInsight({ id: record.id, insight: insightOf(study, record.log.includes('h')) });
  return study;
}
