import * as v from 'valibot';
import { lineStagesOf } from '../coach/review/index.ts';
import { layOut } from '../solver/played/played-game.ts';
import { timedMoves, toRecord } from '../puzzle/game-record.ts';
import type { Game } from '../puzzle/game.ts';
import { type AverageOf, timeAveragesOf } from '../records/averages.ts';
import { countSchema, gameRecordSchema, idSchema, sizeKeySchema } from '../records/schemas.ts';
import type { Settings } from '../settings.ts';
import { finish } from '../solver/search.ts';
import { sum } from '../sums.ts';
import { SPEED_EVENTS } from './events.ts';

const { start, log } = gameRecordSchema.entries;

export const disciplineSchema = v.object({ event: v.picklist(SPEED_EVENTS), size: sizeKeySchema });

export const solveSchema = v.object({
  ...disciplineSchema.entries,
  id: idSchema,
  /** When its session began, which also names the session. */
  session: countSchema,
  timeMs: countSchema,
  moves: countSchema,
  isDnf: v.boolean(),
  /** A solved board has the id of its stored `game`, and one that was left has its `log`. */
  boards: v.array(v.object({ start, game: v.optional(idSchema), log: v.optional(log) })),
  /** In milliseconds: for each line as it was played, or for each board of a run. */
  splits: v.array(countSchema),
});

/** What has its own bests and averages. */
export type Discipline = v.InferOutput<typeof disciplineSchema>;
/** One attempt at an event, finished or not. */
export type Solve = v.InferOutput<typeof solveSchema>;

export interface SessionFigures {
  readonly best: number | null;
  readonly mean: number | null;
  /** The mean is of so many finished solves, which took `totalMs` when each is cut to hundredths. */
  readonly finished: number;
  readonly totalMs: number;
  /** `isNewBest`: the latest solve made it the best. */
  readonly averages: readonly (AverageOf & { readonly isNewBest: boolean })[];
}

/** After so long without a solve, a new session begins. */
const LONGEST_BREAK_MS = 4 * 60 * 60 * 1000;

const keyOf = ({ event, size }: Discipline): string => `${event} ${size}`;

/** Gives when the current session of a discipline began, or 0 if it has none or that one has lapsed. */
export function sessionBeganOf(settings: Settings, discipline: Discipline, now: number): number {
  const began = settings.speedSessions[keyOf(discipline)] ?? settings.speedSession;
  const usedAt = settings.speedSessionsUsed[keyOf(discipline)] ?? began;
  return now - usedAt > LONGEST_BREAK_MS ? 0 : began;
}

/** Gives the change that makes a session the current one of its discipline, and notes that it is in use. */
export function withSession(
  { speedSessions, speedSessionsUsed }: Settings,
  discipline: Discipline,
  began: number,
  now: number,
): Partial<Settings> {
  return {
    speedSessions: { ...speedSessions, [keyOf(discipline)]: began },
    speedSessionsUsed: { ...speedSessionsUsed, [keyOf(discipline)]: now },
  };
}

/** Gives the ids under which a solve's boards are in the history. A first board that was given up has the solve's own. */
export function gamesOfSolve({ id, boards }: Solve): string[] {
  return [...new Set([id, ...boards.flatMap(({ game }) => game ?? [])])];
}

export function bestOf(solves: readonly Solve[]): number | null {
  const best = solves.reduce(
    (least, { isDnf, timeMs }) => (isDnf ? least : Math.min(least, timeMs)),
    Infinity,
  );
  return best === Infinity ? null : best;
}

const resultsOf = (solves: readonly Solve[]): Float64Array =>
  new Float64Array(solves.map(({ isDnf, timeMs }) => (isDnf ? Infinity : timeMs)));

const cutMs = ({ timeMs }: Solve): number => timeMs - (timeMs % 10);

/** The solves come oldest first. */
export function figuresOf(solves: readonly Solve[]): SessionFigures {
  const earlier = solves.slice(0, -1);
  const finished = earlier.filter(({ isDnf }) => !isDnf);
  const { mean, averages } = timeAveragesOf(resultsOf(earlier));
  const before = {
    best: bestOf(earlier),
    mean,
    finished: finished.length,
    totalMs: sum(finished.map(cutMs)),
    averages: averages.map((average) => ({ ...average, isNewBest: false })),
  };
  return solves.length > 0 ? figuresAfter(before, solves) : before;
}

/** Adds the last of the solves to the figures of those before it, in the same time for a session of any length. */
export function figuresAfter(before: SessionFigures, solves: readonly Solve[]): SessionFigures {
  const longest = before.averages.at(-1)!.length;
  const averages = timeAveragesOf(resultsOf(solves.slice(-longest))).averages.map(
    ({ length, current }, index) => {
      const { best } = before.averages[index];
      const isNewBest = typeof current === 'number' && (typeof best !== 'number' || current < best);
      return { length, current, best: isNewBest ? current : (best ?? current), isNewBest };
    },
  );
  const last = solves.at(-1)!;
  if (last.isDnf) return { ...before, averages };
  const finished = before.finished + 1;
  const totalMs = before.totalMs + cutMs(last);
  const best = Math.min(before.best ?? Infinity, last.timeMs);
  return { best, mean: 10 * Math.round(totalMs / finished / 10), finished, totalMs, averages };
}

export function splitsOf(won: Game): number[] {
  return lineStagesOf(finish(layOut(won.start, timedMoves(toRecord(won))))).map(({ timeMs }) => timeMs);
}
