import { cellDistance, gapCell } from '../../puzzle/board.ts';
import type { Search } from '../search.ts';
import type { PlayedGame } from './played-game.ts';
import type { Span } from './shortcut.ts';

/** A longer span takes too long to search. Only a return to the same board may be longer. */
const LONGEST_SPAN = 40;

/** Every way between two positions has the same parity, so moves are lost in twos. */
export const LEAST_LOSS = 2;

const POSITIONS_PER_SLICE = 500;

/** A candidate is a span that may hide a shortcut. */
export interface Candidate extends Span {
  /** This is its length less the Manhattan distance between its ends: no shortcut saves more. */
  readonly mostLost: number;
}

/** The most that a span can have lost is at `from * LONGEST_SPAN + length - 1`. */
export function* lossBounds({ boards }: PlayedGame): Search<Uint8Array> {
  const gaps = boards.map(gapCell);
  const bounds = new Uint8Array(boards.length * LONGEST_SPAN);
  for (const [from, start] of boards.entries()) {
    let mostLost = 0;
    for (let to = from + 1; to < boards.length && to - from <= LONGEST_SPAN; to++) {
      const left = gaps[to];
      const entered = gaps[to - 1];
      const origin = start.tiles.indexOf(boards[to].tiles[entered]);
      if (cellDistance(start, origin, entered) < cellDistance(start, origin, left)) mostLost += LEAST_LOSS;
      bounds[from * LONGEST_SPAN + to - from - 1] = mostLost;
    }
    if (from % POSITIONS_PER_SLICE === 0) yield { activity: 'search' };
  }
  return bounds;
}

/** The candidates lie inside `spans`. Those that may have lost most come first, and among them the shortest. */
export function* candidatesOf(bounds: Uint8Array, spans: readonly Span[]): Generator<Candidate, void, void> {
  for (let mostLost = LONGEST_SPAN; mostLost > 0; mostLost -= LEAST_LOSS) {
    for (let length = mostLost; length <= LONGEST_SPAN; length++) {
      for (const span of spans) {
        for (let from = span.from; from + length <= span.to; from++) {
          if (bounds[from * LONGEST_SPAN + length - 1] !== mostLost) continue;
          yield { from, to: from + length, mostLost };
        }
      }
    }
  }
}
