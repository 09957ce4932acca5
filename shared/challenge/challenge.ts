import type { Board } from '../puzzle/board.ts';
import { type GameRecord, replay, type TimedMove, timedMoves } from '../puzzle/game-record.ts';
import { nameOrNone } from '../records/name.ts';

/** A longer game travels without its ghost. */
export const MAX_GHOST_MOVES = 10_000;
/** It keeps a code without a ghost well inside a mail link. */
export const MAX_NAME_CODE_POINTS = 64;

/** A board and the result to beat on it. */
export interface Challenge {
  readonly board: Board;
  readonly moves: number;
  readonly timeMs: number;
  /** Whether the sender had help from the coach. */
  readonly helped: boolean;
  /** Empty when the sender gave none. */
  readonly name: string;
  /** The sender's moves, to race against. They solve the board, the first at 0 and the last at `timeMs`. */
  readonly ghost?: readonly TimedMove[];
}

export type CodeFault = { kind: 'damaged-code' } | { kind: 'newer-code' };

/** A name by the rules of the top 10, cut between visible characters to fit a code. */
export function senderName(name: string): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(nameOrNone(name))) {
    if (Array.from(kept + segment).length > MAX_NAME_CODE_POINTS) break;
    kept += segment;
  }
  return kept.trimEnd();
}

/** Undefined unless the record is a win. */
export function challengeOf(record: GameRecord, name: string): Challenge | undefined {
  const game = replay(record);
  if (!game?.won) return undefined;
  const { start: board, moves, timeMs, helped } = game;
  const challenge = { board, moves, timeMs, helped, name: senderName(name) };
  return moves > MAX_GHOST_MOVES ? challenge : { ...challenge, ghost: timedMoves(record) };
}

export function withoutGhost({ board, moves, timeMs, helped, name }: Challenge): Challenge {
  return { board, moves, timeMs, helped, name };
}
