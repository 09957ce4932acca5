import { count, moves, numeral } from './count.ts';

export const openBoard = {
  title: 'Open a board',
  field: 'Board, scramble or challenge',
  keys: 'After a typed row, Enter starts a new line. On an empty line, it plays.',
  play: 'Play',
  preview: 'Preview',
  noPreview: 'No board to show yet',
  howToSwap: 'Click two tiles to swap them, or use arrows and Space.',
  picked: (tile: number): string =>
    tile === 0
      ? 'The gap is picked. Pick a tile to swap it with.'
      : `Tile ${tile} is picked. Pick another to swap them.`,
  ready: (size: string): string => `This ${size} board is ready to play, as practice.`,
  mend: (a: number, b: number): string => `Swap ${a} and ${b}`,
  shape: (width: number, height: number): string => `${width} wide, ${height} high`,
  textKept: 'Your text is waiting in File > Open Board.',
  showSolution: 'Show the solution',
  reviewSolve: 'Review this solve',
  asScramble: (size: string): string => `As a scramble, ${size}`,
  asSolution: (size: string): string => `As a solution, ${size}`,
  solve: (size: string, result: string): string => `A ${size} solve: ${result}.`,
  leftOut: (amount: number): string => `Left out after the board is solved: ${moves(amount)}.`,
  noReview: 'You can play the board, but there is no solve to review.',
  typeRow: (row: number): string => `Type row ${row}, with 0 for the gap.`,
  allLines: 'All lines as one scramble',
  whichSize: 'Size of the scrambles',
  tally: (boards: number, bad: number): string =>
    `Boards found: ${numeral(boards)}. Entries that give none: ${numeral(bad)}.`,
  gapMoves: 'If the letters are the way the gap moves, they all fit, and you can open that board.',
  gapFirst:
    'It also fits a goal with the gap first. You can open its twin: the same puzzle, turned half round and renumbered.',
  takeOffer: 'Use that board',
};

/** `name` is empty when the sender gave none. */
export const challenge = {
  senderResult: (name: string, count: number, time: string): string =>
    `${name || 'Your friend'} solved this board in ${moves(count)} and ${time}.`,
  helped: 'The coach helped.',
  withGhost: 'You will race the ghost of that game.',
  ghostAt: (made: number, total: number): string => `Ghost: ${numeral(made)} of ${moves(total)}`,
  ghostWaits: 'The ghost sets off with your first move.',
  ghostFinished: 'The ghost has finished.',
  results: 'Challenge results',
  you: 'You',
  friend: 'Your friend',
  withHelp: 'with help',
  youWin: 'You win the race!',
  senderWins: (name: string): string => `${name || 'Your friend'} wins this time.`,
  byMoves: {
    you: 'You win by moves.',
    tie: 'It is a tie by moves.',
    sender: (name: string): string => `${name || 'Your friend'} wins by moves.`,
  },
  byTime: {
    you: 'You win by time.',
    tie: 'It is a tie by time.',
    sender: (name: string): string => `${name || 'Your friend'} wins by time.`,
  },
};

export const sharing = {
  title: 'Challenge a friend',
  mailOpens:
    'Your mail program should open with this message. If it does not, copy the message and send it any way you like.',
  noMail: 'No mail program could be opened. Copy the message and send it any way you like.',
  message: 'Message',
  showMessage: 'Show the message and its code',
  mail: 'Mail…',
  ghostByCopy: 'Your moves do not fit in the mail. Use Copy, and your friend can race your ghost.',
  copy: 'Copy',
  copied: 'The challenge is copied.',
};

/** The mail, paragraph by paragraph. A link holds 2,000 characters and a Cyrillic letter takes six: be brief. */
export const invitation = {
  subject: (count: number): string => `Can you beat my ${moves(count)} in Fifteen?`,
  result: (size: string, count: number, time: string): string =>
    `Hi! I solved this ${size} puzzle in ${moves(count)} and ${time}. Can you do better?`,
  helpedResult: (size: string, count: number, time: string): string =>
    `Hi! With some help, I solved this ${size} puzzle in ${moves(count)} and ${time}. Can you do better?`,
  howToPlay: 'To play it, copy this whole message, open Fifteen and paste it into File > Open Board.',
  daily: (date: string): string => `Daily Puzzle, ${date}.`,
};

export const dailyPuzzle = {
  ranked: 'Everyone gets this board today. Only your first attempt is ranked.',
  practice: 'This is practice: only your first attempt at a Daily Puzzle is ranked.',
  ofDay: (date: string): string => `Daily Puzzle, ${date}`,
  missed: 'This is practice: a missed day does not mend a streak.',
  missedDays: 'Click an earlier day to play it as practice.',
  playToday: (size: string): string => `Today’s ${size}`,
  currentStreak: 'Current streak',
  longestStreak: 'Longest streak',
  days: (amount: number): string => count(amount, { one: '# day', other: '# days' }),
  earlier: 'Previous month',
  later: 'Next month',
  today: 'Today',
  nobodyYet: 'Nobody has solved today’s puzzles yet. Either size keeps your streak.',
};
