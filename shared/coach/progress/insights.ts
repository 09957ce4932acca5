// Sums up many games. Each study is reduced to a small stored insight. A step of the method that often takes
// too long is a habit, and leads to its chapter. Without a habit, the costliest stage leads to the trainer.
import * as v from 'valibot';
import { countSchema } from '../../records/schemas.ts';
import type { MethodChapter, RungName } from '../course/index.ts';
import {
  costliestFirst,
  lengthOf,
  type MeasuredStage,
  STAGE_KINDS,
  type StageName,
  type Study,
  STYLES,
} from '../review/index.ts';
import { STEP_KINDS, type StepKind } from '../method/index.ts';
import { mean, sum } from '../../sums.ts';
import { playedCaseSchema, playedCasesOf } from '../trainer/index.ts';

const counts = <Key extends string>(...keys: Key[]): Record<Key, typeof countSchema> =>
  Object.fromEntries(keys.map((key) => [key, countSchema])) as Record<Key, typeof countSchema>;

/** What is stored of a game's study, for the trends over many. One that does not fit is worked out again. */
export const insightSchema = v.object({
  way: v.picklist(STYLES),
  stages: v.array(
    v.object({
      kind: v.picklist(STAGE_KINDS),
      ...counts('first', 'last', 'top', 'left', 'spare', 'pausedMs', 'costMs'),
    }),
  ),
  /** The method's moves for each kind of step, and how many more the player took. */
  steps: v.array(v.object({ kind: v.picklist(STEP_KINDS), ...counts('method', 'over') })),
  hasTrap: v.boolean(),
  hasBreak: v.boolean(),
  cases: v.array(playedCaseSchema),
});
export type Insight = v.InferOutput<typeof insightSchema>;

export const INSIGHT_GAMES = { fewest: 5, recent: 20, most: 100 } as const;

/** A step is well over the method by this many moves, and by this share. */
const OVER_BY_MOVES = 2;
const OVER_BY_SHARE = 0.2;
/** What happens in this share of the games is a habit. Some deals leave no chance for it. */
const USUAL_SHARE = 0.4;
/** A smaller change is chance. */
const NOTABLE_CHANGE = 0.25;

/** The means of the older half of some games, and of the newer. */
export interface Trend {
  readonly before: number;
  readonly now: number;
  readonly change: 'better' | 'same' | 'worse';
}

/** Means for a game. */
export interface StageMean extends StageName, Pick<MeasuredStage, 'pausedMs' | 'costMs'> {
  readonly spare: number;
  /** Of the cost. */
  readonly trend: Trend;
}

/** A step that takes well more than the method in many of the games. */
export interface Habit {
  readonly step: StepKind;
  readonly isTrap: boolean;
  /** The mean of the moves over the method. */
  readonly over: number;
  readonly trend: Trend;
  readonly chapter: MethodChapter;
  readonly rung: RungName;
}

export interface Insights {
  readonly way: Insight['way'];
  /** The games that were played in that way, the commonest, which are those in `stages`. */
  readonly staged: number;
  /** Costliest first. */
  readonly stages: readonly StageMean[];
  /** It comes before the costliest stage: the method is learnt first. */
  readonly habit: Habit | undefined;
}

/** Moves that a step spends on the steps after it are not lost, and no step loses more than its stage. */
function stepsOver({ steps, extra }: MeasuredStage): Insight['steps'] {
  const over = steps.map((step) => lengthOf(step) - step.method);
  return steps.map(({ kind, method }, index) => {
    const fromHere = sum(over.slice(index));
    return { kind, method, over: Math.max(0, Math.min(over[index], fromHere, extra)) };
  });
}

export function insightOf({ style, stages, hasTrap, hasBreak }: Study): Insight {
  const steps = stages.flatMap(stepsOver);
  const ofKind = (kind: StepKind): Insight['steps'][number] => {
    const alike = steps.filter((step) => step.kind === kind);
    return { kind, method: sum(alike.map(({ method }) => method)), over: sum(alike.map(({ over }) => over)) };
  };
  // Parsing drops the other fields of the stages. `way` and `spare` are the stored names.
  return v.parse(insightSchema, {
    way: style,
    stages: stages.map((stage) => ({ ...stage, spare: stage.extra })),
    steps: STEP_KINDS.map(ofKind),
    hasTrap,
    hasBreak,
    cases: playedCasesOf(stages),
  });
}

/** Of games that come newest first, by a measure that is better when lower. */
function trendOf(games: readonly Insight[], of: (game: Insight) => number): Trend {
  const half = Math.max(1, games.length >> 1);
  const before = mean(games.slice(-half).map(of));
  const now = mean(games.slice(0, half).map(of));
  const isNotable = Math.abs(now - before) > NOTABLE_CHANGE * Math.max(before, now);
  return { before, now, change: !isNotable ? 'same' : now < before ? 'better' : 'worse' };
}

function habitOf(games: readonly Insight[]): Habit | undefined {
  const isUsual = (test: (game: Insight) => boolean): boolean =>
    games.filter(test).length >= USUAL_SHARE * games.length;
  const practice: Record<StepKind, [MethodChapter, RungName]> = {
    tile: ['oneTile', isUsual(({ hasBreak }) => hasBreak) ? 'spareFinished' : 'zigzag'],
    'row-pair': ['rowEnd', isUsual(({ hasTrap }) => hasTrap) ? 'park' : 'lineUp'],
    'column-pair': ['columns', 'park'],
    'last-three': ['lastThree', 'whichWay'],
  };
  const habits = STEP_KINDS.flatMap((step, index): Habit[] => {
    const overOf = ({ steps }: Insight): number => steps[index].over;
    const isWellOver = (game: Insight): boolean =>
      overOf(game) >= Math.max(OVER_BY_MOVES, OVER_BY_SHARE * game.steps[index].method);
    if (!isUsual(isWellOver)) return [];
    const [chapter, rung] = practice[step];
    const isTrap = step === 'row-pair' && rung === 'park';
    return [{ step, isTrap, over: mean(games.map(overOf)), trend: trendOf(games, overOf), chapter, rung }];
  });
  return habits.toSorted((a, b) => b.over - a.over).at(0);
}

const keyOf = ({ kind, first, last }: StageName): string => `${kind} ${first} ${last}`;

/** A stage that few games have costs little a game, and so ranks low. */
function stageMeans(games: readonly Insight[]): StageMean[] {
  const names = new Map(games.flatMap(({ stages }) => stages.map((stage) => [keyOf(stage), stage])));
  return [...names].map(([key, name]) => {
    const of =
      (field: 'spare' | 'pausedMs' | 'costMs') =>
      ({ stages }: Insight): number =>
        stages.find((stage) => keyOf(stage) === key)?.[field] ?? 0;
    const [spare, pausedMs, costMs] = [of('spare'), of('pausedMs'), of('costMs')].map((each) =>
      mean(games.map(each)),
    );
    return { ...name, spare, pausedMs, costMs, trend: trendOf(games, of('costMs')) };
  });
}

/** Of at least one game, newest first. */
export function insightsOf(games: readonly Insight[]): Insights {
  const [alike] = STYLES.map((way) => games.filter((game) => game.way === way)).sort(
    (a, b) => b.length - a.length,
  );
  return {
    way: alike[0].way,
    staged: alike.length,
    stages: costliestFirst(stageMeans(alike)),
    habit: habitOf(games),
  };
}
