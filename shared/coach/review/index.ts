// The review studies one won game: its stages, its findings, and what to practise.
export { type Finding, lengthOf } from './findings.ts';
export type { Lesson } from './lesson.ts';
export { lineStagesOf } from './line-stages.ts';
export { costliestFirst, type MeasuredStage } from './measured-stages.ts';
export { paceOf } from './pace.ts';
export { methodWayOf } from './played-steps.ts';
export { type Stage, STAGE_KINDS, stageKey, type StageName, stagesOf, STYLES, tilesOf } from './stages.ts';
export type { Success } from './success.ts';
export { estimateChart, type Study, studyGame } from './study.ts';
