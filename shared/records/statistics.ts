import { AVERAGE_LENGTHS, meanTime, type RollingAverage, rollingAverage, rollingTime } from './averages.ts';
import type { GameSummary, Outcome } from './game-summary.ts';

const MAX_PROGRESS_POINTS = 300;

/** Of time in milliseconds, or of moves. Best and mean are of ranked wins, and null with none. */
export interface Measure {
  readonly best: number | null;
  readonly mean: number | null;
  /** Of 5, 12 and 100. */
  readonly averages: readonly (RollingAverage & { readonly length: number })[];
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

/** What the figures need of a game. */
export interface Played extends Pick<GameSummary, 'outcome' | 'moves' | 'timeMs' | 'finishedAt'> {
  readonly parMoves: number | null;
}

type Games = readonly Played[];
type Figure = (game: Played) => number;
const timeOf: Figure = (game) => game.timeMs;
const movesOf: Figure = (game) => game.moves;

function mean(games: Games, figure: Figure): number {
  return games.reduce((sum, game) => sum + figure(game), 0) / games.length;
}

function measure(attempts: Games, wins: Games, figure: Figure, rolling: typeof rollingAverage): Measure {
  const results = attempts.map((game) => (game.outcome === 'ranked' ? figure(game) : Infinity));
  const averages = AVERAGE_LENGTHS.map((length) => ({ length, ...rolling(results, length) }));
  if (wins.length === 0) return { best: null, mean: null, averages };
  return { best: results.reduce((a, b) => Math.min(a, b)), mean: mean(wins, figure), averages };
}

function againstPar(wins: Games): Statistics['againstPar'] {
  const rated = wins.filter(({ parMoves }) => parMoves);
  if (rated.length === 0) return null;
  const meanMoves = mean(rated, movesOf);
  const meanPar = mean(rated, ({ parMoves }) => parMoves ?? 0);
  return { games: rated.length, meanMoves, meanPar, ratio: meanMoves / meanPar };
}

function progress(wins: Games): ProgressPoint[] {
  const points = Math.min(wins.length, MAX_PROGRESS_POINTS);
  const boundary = (point: number): number => Math.round((point * wins.length) / points);
  return Array.from({ length: points }, (_, point) => {
    const game = boundary(point + 1);
    const run = wins.slice(boundary(point), game);
    return {
      game,
      finishedAt: wins[game - 1].finishedAt,
      timeMs: mean(run, timeOf),
      moves: mean(run, movesOf),
    };
  });
}

/** Of one size's games, oldest first. */
export function statisticsOf(games: Games): Statistics {
  const outcomes = { ranked: 0, practice: 0, assisted: 0, abandoned: 0 };
  for (const { outcome } of games) outcomes[outcome]++;
  const attempts = games.filter(({ outcome }) => outcome !== 'practice');
  const wins = attempts.filter(({ outcome }) => outcome === 'ranked');
  const time = measure(attempts, wins, timeOf, rollingTime);
  const moves = measure(attempts, wins, movesOf, rollingAverage);
  return {
    games: games.length,
    outcomes,
    time: { ...time, mean: meanTime(wins.map(timeOf)) },
    moves,
    movesPerSecond: time.mean && moves.mean ? (1000 * moves.mean) / time.mean : null,
    againstPar: againstPar(wins),
    progress: progress(wins),
  };
}
