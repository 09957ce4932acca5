// The trainer drills the stages of the 4×4 for the fewest moves, and brings missed cases back.
export { EXAMPLES } from './examples.ts';
export {
  type CaseHistory,
  type CaseTry,
  caseTrySchema,
  depthOf,
  drillFor,
  dueCase,
  extraOfUnfinished,
  historyOf,
  meanExtra,
  type PlayedCases,
  playedCaseSchema,
  playedCasesOf,
  waitingCases,
} from './training-log.ts';
export { Training } from './training.ts';
