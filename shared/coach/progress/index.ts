// Progress sums up the reviews of many games.
export {
  type Habit,
  type Insight,
  INSIGHT_GAMES,
  insightOf,
  type Insights,
  insightSchema,
  insightsOf,
  type StageMean,
  type Trend,
} from './insights.ts';
export {
  adviceOn,
  isReached,
  type Level,
  movesPerSecond,
  SOLVES_FOR_TARGET,
  type Target,
  TARGET_LEVELS,
  type TargetAdvice,
  targetOf,
} from './target.ts';
export { type TimedStage, timedStagesOf } from './timed-stages.ts';
