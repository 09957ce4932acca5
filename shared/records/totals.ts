import { type AverageOf, averagesOf, timeAveragesOf } from './averages.ts';
import type { Outcome } from './game-summary.ts';

/** A measure is time in milliseconds, or moves. Best and mean are of ranked wins, and null with none. */
export interface Measure {
  readonly best: number | null;
  readonly mean: number | null;
  readonly averages: readonly AverageOf[];
}

export interface Totals {
  /** This counts every game of the size, whatever its outcome. */
  readonly games: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  readonly time: Measure;
  readonly moves: Measure;
  readonly movesPerSecond: number | null;
  /** This covers the ranked wins whose Shortest is known. */
  readonly againstShortest: { games: number; meanMoves: number; meanShortest: number } | null;
}

/** These columns hold what the figures need of one size's games, oldest first. */
export interface Played {
  readonly outcomes: readonly Outcome[];
  readonly moves: readonly number[];
  readonly timesMs: readonly number[];
  readonly shortest: readonly (number | null)[];
}

/** This is one figure of the games. */
interface Results {
  /** Practice is no attempt, and a game that was given up or helped is Infinity. */
  readonly attempts: Float64Array;
  readonly wins: Float64Array;
  readonly best: number | null;
}

function resultsOf(outcomes: Played['outcomes'], figures: readonly number[]): Results {
  const attempts = new Float64Array(outcomes.length);
  const wins = new Float64Array(outcomes.length);
  let attempted = 0;
  let won = 0;
  let best = Infinity;
  for (let game = 0; game < outcomes.length; game++) {
    if (outcomes[game] === 'practice') continue;
    const result = outcomes[game] === 'ranked' ? figures[game] : Infinity;
    attempts[attempted++] = result;
    if (result !== Infinity) wins[won++] = result;
    best = Math.min(best, result);
  }
  return {
    attempts: attempts.subarray(0, attempted),
    wins: wins.subarray(0, won),
    best: won > 0 ? best : null,
  };
}

function mean(values: Float64Array): number | null {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return values.length > 0 ? total / values.length : null;
}

function againstShortest({ outcomes, moves, shortest }: Played): Totals['againstShortest'] {
  let games = 0;
  let allMoves = 0;
  let allShortest = 0;
  for (let game = 0; game < outcomes.length; game++) {
    const fewest = shortest[game];
    if (!fewest || outcomes[game] !== 'ranked') continue;
    games++;
    allMoves += moves[game];
    allShortest += fewest;
  }
  return games > 0 ? { games, meanMoves: allMoves / games, meanShortest: allShortest / games } : null;
}

export function totalsOf(played: Played): Totals {
  const outcomes = { ranked: 0, practice: 0, assisted: 0, abandoned: 0 };
  for (const outcome of played.outcomes) outcomes[outcome]++;
  const time = resultsOf(played.outcomes, played.timesMs);
  const moves = resultsOf(played.outcomes, played.moves);
  const meanMs = mean(time.wins);
  const meanMoves = mean(moves.wins);
  return {
    games: played.outcomes.length,
    outcomes,
    time: { best: time.best, ...timeAveragesOf(time.attempts) },
    moves: { best: moves.best, mean: meanMoves, averages: averagesOf(moves.attempts) },
    movesPerSecond: meanMs && meanMoves ? (1000 * meanMoves) / meanMs : null,
    againstShortest: againstShortest(played),
  };
}
