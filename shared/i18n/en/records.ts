/** Best Scores and Progress share these. */
export const records = {
  size: 'Size',
  moves: 'Moves',
  shortest: 'Shortest',
  time: 'Time',
  date: 'Date',
  /** Spoken for a dash in a table. */
  unknown: 'Not known',
  atMost: (fewest: string): string => `At most ${fewest}`,
  shortestMeans: 'The Shortest is the fewest moves that solve that board.',
  atMostMeans: '≤ marks the best one known: a shorter one may exist.',
  loading: 'Reading your games…',
  unreadable: 'Your games could not be read. Nothing has been changed.',
  retry: 'Try again',
  play: (size: string): string => `Play ${size}`,
  noReplay: 'This game has no replay: its moves are missing from the history.',
};

export const bestScores = {
  order: 'Order',
  orders: { moves: 'Fewest moves', time: 'Fastest' },
  captions: {
    moves: (size: string): string => `Top 10 on ${size}, by fewest moves`,
    time: (size: string): string => `Top 10 on ${size}, by fastest time`,
  },
  rank: 'Rank',
  name: 'Name',
  nameless: 'No name',
  /** The badge on the row of the game that was just won. */
  justWon: 'New',
  actions: 'Actions',
  actionsFor: (rank: number): string => `Actions for No. ${rank}`,
  replayOf: (rank: number): string => `Replay No. ${rank}`,
  rename: 'Rename…',
  renameTitle: 'Rename this score',
  more: 'More actions',
  clear: 'Clear table',
  emptyTitle: (size: string): string => `No scores on ${size} yet`,
  emptyBody: 'Solve a full shuffle without a hint, and first place is yours.',
  untimedTitle: (size: string): string => `No times on ${size} yet`,
  untimedBody: 'Scores from Super15 have no time, so they rank by fewest moves only.',
};
