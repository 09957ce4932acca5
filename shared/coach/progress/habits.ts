// A lapse is a step of the method that takes well over the method's moves, or a trapped corner. Everyone lapses now and
// then, so a habit takes more lapses than chance would give a player who lapses in one game of five. Games come newest first.
import { sum } from '../../sums.ts';
import type { MethodChapter, RungName } from '../course/index.ts';
import { STEP_KINDS } from '../method/index.ts';
import { STUDIED_GAMES, type StudySummary } from './study-summary.ts';

export const HABITS = ['trap', ...STEP_KINDS] as const;
export type Habit = (typeof HABITS)[number];

type Games = readonly StudySummary[];

/** A step is well over the method by this many moves, and by this share. */
const OVER_BY_MOVES = 2;
const OVER_BY_SHARE = 0.1;
const OCCASIONAL_SHARE = 0.2;
/**
 * Occasional lapses may look like a habit so often. A cure is looked for after every game, so its bar is higher.
 * The oldest five games are tried only once, and three lapses there are enough.
 */
const MOST_CHANCE = { habit: 0.04, cure: 0.01, cureOfOldest: 0.06 };
/** One slip after a cure does not bring a habit back: the latest games must show it so often. */
const LATELY = { games: 10, lapses: 3 };
/** Good play too shuts a corner in once in a while, at next to no cost. */
const GAMES_PER_CHEAP_SLIP = 10;

const PRACTICE: Record<Habit, { chapter: MethodChapter; rung: RungName }> = {
  trap: { chapter: 'rowEnd', rung: 'park' },
  tile: { chapter: 'oneTile', rung: 'zigzag' },
  'row-pair': { chapter: 'rowEnd', rung: 'lineUp' },
  'column-pair': { chapter: 'columns', rung: 'park' },
  'last-three': { chapter: 'lastThree', rung: 'whichWay' },
};

export function stepOf(habit: Habit, game: StudySummary): StudySummary['steps'][number] {
  return game.steps[STEP_KINDS.indexOf(habit === 'trap' ? 'row-pair' : habit)];
}

function isWellOver(habit: Habit, game: StudySummary): boolean {
  const { over, method } = stepOf(habit, game);
  return over >= Math.max(OVER_BY_MOVES, OVER_BY_SHARE * method);
}

function lapsesIn(games: Games, habit: Habit): StudySummary[] {
  if (habit === 'trap') return games.filter(({ hasTrap }) => hasTrap);
  return games.filter((game) => isWellOver(habit, game) && !(habit === 'row-pair' && game.hasTrap));
}

/** This gives the binomial chance of at least so many occasional lapses in so many games. */
function chanceOf(lapses: number, games: number): number {
  const odds = OCCASIONAL_SHARE / (1 - OCCASIONAL_SHARE);
  const chances = [(1 - OCCASIONAL_SHARE) ** games];
  for (let count = 1; count <= games; count++)
    chances.push((chances[count - 1] * odds * (games - count + 1)) / count);
  return sum(chances.slice(Math.max(0, lapses)));
}

/** This counts the latest games that are free of a habit which the games before them had. It is 0 without such a cure. */
export function gamesSinceCure(games: Games, habit: Habit): number {
  for (let count = games.length - STUDIED_GAMES.fewest; count >= STUDIED_GAMES.fewest; count--) {
    const slips = lapsesIn(games.slice(0, count), habit);
    const earlier = games.slice(count);
    const mostSlips = Math.ceil(count / GAMES_PER_CHEAP_SLIP);
    const isFree = slips.length <= mostSlips && !slips.some((game) => isWellOver(habit, game));
    const lapses = lapsesIn(earlier, habit).length - slips.length;
    const most = earlier.length === STUDIED_GAMES.fewest ? MOST_CHANCE.cureOfOldest : MOST_CHANCE.cure;
    if (isFree && chanceOf(lapses, earlier.length) <= most) return count;
  }
  return 0;
}

export function hasHabit(games: Games, habit: Habit): boolean {
  return (
    chanceOf(lapsesIn(games, habit).length, games.length) <= MOST_CHANCE.habit &&
    lapsesIn(games.slice(0, LATELY.games), habit).length >= LATELY.lapses &&
    gamesSinceCure(games, habit) === 0
  );
}

export function practiceFor(games: Games, habit: Habit): (typeof PRACTICE)[Habit] {
  const breaks = games.filter(({ hasBreak }) => hasBreak).length;
  const breaksLines = habit === 'tile' && chanceOf(breaks, games.length) <= MOST_CHANCE.habit;
  return breaksLines ? { chapter: 'oneTile', rung: 'spareFinished' } : PRACTICE[habit];
}
