// The method is the human way to solve that the coach teaches. Drills and stars are measured against it.
export {
  blankTiles,
  type Drill,
  isMet,
  methodWay,
  shortestWay,
  slipOf,
  suitsMethod,
  wholeBoardDrill,
} from './drill.ts';
export { lessonStep, type LessonStep, turnOf } from './lesson.ts';
export { methodLength, rateWin, type Stars, starsFor } from './stars.ts';
export { methodSteps, STEP_KINDS, type StepKind } from './steps.ts';
export { tileRun } from './tile-run.ts';
