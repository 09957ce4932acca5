import type { Board, Direction } from '../../puzzle/board.ts';
import type { Search } from '../search.ts';
import { Beam } from './beam.ts';
import { moveEffects } from './move-effects.ts';
import type { Scoring } from './scoring.ts';

const BOARDS_PER_PAUSE = 16_384;

export interface BeamLimits {
  readonly width: number;
  readonly depth: number;
  /** Once the goal tiles are nearer to home than this in total, the rest is easy and the beam narrows. */
  readonly narrowBelow: number;
}

export interface Tally {
  /** Nodes generated. */
  nodes: number;
}

/** Goes deeper move by move, keeping only the boards that score best. Undefined when it misses the goal. */
export function* beamSearch(
  board: Board,
  scoring: Scoring,
  limits: BeamLimits,
  tally: Tally,
): Search<Direction[] | undefined> {
  const beam = new Beam(board, scoring, yield* moveEffects(board, scoring), limits.width);
  while (beam.winner < 0) {
    if (beam.count === 0 || beam.depth >= limits.depth) return undefined;
    for (let start = 0; start < beam.count; start += BOARDS_PER_PAUSE) {
      beam.propose(start, Math.min(start + BOARDS_PER_PAUSE, beam.count));
      yield { activity: 'search' };
    }
    tally.nodes += beam.candidates.count;
    beam.candidates.sort();

    const share = beam.away >= limits.narrowBelow ? 1 : Math.max(beam.away / limits.narrowBelow, 0.25) ** 2;
    const width = Math.ceil(limits.width * share);
    const count = beam.candidates.select(width);
    for (let start = 0; start < count; start += BOARDS_PER_PAUSE) {
      yield { activity: 'search' };
      beam.adopt(start, Math.min(start + BOARDS_PER_PAUSE, count));
    }
    beam.advance(count);
  }
  return beam.winningMoves();
}
