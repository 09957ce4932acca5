import type { Stars } from '../../../shared/coach/method/index.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';

export interface WayOn {
  readonly label: string;
  readonly go: () => void;
}

/** What is said and offered once a drill's goal is met. */
export interface DrillResult {
  readonly headline: string;
  readonly line?: string;
  readonly stars?: Stars;
  readonly isTriumph?: boolean;
  /** Without it, Again leads. */
  readonly next?: WayOn;
  readonly also?: WayOn;
}

/** Sets the drills of a sitting, one after another, and says what is to be said about each. */
export interface Syllabus {
  title(): string;
  /** The moves to match or beat, once they are known. */
  goal(): { label: string; moves: number | undefined };
  marks(): BoardMarks;
  /** Over the note, and over a result. */
  header?(): unknown;
  note(): unknown;
  /** A little more help each time. */
  hint?(): void;
  /** Deals another drill, at any time. */
  skip?(): void;
  /** Plays the whole way. */
  showMe(): void;
  /** Called once for each attempt that meets its goal. Undefined where it takes the drill up again. */
  conclude(): DrillResult | undefined;
}
