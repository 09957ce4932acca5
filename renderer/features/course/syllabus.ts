import type { Stars } from '../../../shared/coach/method/index.ts';
import type { Board } from '../../../shared/puzzle/board.ts';
import type { BoardMarks } from '../../ui/board/board-look.ts';

export interface WayOn {
  readonly label: string;
  readonly go: () => void;
}

/** What is said under the board. A sentence may hold tiles, as `[4]`. */
export interface Note {
  readonly headline: string;
  readonly line?: string;
}

/** What is said and offered once a drill's tiles are home. */
export interface DrillResult extends Note {
  readonly stars?: Stars;
  readonly isTriumph?: boolean;
  /** An earlier position of the attempt, which is shown in place of the finished board. */
  readonly lookBack?: { readonly board: Board; readonly moves: number; readonly marks: BoardMarks };
  /** The main button. Without it, Restart leads. */
  readonly next?: WayOn;
  readonly also?: WayOn;
}

/** Sets the drills of a sitting, one after another, and says what is to be said about each. */
export interface Syllabus {
  title(): string;
  /** The moves that earn the third star. */
  goal(): number;
  /** Where it gives something, that stands in the Goal's place. */
  counter?(): unknown;
  marks(): BoardMarks;
  /** Over the note, and over a result. */
  header?(): unknown;
  note(): Note;
  hint(): void | Promise<void>;
  /** Deals another drill, at any time. */
  skip?(): void;
  /** Plays the whole way. */
  showMe(): void;
  /** Called once for each attempt that brings its tiles home. */
  conclude(): DrillResult;
  /** Called when the player leaves the screen. */
  close?(): void;
}
