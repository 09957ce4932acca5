import { insightOf } from '../../shared/coach/insights.ts';
import type { Study } from '../../shared/coach/study.ts';
import type { GameRecord } from '../../shared/puzzle/game-record.ts';
import type { Par } from '../../shared/records/score.ts';
import { bridge } from './bridge.ts';
import { type RunOptions, SolverClient } from './solver/client.ts';

/** Searches that nobody can cancel, and so anybody can wait for: a review opened at the win joins the result card's. */
const searches = new Map<string, Promise<Par>>();

/** A game has one par. It is worked out the first time that it is wanted, and stored. */
export function parOf(solver: SolverClient, record: GameRecord, options?: RunOptions): Promise<Par> {
  const search =
    searches.get(record.id) ?? findPar(solver, record, options).finally(() => searches.delete(record.id));
  if (!options?.signal) searches.set(record.id, search);
  return search;
}

async function findPar(solver: SolverClient, record: GameRecord, options?: RunOptions): Promise<Par> {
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
