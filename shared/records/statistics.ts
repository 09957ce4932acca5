import { type AverageOf, averagesOf, timeAveragesOf } from './averages.ts';
import type { Outcome } from './game-summary.ts';

const MAX_PROGRESS_POINTS = 300;

/** Of time in milliseconds, or of moves. Best and mean are of ranked wins, and null with none. */
export interface Measure {
  readonly best: number | null;
  readonly mean: number | null;
  readonly averages: readonly AverageOf[];
}

/** The mean of a run of ranked wins; a single win while there are few. */
export interface ProgressPoint {
  /** The number, from 1, and the date of the run's last win. */
  readonly game: number;
  readonly finishedAt: number | null;
  readonly timeMs: number;
  readonly moves: number;
}

export interface Statistics {
  /** Every game of the size, whatever its outcome. */
  readonly games: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  readonly time: Measure;
  readonly moves: Measure;
  readonly movesPerSecond: number | null;
  /** Over the ranked wins whose par is known. A ratio of 2 is twice the solver's moves. */
  readonly againstPar: { games: number; meanMoves: number; meanPar: number; ratio: number } | null;
  readonly progress: readonly ProgressPoint[];
}

/** What the figures need of one size's games, a column each, oldest first. */
export interface Played {
  readonly outcomes: readonly Outcome[];
  readonly moves: readonly number[];
  readonly timesMs: readonly number[];
  readonly finishedAt: readonly (number | null)[];
  readonly pars: readonly (number | null)[];
}

/** One figure of the games. */
interface Results {
  /** Practice is no attempt, and a game that was given up or helped is Infinity. */
  readonly attempts: Float64Array;
  readonly wins: Float64Array;
  readonly best: number | null;
}

function resultsOf(outcomes: Played['outcomes'], figures: readonly number[]): Results {
  const [attempts, wins] = [new Float64Array(outcomes.length), new Float64Array(outcomes.length)];
  let [attempted, won, best] = [0, 0, Infinity];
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

function mean(values: Float64Array): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total / values.length;
}

function againstPar({ outcomes, moves, pars }: Played): Statistics['againstPar'] {
  let [games, allMoves, allPars] = [0, 0, 0];
  for (let game = 0; game < outcomes.length; game++) {
    const par = pars[game];
    if (!par || outcomes[game] !== 'ranked') continue;
    games++;
    allMoves += moves[game];
    allPars += par;
  }
  return games > 0
    ? { games, meanMoves: allMoves / games, meanPar: allPars / games, ratio: allMoves / allPars }
    : null;
}

/** Of the wins alone. */
function progress(
  timesMs: Float64Array,
  moves: Float64Array,
  finishedAt: Played['finishedAt'],
): ProgressPoint[] {
  const points = Math.min(moves.length, MAX_PROGRESS_POINTS);
  const boundary = (point: number): number => Math.round((point * moves.length) / points);
  return Array.from({ length: points }, (_, point) => {
    const [from, to] = [boundary(point), boundary(point + 1)];
    return {
      game: to,
      finishedAt: finishedAt[to - 1],
      timeMs: mean(timesMs.subarray(from, to)),
      moves: mean(moves.subarray(from, to)),
    };
  });
}

export function statisticsOf(played: Played): Statistics {
  const outcomes = { ranked: 0, practice: 0, assisted: 0, abandoned: 0 };
  for (const outcome of played.outcomes) outcomes[outcome]++;
  const time = resultsOf(played.outcomes, played.timesMs);
  const moves = resultsOf(played.outcomes, played.moves);
  const [meanMs, meanMoves] = [time, moves].map(({ wins }) => (wins.length > 0 ? mean(wins) : null));
  const wonAt = played.finishedAt.filter((_, game) => played.outcomes[game] === 'ranked');
  return {
    games: played.outcomes.length,
    outcomes,
    time: { best: time.best, ...timeAveragesOf(time.attempts) },
    moves: { best: moves.best, mean: meanMoves, averages: averagesOf(moves.attempts) },
    movesPerSecond: meanMs && meanMoves ? (1000 * meanMoves) / meanMs : null,
    againstPar: againstPar(played),
    progress: progress(time.wins, moves.wins, wonAt),
  };
}
