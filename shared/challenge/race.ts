import { type Board, slide } from '../puzzle/board.ts';
import type { TimedMove } from '../puzzle/game-record.ts';
import type { Challenge } from './challenge.ts';

export interface GhostPlace {
  readonly board: Board;
  /** How many of its moves the ghost has made. */
  readonly made: number;
}

export type Winner = 'you' | 'sender' | 'tie';
type Outcome = Pick<Challenge, 'moves' | 'timeMs'>;

/** Where a ghost stands at `clockMs`, going on from an earlier place. */
export function advanceGhost(ghost: readonly TimedMove[], from: GhostPlace, clockMs: number): GhostPlace {
  let { board, made } = from;
  // A code is accepted only if its ghost's moves are legal.
  while (made < ghost.length && ghost[made].atMs <= clockMs) board = slide(board, ghost[made++].direction)!;
  return { board, made };
}

function lesser(yours: number, senders: number): Winner {
  if (yours === senders) return 'tie';
  return yours < senders ? 'you' : 'sender';
}

/** Times count in hundredths, as they are shown, so that two that look the same are a tie. */
export function winners(yours: Outcome, senders: Outcome): { moves: Winner; time: Winner } {
  return {
    moves: lesser(yours.moves, senders.moves),
    time: lesser(Math.floor(yours.timeMs / 10), Math.floor(senders.timeMs / 10)),
  };
}
