import * as v from 'valibot';
import { lineStagesOf } from '../coach/review/index.ts';
import { layOut } from '../solver/played/played-game.ts';
import { timedMoves, toRecord } from '../puzzle/game-record.ts';
import type { Game } from '../puzzle/game.ts';
import { type Average, type AverageOf, timeAveragesOf } from '../records/averages.ts';
import { countSchema, gameRecordSchema, idSchema, sizeKeySchema } from '../records/schemas.ts';
import type { Settings } from '../settings.ts';
import { finish } from '../solver/search.ts';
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
  readonly best: Average;
  readonly mean: Average;
  /** `isNewBest`: the latest solve made it the best. */
  readonly averages: readonly (AverageOf & { readonly isNewBest: boolean })[];
}

/** When the current session of a discipline began; 0 if it has none yet. */
export function sessionBeganOf(
  { speedSessions, speedSession }: Settings,
  { event, size }: Discipline,
): number {
  return speedSessions[`${event} ${size}`] ?? speedSession;
}

/** The change that makes a session the current one of its discipline. */
export function withSession(
  { speedSessions }: Settings,
  { event, size }: Discipline,
  began: number,
): Partial<Settings> {
  return { speedSessions: { ...speedSessions, [`${event} ${size}`]: began } };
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

/** Of solves that come oldest first. */
export function figuresOf(solves: readonly Solve[]): SessionFigures {
  const results = Float64Array.from(solves, ({ isDnf, timeMs }) => (isDnf ? Infinity : timeMs));
  const { mean, averages } = timeAveragesOf(results);
  const before = timeAveragesOf(results.subarray(0, -1)).averages;
  return {
    best: bestOf(solves),
    mean,
    averages: averages.map((average, index) => ({
      ...average,
      isNewBest: typeof average.best === 'number' && average.best !== before[index].best,
    })),
  };
}

export function splitsOf(won: Game): number[] {
  return lineStagesOf(finish(layOut(won.start, timedMoves(toRecord(won))))).map(({ timeMs }) => timeMs);
}
