// A time is moves divided by pace. The Target is the next time to work towards, with the moves and the pace that it
// needs. The one of the two that is further off is the advice, and the stages of the latest solves say where.
import type { SizeKey } from '../../puzzle/board.ts';
import { bestRunOf } from '../../records/averages.ts';
import { mean, sum } from '../../sums.ts';
import { stageKey, type StageName } from '../review/index.ts';
import type { TimedStage } from './timed-stages.ts';

export interface Level {
  readonly timeMs: number;
  readonly moves: number;
}

interface Result extends Level {
  readonly id: string;
  readonly isDnf: boolean;
}

export interface Target {
  /** The table has the 4×4 alone. Another size, or a player beyond the table, has their own best average. */
  readonly source: 'table' | 'best';
  readonly wanted: Level;
  /** This is the average of the latest finished solves. */
  readonly now: Level;
  readonly averageOf: number;
  /** These are the ids of the solves whose stages the advice should go by. */
  readonly latest: readonly string[];
}

export interface TargetAdvice {
  /** `stops` and `slow` are the two ways to lack pace. */
  readonly cause: 'moves' | 'stops' | 'slow';
  /** It is undefined if none of the solves' games is at hand. */
  readonly stage: StageName | undefined;
}

/** These are median moves in the best averages of 12 on slidysim's leaderboard, as the Speedsliding Atlas publishes it. */
export const TARGET_LEVELS: readonly Level[] = [
  { timeMs: 35_000, moves: 149 },
  { timeMs: 25_000, moves: 149 },
  { timeMs: 20_000, moves: 125 },
  { timeMs: 15_000, moves: 122 },
  { timeMs: 10_000, moves: 108 },
  { timeMs: 7000, moves: 89 },
  { timeMs: 5000, moves: 84 },
  { timeMs: 3000, moves: 73 },
];

export const SOLVES_FOR_TARGET = 5;
const LONG_AVERAGE = 12;
/** The next Target is at most this share of the average. */
const NEXT_SHARE = 0.9;
/** Stops are named when those of one stage take this share of the whole time. */
const STOPS_SHARE = 0.02;

export function movesPerSecond({ moves, timeMs }: Level): number {
  return (1000 * moves) / Math.max(1, timeMs);
}

/** It leaves out the best and the worst, and rounds as the session's averages do. */
function averageLevel(solves: readonly Level[]): Level {
  const kept = solves.toSorted((a, b) => a.timeMs - b.timeMs).slice(1, -1);
  return {
    timeMs: 10 * Math.round(mean(kept.map(({ timeMs }) => Math.floor(timeMs / 10)))),
    moves: mean(kept.map(({ moves }) => moves)),
  };
}

/** The singles come oldest first. `chosenMs` is a time of the table, or 0 for the next one. */
export function targetOf(singles: readonly Result[], size: SizeKey, chosenMs: number): Target | undefined {
  const finished = singles.filter(({ isDnf }) => !isDnf);
  if (finished.length < SOLVES_FOR_TARGET) return undefined;
  const averageOf = finished.length < LONG_AVERAGE ? SOLVES_FOR_TARGET : LONG_AVERAGE;
  const now = averageLevel(finished.slice(-averageOf));
  const latest = finished.slice(-LONG_AVERAGE).map(({ id }) => id);
  const levels = size === '4x4' ? TARGET_LEVELS : [];
  const level =
    levels.find(({ timeMs }) => timeMs === chosenMs) ??
    levels.find(({ timeMs }) => timeMs <= NEXT_SHARE * now.timeMs);
  if (level) return { source: 'table', wanted: level, now, averageOf, latest };

  const times = finished.map(({ timeMs }) => Math.floor(timeMs / 10));
  const from = bestRunOf(times, averageOf);
  const wanted = averageLevel(finished.slice(from, from + averageOf));
  return { source: 'best', wanted, now, averageOf, latest };
}

export function isReached({ now, wanted }: Target): boolean {
  return now.timeMs <= wanted.timeMs;
}

/** This gives the stage with the highest total of some measure. */
function highest(
  stages: readonly TimedStage[],
  measure: (stage: TimedStage) => number,
): { stage: StageName | undefined; total: number } {
  const alike = Map.groupBy(stages, ({ name }) => stageKey(name));
  const totals = [...alike.values()].map((each) => ({ stage: each[0].name, total: sum(each.map(measure)) }));
  return totals.toSorted((a, b) => b.total - a.total).at(0) ?? { stage: undefined, total: 0 };
}

/** `stages` are all those of the Target's latest solves. */
export function adviceOn(target: Target, stages: readonly TimedStage[]): TargetAdvice {
  const { now, wanted } = target;
  const longest = highest(stages, ({ extra }) => extra);
  const stopping = highest(stages, ({ stoppedMs }) => stoppedMs);
  // At one's own best there is no gap to go by, so the greater waste of time decides.
  const isByMoves =
    target.source === 'best' && isReached(target)
      ? (1000 * longest.total) / movesPerSecond(now) > stopping.total
      : now.moves / wanted.moves > movesPerSecond(wanted) / movesPerSecond(now);
  if (isByMoves) return { cause: 'moves', stage: longest.stage };
  const allMs = sum(stages.map(({ timeMs }) => timeMs));
  if (stopping.total > STOPS_SHARE * allMs) return { cause: 'stops', stage: stopping.stage };
  const slowest = highest(stages, ({ moves, timeMs }) => timeMs - (1000 * moves) / movesPerSecond(wanted));
  return { cause: 'slow', stage: slowest.stage };
}
