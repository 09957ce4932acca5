import type { Board } from '../puzzle/board.ts';
import type { TimedMove } from '../puzzle/game-record.ts';

/** A board and the result to beat on it. */
export interface Challenge {
  readonly board: Board;
  readonly moves: number;
  readonly timeMs: number;
  /** Empty when the sender gave none. */
  readonly name: string;
  /** The sender's moves, to race against. They solve the board, the first at 0 and the last at `timeMs`. */
  readonly ghost?: readonly TimedMove[];
}

export type CodeFault = { kind: 'damaged-code' } | { kind: 'newer-code' };
