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
