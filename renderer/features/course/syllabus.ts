import type { CourseStage } from '../../../shared/coach/course.ts';
import type { Stars } from '../../../shared/coach/stars.ts';

/** What the note beside a drill says once the goal is met. */
export interface DrillResult {
  readonly headline: string;
  readonly lines: readonly string[];
  readonly stars?: Stars;
  readonly isTriumph?: boolean;
  readonly next: { readonly label: string; readonly go: () => void };
}

/** Sets the drills of a sitting, one after another, and says what is to be said about each. */
export interface Syllabus {
  title(): string;
  /** The button that leaves the drills. */
  backLabel(): string;
  /** `watch` marks the move too, and steps through it. */
  stage(): CourseStage;
  /** The moves to match or beat, once they are known. */
  aim(): { label: string; moves: number | undefined };
  readonly shows: 'method' | 'shortest';
  /** Above the goal, and under it. */
  header(): unknown;
  guidance(): unknown;
  /** Called once for each attempt that meets its goal. */
  conclude(): DrillResult;
}
