import { areHome, type Board, gapCell } from '../puzzle/board.ts';
import type { PlayedGame } from './played-game.ts';
import type { Span } from './shortcut.ts';
import type { Stage } from './stages.ts';

export const FINDING_KINDS = ['pause', 'circle', 'broken-line', 'lone-corner', 'long-way'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** A mistake, from the position after `from` moves to the one after `to`. */
export type Finding = Span & {
  /** In moves, or in the moves that its time would have been enough for. It only orders the findings. */
  readonly cost: number;
} & (
    | { kind: 'pause'; ms: number; /** The tile that was moved next. */ tile: number }
    | { kind: 'circle' }
    /** The line of this stage was home at `from`, left with the next move, and was home again at `to`. */
    | { kind: 'broken-line'; stage: number }
    /** At `from` the row was home but for this tile, and at `to` it was done. */
    | { kind: 'lone-corner'; stage: number; tile: number }
    | { kind: 'long-way'; stage: number }
  );

/** A pause is this many times the player's usual time for a move, and no shorter than this. */
const PAUSE_FACTOR = 5;
const SHORTEST_PAUSE_MS = 1500;
/** One move there and back is a slip of the finger. */
const SHORTEST_CIRCLE = 4;
/** A corner that goes in sooner than this was not trapped. */
const SHORTEST_ESCAPE = 6;
/** A long way is over the method by this many moves, and by this share. */
const LONG_BY_MOVES = 6;
const LONG_BY_SHARE = 0.25;

/** The median time between two moves. */
export function paceMs({ timesMs }: PlayedGame): number {
  const gaps = timesMs.slice(2).map((at, index) => at - timesMs[index + 1]);
  return Math.max(1, gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0);
}

export function pauses(game: PlayedGame): Finding[] {
  const { boards, timesMs } = game;
  const pace = paceMs(game);
  return game.moves.flatMap((_, from): Finding[] => {
    const ms = timesMs[from + 1] - timesMs[from];
    if (ms < Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * pace)) return [];
    return [
      {
        kind: 'pause',
        from,
        to: from + 1,
        cost: ms / pace,
        ms,
        tile: boards[from + 1].tiles[gapCell(boards[from])],
      },
    ];
  });
}

export function circles({ firstSeen }: PlayedGame): Finding[] {
  const lastSeen = new Map(firstSeen.map((board, position) => [board, position]));
  const found: Finding[] = [];
  for (let from = 0; from < firstSeen.length; from++) {
    const to = lastSeen.get(firstSeen[from])!;
    if (to - from >= SHORTEST_CIRCLE) found.push({ kind: 'circle', from, to, cost: to - from });
    from = to;
  }
  return found;
}

export function brokenLines({ boards }: PlayedGame, stages: readonly Stage[]): Finding[] {
  return stages.slice(0, -1).flatMap(({ goal, to: done }, stage) => {
    const found: Finding[] = [];
    for (let from = done; from < boards.length - 1; from++) {
      let to = from + 1;
      while (!areHome(boards[to], goal)) to++;
      // Half a move more than the circle that it may also be: this names the mistake better.
      if (to > from + 1) found.push({ kind: 'broken-line', from, to, cost: to - from + 0.5, stage });
      from = to - 1;
    }
    return found;
  });
}

export function loneCorners({ boards }: PlayedGame, stages: readonly Stage[]): Finding[] {
  return stages.slice(0, -1).flatMap(({ kind, goal, from: begun, to: done }, stage): Finding[] => {
    const isAlone = (board: Board): boolean => areHome(board, goal.slice(0, -1));
    // The player put the row's last but one home: it did not just lie there.
    const from = boards.findIndex(
      (board, at) => at > begun && at < done && isAlone(board) && !isAlone(boards[at - 1]),
    );
    // The row may be whole before its stage ends, while an earlier line is broken.
    const to = boards.findIndex((board, at) => at >= from && areHome(board, goal));
    if (kind !== 'rows' || from < 0 || to - from < SHORTEST_ESCAPE) return [];
    return [{ kind: 'lone-corner', from, to, cost: to - from, stage, tile: goal.at(-1)! }];
  });
}

/** What the other findings in a stage explain is no long way. */
export function longWays(stages: readonly Stage[], others: readonly Finding[]): Finding[] {
  return stages.flatMap(({ from, to, moves, method }, stage): Finding[] => {
    const detours = others.filter(({ kind }) => kind === 'circle' || kind === 'broken-line');
    const explained = Array.from({ length: moves }, (_, index) => from + index).filter((at) =>
      detours.some((other) => other.from <= at && at < other.to),
    );
    const cost = moves - explained.length - method;
    return cost >= Math.max(LONG_BY_MOVES, LONG_BY_SHARE * method)
      ? [{ kind: 'long-way', from, to, cost, stage }]
      : [];
  });
}
