import type { SizeKey } from '../puzzle/board.ts';

/** The two orders of a top 10: fewest moves, and fastest. */
export type Order = 'moves' | 'time';

/** The length of the solver's solution to a game's start board. */
export interface Par {
  readonly moves: number;
  readonly shortest: boolean;
}

/** One row of a top 10. A row from Super15 has no time, no date and no replay. */
export interface Score {
  /** The game's id. */
  readonly id: string;
  readonly size: SizeKey;
  /** Absent for a row from Super15, which has only its name. */
  readonly playerId?: string;
  /** Empty when the player has never given one. */
  readonly name: string;
  readonly moves: number;
  readonly timeMs: number | null;
  /** Milliseconds since 1970. */
  readonly finishedAt: number | null;
  readonly par?: Par;
}

/** A finished game's rank, from 1, in each order that it entered. Empty for practice and outside the top 10. */
export type Places = Partial<Record<Order, number>>;
