import type { Direction } from '../../puzzle/board.ts';
import { count, moves } from './count.ts';
import { WAYS } from './ways.ts';

export const play = {
  moves: 'Moves',
  moveCount: moves,
  time: 'Time',
  actions: 'Game',
  share: 'Share',
  replay: 'Replay',
  review: 'Review',
  practice: 'Practice',
  practiceMeans: 'This game stays out of the top 10 and the averages.',
  hintWarning: 'A hint turns this game into practice.',
  boardCopied: 'The board is copied.',
  badBoardArgument: (cause: string): string => `The board given with --board cannot be played. ${cause}`,
};

export const leave = {
  title: 'Leave this game?',
  body: (count: number): string => `You have made ${moves(count)}.`,
  keep: 'Keep playing',
  confirm: 'Leave',
  countsUnfinished: 'This game will count as unfinished in your averages.',
  retryIsPractice: 'The retry is practice, and stays out of the top 10.',
  endsUnfinished: 'This game will end unfinished.',
};

export const customSize = {
  width: 'Width',
  height: 'Height',
  rule: (least: number, most: number): string => `Each side is a whole number from ${least} to ${most}.`,
};

export const win = {
  title: 'Congratulations!',
  result: (count: number, time: string): string => `${moves(count)} in ${time}`,
  topTen: {
    moves: (place: number): string => `No. ${place} in the top 10!`,
    time: (place: number): string => `Fastest: No. ${place} in the top 10!`,
  },
  name: 'Your name',
  save: 'Save',
  nameEmpty: (cancel: string): string => `Type a name, or choose “${cancel}”.`,
  nameTooLong: (limit: number): string => `This name is too long: the limit is ${limit} characters.`,
  bestTime: 'Your best time yet',
  fewestMoves: 'Your fewest moves yet',
  fewerMoves: (saved: number): string => `${moves(saved)} fewer than you usually take`,
  faster: (seconds: number): string =>
    count(seconds, { one: '# second faster than usual', other: '# seconds faster than usual' }),
  alone: 'All by yourself!',
  goal: (goal: number): string => `Three stars at ${moves(goal)}`,
  withHints: 'You did it!',
  byCoach: 'Solved by the coach',
  next: 'Next',
  stars: (lit: number): string => `Stars: ${lit} of 3`,
  first4x4: 'Your first 4×4, all by yourself!',
};

/** What a screen reader says. */
export const speech = {
  board: (width: number, height: number): string => `Puzzle board, ${width} wide and ${height} high`,
  instructions: 'B reads the board, R reads the next row, and typing a number finds that tile.',
  gap: 'gap',
  tileAt: (tile: number, row: number, column: number): string => `${tile}, row ${row}, column ${column}`,
  gapAt: (row: number, column: number): string => `Gap at row ${row}, column ${column}`,
  home: 'home',
  moved: (tile: number, direction: Direction): string => `${tile} ${WAYS[direction]}`,
  blocked: (direction: Direction): string => `No tile can move ${WAYS[direction]}`,
  stuck: (tile: number): string => `${tile} cannot move`,
  row: (row: number, tiles: string): string => `Row ${row}: ${tiles}.`,
  noSuchTile: (tile: number): string => `There is no tile ${tile}`,
  newBoard: (width: number, height: number): string => `New board, ${width} by ${height}`,
  arrows: 'Arrow keys slide a tile into the gap.',
  invertedArrows: 'Arrow keys move the gap.',
  gapBlocked: (direction: Direction): string => `The gap cannot move ${WAYS[direction]}`,
  ranked: 'This game is ranked.',
  practice: 'This game is practice.',
  nowPractice: 'This game is now practice.',
};

export const takeHelp = {
  title: 'Take help in this game?',
  body: 'This game will not enter the top 10.',
  confirm: 'Take help',
};

export const home = {
  title: 'Home',
  paused: 'Paused',
  play: 'Play',
  newPuzzle: 'New puzzle',
  newPuzzleCaption: 'Size, picture, difficulty',
  dailyCaption: 'One board for everyone',
  learn: 'Learn',
  learnCaption: (chapter: number, all: number): string => `Chapter ${chapter} of ${all}`,
  progressCaption: 'Your games, and advice',
  streak: (days: number): string => count(days, { one: '# day in a row', other: '# days in a row' }),
  albumCaption: (solved: number, all: number): string => `${solved} of ${all} pictures`,
};

export const newPuzzle = {
  title: 'New puzzle',
  other: 'Other',
  size: 'Size',
  difficulty: 'Difficulty',
  ranked: 'A full shuffle enters the top 10, on any size and with any picture.',
  practice: 'This is practice, and earns stars. Only a full shuffle enters the top 10.',
};

export const levels = { easy: 'Easy', medium: 'Medium', random: 'Full shuffle' };
