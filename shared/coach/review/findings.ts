import { areHome, gapCell } from '../../puzzle/board.ts';
import type { Pace } from './pace.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import type { MeasuredStage } from './measured-stages.ts';
import { isTaught, methodMove } from './played-steps.ts';
import { sum } from '../../sums.ts';

/** A mistake, from the position after `from` moves to the one after `to`. */
export type Finding = Span & {
  /** In moves, or in the moves that its time would have been enough for. It only orders the findings. */
  readonly cost: number;
} & (
    | { kind: 'pause'; ms: number; /** The tile that was moved next. */ tile: number }
    /** The small circles of a game are one finding: the largest, and the `others`. */
    | { kind: 'circle'; others: readonly Span[] }
    /** The line of this stage was home at `from`, left with the next move, and was home again at `to`. */
    | { kind: 'broken-line'; stage: number }
    /** At `from` the line was home but for this tile, and at `to` it was done. */
    | { kind: 'lone-corner'; stage: number; tile: number }
    | { kind: 'long-way'; stage: number }
  );

/** One move there and back is a slip of the finger. */
const SHORTEST_CIRCLE = 4;
const SMALLEST_OWN_FINDING = 8;
/** A corner that goes in sooner than this was not trapped. */
const SHORTEST_ESCAPE = 6;
/** A long way is over the method by this many moves, and by this share. */
const LONG_BY_MOVES = 6;
const LONG_BY_SHARE = 0.25;

export const lengthOf = ({ from, to }: Span): number => to - from;

export function pauses({ boards }: PlayedGame, { moveMs, pausesMs }: Pace): Finding[] {
  return pausesMs.flatMap((ms, from): Finding[] => {
    const tile = boards[from + 1].tiles[gapCell(boards[from])];
    return ms > 0 ? [{ kind: 'pause', from, to: from + 1, cost: ms / moveMs, ms, tile }] : [];
  });
}

export function circlesOf({ firstSeen }: PlayedGame): Span[] {
  const lastSeen = new Map(firstSeen.map((board, position) => [board, position]));
  const found: Span[] = [];
  for (let from = 0; from < firstSeen.length; from++) {
    const to = lastSeen.get(firstSeen[from])!;
    if (to - from >= SHORTEST_CIRCLE) found.push({ from, to });
    from = to;
  }
  return found;
}

export function circleFindings(circles: readonly Span[]): Finding[] {
  const small = circles.filter((circle) => lengthOf(circle) < SMALLEST_OWN_FINDING);
  const groups = [
    ...circles.filter((circle) => !small.includes(circle)).map((circle) => [circle]),
    ...(small.length > 0 ? [small.toSorted((a, b) => lengthOf(b) - lengthOf(a))] : []),
  ];
  return groups.map((group) => ({
    kind: 'circle',
    ...group[0],
    cost: sum(group.map(lengthOf)),
    others: group.slice(1),
  }));
}

/** Breaking a line may be the quickest way to the next, so it counts only in a stage with moves to extra. */
export function brokenLines({ boards }: PlayedGame, stages: readonly MeasuredStage[]): Finding[] {
  return stages.slice(0, -1).flatMap(({ wanted, to: done }, stage) => {
    const found: Finding[] = [];
    for (let from = done; from < boards.length - 1; from++) {
      let to = from + 1;
      while (!areHome(boards[to], wanted)) to++;
      // Half a move more than the circle that it may also be: this names the mistake better.
      if (to > from + 1 && stages.find((each) => from < each.to)!.extra > 0)
        found.push({ kind: 'broken-line', from, to, cost: to - from + 0.5, stage });
      from = to - 1;
    }
    return found;
  });
}

/**
 * The method too takes a line's last but one through its home, on the way to the corner. So the corner is trapped
 * only where the last tile is fetched to its door, or where putting or leaving the other at home cost moves.
 */
export function loneCorners(game: PlayedGame, stages: readonly MeasuredStage[]): Finding[] {
  const { boards, moves } = game;
  return stages.flatMap((line, stage): Finding[] => {
    const pair = line.steps.find(({ kind }) => kind === 'row-pair');
    if (!pair || line.first !== line.last || line.extra === 0 || isTaught(game, pair)) return [];
    const tile = line.wanted.at(-1)!;
    const others = [...line.finished, ...line.wanted.slice(0, -1)];
    const door = tile - 1 + (line.kind === 'rows' ? boards[0].width : 1);
    const strays = (at: number): boolean =>
      at >= pair.from && areHome(boards[at], line.finished) && moves[at] !== methodMove(boards[at], line);
    const isTrapped = (at: number): boolean =>
      (boards[at].tiles[door] === tile && gapCell(boards[at]) !== tile - 1) ||
      (lengthOf(pair) > pair.method && strays(at - 1));
    const alone = [...boards.keys()]
      .slice(pair.from, Math.max(0, pair.to - SHORTEST_ESCAPE + 1))
      .filter((at) => areHome(boards[at], others));
    if (!alone.some(isTrapped)) return [];
    const [from] = alone;
    const to = boards.findIndex((board, at) => at >= from && areHome(board, line.wanted));
    return [{ kind: 'lone-corner', from, to, cost: Math.min(to - from, line.extra), stage, tile }];
  });
}

/** What detours explain is no long way. The method says nothing about sorting. */
export function longWays(stages: readonly MeasuredStage[], detours: readonly Span[]): Finding[] {
  return stages.flatMap(({ kind, from, to, moves, method, extra }, stage): Finding[] => {
    const explained = Array.from({ length: moves }, (_, index) => from + index).filter((at) =>
      detours.some((detour) => detour.from <= at && at < detour.to),
    );
    const cost = Math.min(moves - method, extra) - explained.length;
    return kind !== 'sort' && cost >= Math.max(LONG_BY_MOVES, LONG_BY_SHARE * method)
      ? [{ kind: 'long-way', from, to, cost, stage }]
      : [];
  });
}
