import * as v from 'valibot';
import { phasesOf } from '../coach/phases.ts';
import { layOut } from '../coach/played-game.ts';
import { timedMoves, toRecord } from '../puzzle/game-record.ts';
import type { Game } from '../puzzle/game.ts';
import {
  type Average,
  AVERAGE_LENGTHS,
  meanTime,
  type RollingAverage,
  rollingTime,
} from '../records/averages.ts';
import { countSchema, gameRecordSchema, idSchema, sizeKeySchema } from '../records/schemas.ts';
import { finish } from '../solver/search.ts';
import { SPEED_EVENTS } from './events.ts';

export const disciplineSchema = v.object({ event: v.picklist(SPEED_EVENTS), size: sizeKeySchema });

export const solveSchema = v.object({
  ...disciplineSchema.entries,
  id: idSchema,
  /** When its session began, which also names the session. */
  session: countSchema,
  timeMs: countSchema,
  moves: countSchema,
  isDnf: v.boolean(),
  /** `game` is the id of the stored game, for a board that was solved. */
  boards: v.array(v.object({ start: gameRecordSchema.entries.start, game: v.optional(idSchema) })),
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
  readonly averages: readonly (RollingAverage & { readonly length: number; readonly isNewBest: boolean })[];
}

/** Of solves that come oldest first. */
export function figuresOf(solves: readonly Solve[]): SessionFigures {
  const results = solves.map(({ isDnf, timeMs }) => (isDnf ? Infinity : timeMs));
  const finished = results.filter(Number.isFinite);
  return {
    best: finished.length > 0 ? finished.reduce((a, b) => Math.min(a, b)) : null,
    mean: meanTime(finished),
    averages: AVERAGE_LENGTHS.map((length) => {
      const { current, best } = rollingTime(results, length);
      const isNewBest = typeof best === 'number' && best !== rollingTime(results.slice(0, -1), length).best;
      return { length, current, best, isNewBest };
    }),
  };
}

export function splitsOf(won: Game): number[] {
  return phasesOf(finish(layOut(won.start, timedMoves(toRecord(won))))).map(({ timeMs }) => timeMs);
}
