import type { Par, Score } from '../../../shared/records/score.ts';
import { bridge } from '../../state/bridge.ts';

/** Works out and stores the par of each row that has a game but no par, one at a time, until `signal` aborts. */
export async function fillMissingPars(
  scores: readonly Score[],
  signal: AbortSignal,
  found: (id: string, par: Par) => void,
): Promise<void> {
  try {
    for (const { id, par, timeMs } of scores) {
      if (par || timeMs === null) continue;
      signal.throwIfAborted();
      const [record, { parOf }] = await Promise.all([bridge.loadGame(id), import('../coach/game-par.ts')]);
      if (record) found(id, await parOf(record, { signal }));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
