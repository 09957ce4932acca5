// The course teaches the method in chapters, each a ladder of small exercises.
export { drawDrill } from './case-kind.ts';
export {
  type Chapter,
  CHAPTERS,
  chapterStars,
  type CourseProgress,
  firstOpenChapter,
  generateDrill,
  isPassed,
  isTrainerDrill,
  type MethodChapter,
  starsKey,
  SUCCESSES_TO_PASS,
  TRAINER_CASES,
  TRAINER_DRILLS,
  type TrainerDrill,
  WHOLE_4X4,
} from './course.ts';
export {
  type Exercise,
  exerciseOf,
  firstOpenRung,
  isRungDone,
  type RungName,
  rungsOf,
  timesDone,
} from './ladder.ts';
