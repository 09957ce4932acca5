import type { Challenge, CodeFault } from '../challenge/challenge.ts';
import type { Board, Direction, Size } from '../puzzle/board.ts';
import type { Result } from '../result.ts';

/** Moves that solve a board, made elsewhere. */
export interface Solve {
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
  /** The board's number in a list, with its time if it has one: `1. 9.87`. */
  readonly label?: string;
  readonly solve?: Solve;
  /** Why the solution beside a playable board is no solve. */
  readonly flaw?: TextFault;
}

export type Verdict = Result<Reading, TextFault>;

/** Rows, columns and moves count from 1. Tile 0 is the gap. */
export type TextFault =
  | CodeFault
  | { kind: 'empty' }
  | { kind: 'too-long'; limit: number }
  | { kind: 'no-board' }
  | { kind: 'seed'; seed: string }
  | { kind: 'bad-size'; width: number; height: number }
  | { kind: 'wrong-count'; size: Size; found: number; missing?: number }
  | { kind: 'no-shape'; found: number }
  | { kind: 'ragged-row'; row: number; found: number; expected: number }
  | { kind: 'not-a-tile'; text: string; row: number; column: number }
  | { kind: 'tile-out-of-range'; tile: number; highest: number; missing: number; row: number; column: number }
  | { kind: 'doubled-tile'; tile: number; missing: number; row: number; column: number }
  /** `offer` is the board of the same moves, read as the way the gap goes. */
  | {
      kind: 'illegal-move';
      position: number;
      move: string;
      direction: Direction;
      size: Size;
      inSolution?: boolean;
      offer?: Board;
    }
  | { kind: 'not-a-move'; position: number; text: string }
  | { kind: 'huge-repeat'; position: number; limit: number }
  | { kind: 'stuck-solution'; position: number; move: string }
  | { kind: 'short-solution'; moves: number }
  | { kind: 'damaged-link' | 'relay-link' | 'empty-link' | 'several-links' }
  | { kind: 'huge-link'; limit: number }
  | { kind: 'solved'; board: Board }
  /** `offer` is the same puzzle for our goal, when the board fits a goal with the gap first. */
  | { kind: 'unsolvable'; board: Board; swap: readonly [number, number]; mended: Board; offer?: Board }
  /** A candidate has every tile once but may be unsolvable: `checkBoard` tells. Of `moves`, the first is the default. */
  | { kind: 'ambiguous'; about: 'shape' | 'several' | 'moves'; candidates: readonly Reading[] };
