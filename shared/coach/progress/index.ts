// Progress sums up the reviews of many games.
export { type Advice, adviceOf, stageMeansOf, type TrainingEffect, trainingEffects } from './advice.ts';
export {
  type DatedSummary,
  STUDIED_GAMES,
  type StudySummary,
  studySummarySchema,
  summarise,
} from './study-summary.ts';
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
