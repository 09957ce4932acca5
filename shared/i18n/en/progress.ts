import { count, moves } from './count.ts';

export const progress = {
  emptyTitle: (size: string): string => `No games on ${size} yet`,
  emptyBody: 'Finish a game, and your chart, averages and replays appear here.',
  played: (games: number): string => count(games, { one: '# game played', other: '# games played' }),
  needsRanked: 'Solve a full shuffle without a hint, and your chart begins.',
  seconds: (seconds: string): string => `${seconds}\u00a0s`,
  minutes: (minutes: string): string => `${minutes}\u00a0min`,
  usually: (amount: string): string => `You usually take ${amount}`,
  noChange: (usually: string): string => `${usually}, with no clear change`,
  changes: {
    time: {
      better: (amount: string, when: string): string => `${amount} faster than ${when}`,
      worse: (amount: string, when: string): string => `${amount} slower than ${when}`,
    },
    moves: {
      better: (amount: string, when: string): string => `${amount} fewer than ${when}`,
      worse: (amount: string, when: string): string => `${amount} more than ${when}`,
    },
  },
  before: 'before',
  measure: 'Chart of',
  chartLabels: { time: 'Time of your ranked wins', moves: 'Moves of your ranked wins' },
  meanOf: (result: string, wins: number): string =>
    `${result}, mean of ${count(wins, { one: '# win', other: '# wins' })}`,
  outline: (first: string, last: string, lowest: string): string =>
    `The line starts at ${first} and ends at ${last}. Its lowest point is ${lowest}.`,
  chartToCome: 'The chart starts with your second ranked win.',
  folds: {
    averages: 'Averages and bests',
    stages: 'Where your moves go',
    games: 'Past games',
    sessions: 'Speed sessions',
  },

  games: 'Games',
  outcomes: {
    ranked: (games: number): string => count(games, { other: '# ranked' }),
    practice: (games: number): string => count(games, { other: '# practice' }),
    assisted: (games: number): string => count(games, { other: '# with help' }),
    abandoned: (games: number): string => count(games, { other: '# abandoned' }),
  },
  overWins: (wins: number): string => count(wins, { one: 'In # ranked win', other: 'Over # ranked wins' }),
  noWins: 'No ranked win yet',
  againstShortest: 'Against the Shortest',
  meansAgainst: (played: string, shortest: string): string => `You ${played} · Shortest\u00a0${shortest}`,
  noShortest: 'Not known yet for a ranked win',

  best: 'Best',
  mean: 'Mean',
  currentAverage: (length: number): string => `Current average of ${length}`,
  bestAverage: (length: number): string => `Best average of ${length}`,
  /** Spoken for a dash in the table. */
  tooFew: 'Too few games',
  /** Speed solvers use these letters in every language. */
  dnf: 'DNF',
  averagesMean:
    'An average takes ranked games in a row and drops the best and the worst 5%, rounded up. A game that you abandon or finish with help is a DNF (did not finish) and counts as the worst. With more of them than it drops, the average is a DNF too.',
};

export const coaching = {
  title: 'Advice',
  studying: 'Studying your games…',
  needsMore: (games: number): string =>
    `Solve ${count(games, { one: '# more full shuffle', other: '# more full shuffles' })} without a hint, and you will see what to practise.`,
  practise: (chapter: string): string => `Practise: ${chapter}`,
  habits: {
    trap: 'You bring the last two tiles of a row home one by one, which traps the corner.',
    tile: 'Single tiles go home by long ways.',
    'row-pair': 'The last two tiles of a row take long.',
    'column-pair': 'The columns of the last two rows take long.',
    'last-three': 'The last three tiles go home by a long way.',
  },
  cured: {
    trap: 'Cured: you no longer trap the corner.',
    tile: 'Cured: single tiles now go straight home.',
    'row-pair': 'Cured: the ends of your rows now go in smoothly.',
    'column-pair': 'Cured: your columns now go in smoothly.',
    'last-three': 'Cured: the last three now take the short way.',
  },
  next: 'Here is the next thing.',
  costs: (extra: number): string => `That costs about ${moves(extra)} a game.`,
  saves: (extra: number): string => `Its shortest way takes about ${moves(extra)} fewer.`,
  stopsTake: (time: string): string => `That costs about ${time}\u00a0s a game.`,
  slow: (pace: string): string => `More pace will help most. Your pace, in moves a second, is ${pace}.`,
  trends: { better: 'This is getting better.', worse: 'This has got worse lately.' },
  last: (games: number): string => `Last ${games}`,
  extra: 'Extra moves',
  stops: 'Stops',
  cost: 'Time lost',
  means: (style: string, games: number): string =>
    `${style}: ${count(games, { one: '# game', other: 'means of # games' })}. Extra moves are over each stage’s Shortest. The time lost is theirs and the stops’ together.`,
  training: {
    better: (stage: string): string => `${stage} has got shorter in your games since you began to train it.`,
    same: (stage: string): string => `${stage} shows no clear change in your games yet.`,
    worse: (stage: string): string => `${stage} has got longer in your games since you began to train it.`,
    figures: (before: string, since: string): string => `Extra moves: ${before} before, ${since} since.`,
    tooFew: (stage: string): string =>
      `${stage}: too few of these games are from before and after your training to compare.`,
  },
};

export const gameHistory = {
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
  /** The start of what a screen reader says for a row. Its Shortest and date follow. */
  row: (number: string, kind: string, played: number, time: string): string =>
    `Game ${number}: ${kind}, ${moves(played)} in ${time}.`,
  rowShortest: (shortest: string): string => `Shortest: ${shortest}.`,
  waiting: (number: string): string => `Game ${number}`,
};
