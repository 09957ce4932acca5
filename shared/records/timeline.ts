// Reduces any number of ranked wins to what Progress opens with: the points of a chart over dates, and for time and
// for moves, whether the player has changed.
import { median } from '../sums.ts';
import { DAY_MS } from './days.ts';
import { BEYOND_CHANCE, type Trend, trendOf } from './trend.ts';

/** Wins that span less than this are charted by the hour, and others by the day. */
export const HOURLY_SPAN_MS = 1.5 * DAY_MS;
const MOST_POINTS = 120;
/** Each side of a comparison has so many wins. */
const COMPARED = { fewest: 5, most: 50 };

/** A size's ranked wins have a column for each figure, in the order of play. */
export interface Wins {
  /** This counts the size's games of every outcome. */
  readonly games: number;
  readonly time: readonly number[];
  readonly moves: readonly number[];
  readonly finishedAt: readonly number[];
}

/** A point has the means of the wins between two moments. */
export interface Point {
  from: number;
  to: number;
  wins: number;
  time: number;
  moves: number;
}

export interface Standing {
  /** This is the median of the latest wins. */
  readonly usual: number;
  /** `since` is the date of the middle one of the earlier wins. Too few wins have no trend. */
  readonly trend?: Trend & { readonly since: number };
}

export interface Timeline {
  readonly games: number;
  readonly wins: number;
  /** They are in the order of their dates. */
  readonly points: readonly Point[];
  readonly time: Standing;
  readonly moves: Standing;
}

function pointsOf({ time, moves, finishedAt }: Wins): Point[] {
  const first = finishedAt.reduce((least, at) => Math.min(least, at), Infinity);
  const last = finishedAt.reduce((most, at) => Math.max(most, at), 0);
  const unitMs = last - first < HOURLY_SPAN_MS ? 1 : DAY_MS;
  const widthMs = unitMs * Math.ceil((last - first + 1) / unitMs / MOST_POINTS);
  const midnight = new Date(last).setHours(0, 0, 0, 0);
  const points = new Map<number, Point>();
  finishedAt.forEach((at, win) => {
    const slot = Math.floor((at - midnight) / widthMs);
    const point = points.get(slot) ?? { from: at, to: at, wins: 0, time: 0, moves: 0 };
    if (point.wins === 0) points.set(slot, point);
    point.wins++;
    point.from = Math.min(point.from, at);
    point.to = Math.max(point.to, at);
    point.time += time[win];
    point.moves += moves[win];
  });
  return [...points.values()]
    .map((sums) => ({ ...sums, time: sums.time / sums.wins, moves: sums.moves / sums.wins }))
    .sort((a, b) => a.to - b.to);
}

/** The latest wins are compared with those just before them and, in a long history, with the very first. */
function standingOf(results: readonly number[], finishedAt: readonly number[], needed: number): Standing {
  const count = Math.min(COMPARED.most, results.length >> 1);
  if (count < COMPARED.fewest) return { usual: median(results) };
  const against = (from: number, deviations: number): NonNullable<Standing['trend']> => ({
    ...trendOf(results.slice(from, from + count), results.slice(-count), deviations, median),
    since: finishedAt[from + (count >> 1)],
  });
  const lately = against(results.length - 2 * count, needed);
  const overall = against(0, BEYOND_CHANCE.other);
  const isOverall = overall.change !== 'same' && [overall.change, 'same'].includes(lately.change);
  return { usual: lately.now, trend: isOverall ? overall : lately };
}

export function timelineOf(wins: Wins): Timeline {
  return {
    games: wins.games,
    wins: wins.time.length,
    points: pointsOf(wins),
    time: standingOf(wins.time, wins.finishedAt, BEYOND_CHANCE.main),
    moves: standingOf(wins.moves, wins.finishedAt, BEYOND_CHANCE.other),
  };
}
