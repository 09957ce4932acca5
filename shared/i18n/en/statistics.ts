import { count, moves } from './count.ts';

export const statistics = {
  emptyTitle: (size: string): string => `No games on ${size} yet`,
  emptyBody: 'Finish a game, and your averages, progress and replays appear here.',

  games: 'Games',
  outcomes: {
    ranked: (games: number): string => count(games, { other: '# ranked' }),
    practice: (games: number): string => count(games, { other: '# practice' }),
    assisted: (games: number): string => count(games, { other: '# with help' }),
    abandoned: (games: number): string => count(games, { other: '# abandoned' }),
  },
  movesPerSecond: 'Moves per second',
  overWins: (wins: number): string => count(wins, { one: 'In # ranked win', other: 'Over # ranked wins' }),
  noWins: 'No ranked win yet',
  againstPar: 'Moves against par',
  ratio: (ratio: string): string => `${ratio}×`,
  meanAgainstPar: (played: string, par: string): string => `You ${played} · par\u00a0${par}`,
  noPar: 'No ranked win has a par yet',

  results: 'Averages',
  best: 'Best',
  mean: 'Mean',
  currentAverage: (length: number): string => `Current average of ${length}`,
  bestAverage: (length: number): string => `Best average of ${length}`,
  /** Spoken for a dash in the table. */
  tooFew: 'Too few games',
  /** Speed solvers use these letters in every language. */
  dnf: 'DNF',
  aboutAverages: 'How averages and DNF work',
  averagesMean:
    'An average takes ranked games in a row and drops the best and the worst 5%, rounded up. A game that you abandon or finish with help is a DNF (did not finish) and counts as the worst. With more of them than it drops, the average is a DNF too.',
};

export const progressChart = {
  title: 'Progress',
  measure: 'Chart of',
  labels: { time: 'Time of each ranked win', moves: 'Moves of each ranked win' },
  win: (win: string, result: string): string => `Win ${win}: ${result}`,
  run: (first: string, last: string, result: string): string => `Wins ${first} to ${last}: mean ${result}`,
  summary: (first: string, last: string, lowest: string): string =>
    `The line starts at ${first} and ends at ${last}. Its lowest point is ${lowest}.`,
  tooFew: 'The chart starts with your second ranked win.',
};

export const gameHistory = {
  title: 'History',
  instructions: 'Choose a game to watch its replay.',
  number: 'No.',
  kind: 'Game',
  kinds: {
    ranked: 'Ranked',
    practice: 'Practice',
    assisted: 'With help (DNF)',
    abandoned: 'Abandoned (DNF)',
  },
  daily: 'Daily',
  /** The start of what a screen reader says for a row. Its par and date follow. */
  row: (number: string, kind: string, played: number, time: string): string =>
    `Game ${number}: ${kind}, ${moves(played)} in ${time}.`,
  rowPar: (par: string): string => `Par: ${par}.`,
  waiting: (number: string): string => `Game ${number}`,
};
