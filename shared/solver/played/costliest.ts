// This file finds the detours of a played game: spans whose two ends a shorter way joins. Above 4×4 the game without
// them may beat the solver. Searching every span would take minutes, so a cheap bound on each span's loss
// orders them, and the search stops once no span can beat the best so far.
import type { Search } from '../search.ts';
import type { PlayedGame } from './played-game.ts';
import { costliestPiece, movesLost, type Shortcut, type Span } from './shortcut.ts';
import { WayFinder } from '../way-between.ts';
import { LEAST_LOSS, lossBounds, candidatesOf } from './candidates.ts';

const MOST_SHORTCUTS = 3;
/** Short ways are quick to find, so longer ones are sought only when those run out. */
const LONGEST_WAYS = [20, 26];

const NODES_PER_CANDIDATE = 1_000_000;
const NODES_PER_SHORTCUT = 15_000_000;

interface Hunt {
  readonly game: PlayedGame;
  readonly finder: WayFinder;
  readonly bounds: Uint8Array;
}

/** These shortcuts save most and do not overlap. The costliest is first. */
export function* costliestShortcuts(game: PlayedGame): Search<Shortcut[]> {
  const hunt = { game, finder: new WayFinder(game.boards[0]), bounds: yield* lossBounds(game) };
  const found: Shortcut[] = [];
  let open: Span[] = [{ from: 0, to: game.moves.length }];
  for (const longestWay of LONGEST_WAYS) {
    while (found.length < MOST_SHORTCUTS) {
      const best = yield* costliestWithin(hunt, open, longestWay);
      if (!best) break;
      found.push(best);
      open = open.flatMap((span) => without(span, best));
    }
  }
  return found.sort((a, b) => movesLost(b) - movesLost(a) || a.from - b.from);
}

function without(span: Span, taken: Span): Span[] {
  if (taken.from < span.from || taken.to > span.to) return [span];
  return [
    { from: span.from, to: taken.from },
    { from: taken.to, to: span.to },
  ];
}

/** This tries the most promising spans first, and asks of each only whether it beats the best so far. */
function* costliestWithin(hunt: Hunt, open: Span[], longestWay: number): Search<Shortcut | undefined> {
  const { game, finder, bounds } = hunt;
  let best = longestLoop(game, open);
  const lastNode = finder.nodes + NODES_PER_SHORTCUT;
  for (const { from, to, mostLost } of candidatesOf(bounds, open)) {
    const leastLoss = (best ? movesLost(best) : 0) + LEAST_LOSS;
    if (mostLost < leastLoss || finder.nodes >= lastNode) break;
    if (to - from - mostLost > longestWay) continue;
    const limit = Math.min(longestWay, to - from - leastLoss);
    const { moves: way } = yield* finder.find(game.boards[from], game.boards[to], limit, NODES_PER_CANDIDATE);
    if (!way) continue;
    const piece = costliestPiece(game, { from, to, way });
    if (movesLost(piece) >= leastLoss) best = piece;
  }
  return best && (yield* tighten(hunt, best));
}

function longestLoop({ firstSeen }: PlayedGame, open: Span[]): Shortcut | undefined {
  let longest: Shortcut | undefined;
  for (const span of open) {
    const firstInSpan = new Map<number, number>();
    for (let to = span.from; to <= span.to; to++) {
      const from = firstInSpan.get(firstSeen[to]);
      if (from === undefined) firstInSpan.set(firstSeen[to], to);
      else if (!longest || to - from > movesLost(longest)) longest = { from, to, way: [] };
    }
  }
  return longest;
}

/** This drops moves from either end for as long as the rest loses as much. */
function* tighten(hunt: Hunt, shortcut: Shortcut): Search<Shortcut> {
  const { game, finder } = hunt;
  const { from, to, way } = shortcut;
  if (way.length === 0) return shortcut;
  for (const span of [
    { from: from + 1, to },
    { from, to: to - 1 },
  ]) {
    const start = game.boards[span.from];
    const end = game.boards[span.to];
    const { moves } = yield* finder.find(start, end, way.length - 1, NODES_PER_CANDIDATE);
    if (moves) return yield* tighten(hunt, { ...span, way: moves });
  }
  return shortcut;
}
