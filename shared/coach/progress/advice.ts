// This file chooses one thing to work on from a player's latest games, which come newest first. The method is learnt first, so a
// habit leads. Then come many stops, then a slow hand, and last the stage with the most extra moves.
import { type Trend, trendOf } from '../../records/trend.ts';
import { mean, sum } from '../../sums.ts';
import { type MethodChapter, type RungName, TRAINER_DRILLS, type TrainerDrill } from '../course/index.ts';
import { costliestFirst, stageKey, type StageName, STYLES } from '../review/index.ts';
import type { CaseTry, PlayedCases } from '../trainer/index.ts';
import { gamesSinceCure, type Habit, HABITS, hasHabit, practiceFor, stepOf } from './habits.ts';
import { STUDIED_GAMES, type StudySummary } from './study-summary.ts';

type Games = readonly StudySummary[];
type Measure = (game: StudySummary) => number;
type Figure = 'moves' | 'extra' | 'timeMs' | 'pausedMs' | 'costMs';

/** Stops are advised on once they take this share of the time. */
const STOPS_SHARE = 0.1;
/** This is about half of the pace that the slowest Target needs. */
const SLOW_MOVES_A_SECOND = 2;

/** The figures are means for a game. */
type StageMean = StageName & Readonly<Record<'extra' | 'pausedMs' | 'costMs', number>>;

/** `amount` is a game's extra moves, or its stops in that stage in milliseconds, or the moves a second of a slow hand. */
export type Advice = { readonly amount: number; readonly trend: Trend; readonly cured?: Habit } & (
  | {
      readonly cause: 'habit';
      readonly habit: Habit;
      readonly chapter: MethodChapter;
      readonly rung: RungName;
    }
  | { readonly cause: 'stops' | 'slow' | 'moves'; readonly stage: StageName }
);

export interface TrainingEffect {
  readonly drill: TrainerDrill;
  /** It compares the stage's extra moves before the first try and since, once each side has enough games. */
  readonly trend: Trend | undefined;
}

/** This measures one stage of a game, or without one the whole game. */
function measure(figure: Figure, only?: StageName): Measure {
  return ({ stages }) =>
    sum(stages.map((stage) => (!only || stageKey(stage) === stageKey(only) ? stage[figure] : 0)));
}

/** The newer half of the games is compared with the older. */
function measured(games: Games, of: Measure): Pick<Advice, 'amount' | 'trend'> {
  const results = games.map(of);
  const half = results.length >> 1;
  return { amount: mean(results), trend: trendOf(results.slice(half), results.slice(0, half)) };
}

function inCommonestStyle(games: Games): Games {
  const byStyle = STYLES.map((style) => games.filter((game) => game.style === style));
  return byStyle.sort((a, b) => b.length - a.length)[0];
}

/** The costliest stage is first. A stage that few games have costs little a game, and so ranks low. */
export function stageMeansOf(games: Games): {
  style: StudySummary['style'];
  count: number;
  stages: StageMean[];
} {
  const alike = inCommonestStyle(games);
  const names = new Map(alike.flatMap(({ stages }) => stages.map((stage) => [stageKey(stage), stage])));
  const stages = [...names.values()].map((name) => {
    const meanOf = (figure: Figure): number => mean(alike.map(measure(figure, name)));
    return { ...name, extra: meanOf('extra'), pausedMs: meanOf('pausedMs'), costMs: meanOf('costMs') };
  });
  return { style: alike[0].style, count: alike.length, stages: costliestFirst(stages) };
}

function habitAdvice(games: Games): Advice | undefined {
  const found = HABITS.filter((habit) => hasHabit(games, habit)).map((habit) => ({
    cause: 'habit' as const,
    habit,
    ...practiceFor(games, habit),
    ...measured(games, (game) => stepOf(habit, game).over),
  }));
  return found.filter(({ amount }) => amount >= 1).sort((a, b) => b.amount - a.amount)[0];
}

function stageAdvice(games: Games): Advice {
  const alike = inCommonestStyle(games);
  const { stages } = stageMeansOf(alike);
  const total = (figure: Figure): number => sum(games.map(measure(figure)));
  if (total('pausedMs') > STOPS_SHARE * total('timeMs')) {
    const [stage] = stages.toSorted((a, b) => b.pausedMs - a.pausedMs);
    return { cause: 'stops', stage, ...measured(alike, measure('pausedMs', stage)) };
  }
  const [stage] = stages.toSorted((a, b) => b.extra - a.extra);
  const pace = (1000 * total('moves')) / Math.max(1, total('timeMs'));
  if (pace >= SLOW_MOVES_A_SECOND && stage.extra >= 1)
    return { cause: 'moves', stage, ...measured(alike, measure('extra', stage)) };
  const { trend } = measured(games, (game) => measure('timeMs')(game) / measure('moves')(game));
  return { cause: 'slow', stage, amount: pace, trend };
}

/** There must be at least one game. */
export function adviceOf(games: Games): Advice {
  const cured = HABITS.find((habit) => gamesSinceCure(games, habit) > 0);
  // The stages of the games before a cure would point at the cured habit again.
  const current = cured ? games.slice(0, gamesSinceCure(games, cured)) : games;
  return { ...(habitAdvice(games) ?? stageAdvice(current)), cured };
}

/** This tells for each drill that has been tried whether its stage has got shorter in real games. */
export function trainingEffects(tries: readonly CaseTry[], games: readonly PlayedCases[]): TrainingEffect[] {
  return TRAINER_DRILLS.flatMap((drill) => {
    const began = tries.find((each) => each.drill === drill)?.at;
    if (began === undefined) return [];
    const extraMoves = (some: readonly PlayedCases[]): number[] =>
      some.flatMap(({ cases }) => cases.filter((played) => played.drill === drill).map(({ spare }) => spare));
    const before = extraMoves(games.filter(({ finishedAt }) => finishedAt <= began));
    const since = extraMoves(games.filter(({ finishedAt }) => finishedAt > began));
    const isEnough = Math.min(before.length, since.length) >= STUDIED_GAMES.fewest;
    return [{ drill, trend: isEnough ? trendOf(before, since) : undefined }];
  });
}
