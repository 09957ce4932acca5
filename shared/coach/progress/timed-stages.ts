// This file measures the stages of a speed solve without the solver, which must not run beside the next solve's clock.
import { type GameRecord, timedMoves } from '../../puzzle/game-record.ts';
import { parseBoard } from '../../puzzle/notation.ts';
import { layOut } from '../../solver/played/played-game.ts';
import type { Search } from '../../solver/search.ts';
import { sum } from '../../sums.ts';
import { methodWayOf, paceOf, type Stage, type StageName, stagesOf } from '../review/index.ts';

export interface TimedStage {
  readonly name: StageName;
  readonly moves: number;
  /** On 4×4 these are over the mean Shortest of such a stage, and otherwise over its Goal. They may be negative. */
  readonly extra: number;
  readonly timeMs: number;
  readonly stoppedMs: number;
}

/**
 * These are the Speedsliding Atlas's means of the fewest moves for a stage of the 4×4, and their sums. A key is the number of
 * tiles that are home before the stage, and the number that it adds.
 */
const MEAN_SHORTEST: Readonly<Partial<Record<string, number>>> = {
  '0+4': 26.9,
  '0+7': 45.7,
  '4+3': 18.8,
  '4+4': 21.1,
  '4+6': 33.5,
  '7+3': 14.7,
  '8+7': 22.7,
  '10+5': 12.6,
};

function neededMoves(stage: Stage): number {
  const { kind, start, finished, wanted, from, to } = stage;
  // Sorting also prepares the halves, so nothing says how short it should be.
  if (kind === 'sort') return to - from;
  const is4x4 = start.width === 4 && start.height === 4;
  const usual = is4x4 ? MEAN_SHORTEST[`${finished.length}+${wanted.length}`] : undefined;
  return usual ?? methodWayOf(start, stage).length;
}

export function* timedStagesOf(won: GameRecord): Search<TimedStage[]> {
  const game = yield* layOut(parseBoard(won.start)!, timedMoves(won));
  const { pausesMs } = paceOf(game);
  const timed: TimedStage[] = [];
  for (const stage of stagesOf(game)) {
    const { kind, first, last, top, left, from, to } = stage;
    timed.push({
      name: { kind, first, last, top, left },
      moves: to - from,
      extra: to - from - neededMoves(stage),
      timeMs: game.timesMs[to] - game.timesMs[from],
      stoppedMs: sum(pausesMs.slice(from, to)),
    });
    yield { activity: 'search' };
  }
  return timed;
}
