// This file finds the mistakes of a game. Each kind has its own finder, and they may blame the same moves: a trapped corner
// often holds a circle, and makes its row long. `findingsOf` keeps one name for each mistake, the most telling.
// Only the player's own moves count, and never those that the method would have made.
import { areHome, gapCell } from '../../puzzle/board.ts';
import type { PlayedGame } from '../../solver/played/played-game.ts';
import type { Span } from '../../solver/played/shortcut.ts';
import { sum } from '../../sums.ts';
import type { OwnMoves } from './coached.ts';
import type { MeasuredStage } from './measured-stages.ts';
import type { Pace } from './pace.ts';
import { isTaught, methodMove } from './played-steps.ts';

/** A finding is a mistake, from the position after `from` moves to the one after `to`. */
export type Finding = Span & {
  /** This counts moves, or the moves that a pause would have been enough for. It only orders the findings. */
  readonly cost: number;
} & (
    | { kind: 'pause'; ms: number; /** This tile was moved next. */ tile: number }
    /** The small circles of a game are one finding: the largest, and the `others`. */
    | { kind: 'circle'; others: readonly Span[] }
    /** The line of this stage was home at `from`, left with the next move, and was home again at `to`. */
    | { kind: 'broken-line'; stage: number }
    /** At `from` the line was home but for `tile`, and at `to` it was done. Its neighbour `first` shut it out at `trappedAt`. */
    | { kind: 'lone-corner'; stage: number; tile: number; first: number; trappedAt: number }
    /** The stage was well over its Goal. `shorter-way` is only over its Shortest, and is only ever the lesson. */
    | { kind: 'long-way' | 'shorter-way'; stage: number }
  );

/** One move there and back is a slip of the finger. */
const SHORTEST_CIRCLE = 4;
const SMALLEST_OWN_FINDING = 8;
/** A corner that goes in sooner than this was not trapped. */
const SHORTEST_ESCAPE = 6;
/** A long way is over the method by this many moves, and by this share. */
const LONG_BY_MOVES = 6;
const LONG_BY_SHARE = 0.25;
/** More pauses would leave no room for the findings that can be acted on. */
const MOST_PAUSES = 3;

export const lengthOf = ({ from, to }: Span): number => to - from;
export const overlap = (a: Span, b: Span): boolean => a.from < b.to && b.from < a.to;
export const spansOf = (finding: Finding): Span[] =>
  finding.kind === 'circle' ? [finding, ...finding.others] : [finding];
const byCost = (a: Finding, b: Finding): number => b.cost - a.cost || a.from - b.from;

function pauses({ boards }: PlayedGame, { moveMs, pausesMs }: Pace): Finding[] {
  return pausesMs.flatMap((ms, from): Finding[] => {
    const tile = boards[from + 1].tiles[gapCell(boards[from])];
    return ms > 0 ? [{ kind: 'pause', from, to: from + 1, cost: ms / moveMs, ms, tile }] : [];
  });
}

function circles({ firstSeen }: PlayedGame, ownMoves: OwnMoves): Finding[] {
  const lastSeen = new Map(firstSeen.map((board, position) => [board, position]));
  const found: Finding[] = [];
  for (let from = 0; from < firstSeen.length; from++) {
    const to = lastSeen.get(firstSeen[from])!;
    const cost = ownMoves({ from, to });
    if (cost >= SHORTEST_CIRCLE) found.push({ kind: 'circle', from, to, cost, others: [] });
    from = to;
  }
  return found;
}

/** This joins the small circles into one. The findings must come costliest first. */
function withSmallCirclesJoined(findings: readonly Finding[]): Finding[] {
  const small = findings.filter(({ kind, cost }) => kind === 'circle' && cost < SMALLEST_OWN_FINDING);
  if (small.length === 0) return [...findings];
  const [{ from, to }, ...others] = small;
  const cost = sum(small.map((circle) => circle.cost));
  return [
    ...findings.filter((finding) => !small.includes(finding)),
    { kind: 'circle', from, to, cost, others },
  ];
}

/** Breaking a line may be the quickest way to the next, so it counts only in a stage with extra moves. */
function brokenLines(
  { boards }: PlayedGame,
  stages: readonly MeasuredStage[],
  ownMoves: OwnMoves,
): Finding[] {
  return stages.slice(0, -1).flatMap(({ wanted, to: done }, stage) => {
    const found: Finding[] = [];
    for (let from = done; from < boards.length - 1; from++) {
      let to = from + 1;
      while (!areHome(boards[to], wanted)) to++;
      const isOwnBreak = to > from + 1 && ownMoves({ from, to: from + 1 }) > 0;
      if (isOwnBreak && stages.find((each) => from < each.to)!.extra > 0)
        found.push({ kind: 'broken-line', from, to, cost: ownMoves({ from, to }), stage });
      from = to - 1;
    }
    return found;
  });
}

/**
 * The method too takes a line's last but one through its home, on the way to the corner. So the corner is trapped
 * only where the last tile is fetched to its door, or where putting or leaving the other at home cost moves.
 */
function loneCorners(game: PlayedGame, stages: readonly MeasuredStage[], ownMoves: OwnMoves): Finding[] {
  const { boards, moves } = game;
  return stages.flatMap((line, stage): Finding[] => {
    const pair = line.steps.find(({ kind }) => kind === 'row-pair');
    if (!pair || line.first !== line.last || line.extra === 0 || isTaught(game, pair)) return [];
    const [first, tile] = pair.tiles;
    const others = [...line.finished, ...line.wanted.slice(0, -1)];
    const door = tile - 1 + (line.kind === 'rows' ? boards[0].width : 1);
    const isAtDoor = (at: number): boolean =>
      boards[at].tiles[door] === tile && gapCell(boards[at]) !== tile - 1;
    const strays = (at: number): boolean =>
      at >= pair.from && areHome(boards[at], line.finished) && moves[at] !== methodMove(boards[at], line);
    const alone = [...boards.keys()]
      .slice(pair.from, Math.max(0, pair.to - SHORTEST_ESCAPE + 1))
      .filter((at) => areHome(boards[at], others));
    const chosen = alone.filter((at) => at === 0 || ownMoves({ from: at - 1, to: at }) > 0);
    const trappedAt =
      chosen.find(isAtDoor) ?? chosen.find((at) => lengthOf(pair) > pair.goal && strays(at - 1));
    if (trappedAt === undefined) return [];
    const [from] = alone;
    const cost = Math.min(ownMoves({ from, to: line.to }), line.extra);
    return [{ kind: 'lone-corner', from, to: line.to, cost, stage, tile, first, trappedAt }];
  });
}

/** What other findings explain is no long way. The method says nothing about sorting. */
function longWays(stages: readonly MeasuredStage[], others: readonly Span[], ownMoves: OwnMoves): Finding[] {
  return stages.flatMap(({ kind, from, to, goal, extra }, stage): Finding[] => {
    const inside = others.filter((other) => overlap(other, { from, to }));
    const explained = sum(
      inside.map((other) => ownMoves({ from: Math.max(from, other.from), to: Math.min(to, other.to) })),
    );
    const cost = Math.min(ownMoves({ from, to }) - goal, extra) - explained;
    const isLong = kind !== 'sort' && cost >= Math.max(LONG_BY_MOVES, LONG_BY_SHARE * goal);
    return isLong ? [{ kind: 'long-way', from, to, cost, stage }] : [];
  });
}

/** This keeps each finding that shares no move with one before it. */
function apart(findings: readonly Finding[]): Finding[] {
  const kept: Finding[] = [];
  for (const finding of findings) if (!kept.some((other) => overlap(other, finding))) kept.push(finding);
  return kept;
}

/** This lists a game's findings, costliest first. */
export function findingsOf(
  game: PlayedGame,
  pace: Pace,
  stages: readonly MeasuredStage[],
  ownMoves: OwnMoves,
): Finding[] {
  const isFault = (span: Span): boolean => ownMoves(span) > 0 && !isTaught(game, span);
  const corners = loneCorners(game, stages, ownMoves);
  // The sort is stable, so a broken line comes before the circle that it also is.
  const detours = [...brokenLines(game, stages, ownMoves), ...circles(game, ownMoves)]
    .filter(isFault)
    .sort(byCost);
  const named = apart([...corners, ...detours]);
  const long = longWays(stages, named, ownMoves)
    .filter(isFault)
    .filter((way) => !corners.some((corner) => overlap(corner, way)));
  const stops = pauses(game, pace).filter((pause) => ownMoves(pause) > 0);
  const longestStops = stops.sort(byCost).slice(0, MOST_PAUSES);
  return [...withSmallCirclesJoined(named), ...long, ...longestStops].sort(byCost);
}
