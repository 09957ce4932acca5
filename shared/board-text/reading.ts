import type { Challenge, CodeFault } from '../challenge/challenge.ts';
import type { Board, Direction, Size } from '../puzzle/board.ts';
import type { Result } from '../result.ts';

/** Moves that solve a board, made elsewhere. */
export interface PastedSolve {
  readonly moves: readonly Direction[];
  /** How many more were written after the board was solved. */
  readonly leftOut: number;
  /** The clock at each move, from 0. */
  readonly timesMs?: readonly number[];
  /** The mean time of a move, where no more is known. */
  readonly moveMs?: number;
}

export interface Reading {
  readonly board: Board;
  readonly challenge?: Challenge;
  /** The board's number and time in a list, such as `1. 9.87`, or the first moves of its line. */
  readonly label?: string;
  readonly solve?: PastedSolve;
  /** Why the solution beside a playable board is no solve. */
  readonly flaw?: TextFault;
}

/** A part of a text that gives no board, named as a reading is. */
export type BadEntry = { readonly label: string; readonly fault: TextFault };

export interface Question {
  readonly kind: 'ambiguous';
  readonly about: 'shape' | 'several' | 'moves' | 'lines';
  /** Each has every tile once, but may be unsolvable. */
  readonly candidates: readonly Reading[];
  /** The candidate that Enter and `--board` take, if there is one. */
  readonly preselected?: Reading;
  /** The same candidates, if their scrambles are meant for the smaller square that they keep within. */
  readonly smaller?: readonly Reading[];
  readonly badEntries: readonly BadEntry[];
}

export type ReadResult = Result<Reading, TextFault>;

type Place = { row: number; column: number };
type BadMove = { position: number; move: string };

/** Rows, columns and moves count from 1. Tile 0 is the gap. */
export type TextFault =
  | CodeFault
  | Question
  | { kind: 'empty' | 'no-board' | 'damaged-export' | 'other-puzzle' }
  | { kind: 'damaged-link' | 'relay-link' | 'empty-link' | 'several-links' }
  | { kind: 'too-long' | 'too-many-lines' | 'huge-link'; limit: number }
  | { kind: 'bad-entries'; badEntries: readonly BadEntry[] }
  | { kind: 'seed'; seed: string }
  | { kind: 'bad-size'; width: number; height: number }
  | { kind: 'wrong-count'; size: Size; found: number }
  | { kind: 'missing-tile'; size: Size; missing: number }
  | { kind: 'no-shape'; found: number }
  | { kind: 'ragged-row'; row: number; found: number; expected: number }
  | ({ kind: 'not-a-tile'; text: string } & Place)
  | ({ kind: 'tile-out-of-range'; tile: number; highest: number; missing: number } & Place)
  | ({ kind: 'doubled-tile'; tile: number; missing: number } & Place)
  /** `offer` is the board of the same moves, read as the way the gap goes. */
  | ({ kind: 'illegal-move' | 'illegal-solution'; direction: Direction; size: Size; offer?: Board } & BadMove)
  | ({ kind: 'not-a-move' | 'stuck-solution' } & BadMove)
  | { kind: 'huge-repeat'; position: number; limit: number }
  | { kind: 'short-solution'; made: number }
  | { kind: 'solved'; board: Board }
  /** `offer` is the same puzzle for our goal, when the board fits a goal with the gap first. */
  | { kind: 'unsolvable'; board: Board; swap: readonly [number, number]; mended: Board; offer?: Board };
