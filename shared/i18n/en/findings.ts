import { count, moves } from './count.ts';

export const leads = {
  overMethod: (line: string, played: number, method: number): string =>
    `${line} cost you most: ${moves(played)} where the method takes ${method}, so practise that part.`,
  overPossible: (line: string, played: number, possible: number): string =>
    `${line} cost you most: ${moves(played)} where ${possible} would do, so look for the shorter way.`,
  time: (line: string, all: string, paused: string): string =>
    `${line} cost you most: you stood still for ${paused} of its ${all} s, so look ahead for the next tile.`,
  clean: 'No mistake stands out in this game.',
  cleanWithHelp: 'No mistake stands out where you played on your own.',
};

export const findings = {
  title: 'Findings',
  names: {
    pause: 'A pause',
    circle: 'A circle',
    'broken-line': 'A broken line',
    'lone-corner': 'A trapped corner',
    'long-way': 'A long way',
  },
  atMove: (move: string): string => `Before move ${move}`,
  pause: (time: string, tile: number): string => `You stopped for ${time} s, and then moved ${tile}.`,
  circle: (played: number): string => `After ${moves(played)} you were back in the same position.`,
  brokenLine: (line: string, played: number): string =>
    `${line} was done, and you broke it. It was whole again after ${moves(played)}.`,
  loneCorner: (line: string, tile: number, played: number): string =>
    `${line} was home but for ${tile}, which then took ${moves(played)}. Bring the last two in together.`,
  longWay: (line: string, played: number, method: number): string =>
    `${line} took ${moves(played)}. From the same position the method takes ${method}.`,
};

export const fixing = {
  title: (number: number, all: number): string => `Mistake ${number} of ${all}`,
  toBeat: 'To beat',
  task: (before: number): string =>
    `This position is from your game, where it took you ${moves(before)}. Do it in fewer.`,
  beforeAndNow: (before: number, now: number): string => `Before ${before}, now ${now}`,
  better: 'That is shorter. Well done!',
  notYet: 'No shorter yet. Try again, or ask to be shown a short way.',
};

export const insights = {
  title: 'Insights',
  span: 'Games',
  last: (games: number): string => `Last ${games}`,
  studying: 'Studying your games…',
  needsMore: (games: number): string =>
    count(games, { one: 'Win # more game of this size', other: 'Win # more games of this size' }),
  whatComes:
    'Then this shows where your time and moves go, and what to practise. Easy and Medium deals do not count.',
  weakest: (line: string): string => `Most spare moves: ${line}`,
  noStages: 'None of these games was played line by line without help',
  commonest: (finding: string, games: number, all: number): string =>
    `Commonest finding: ${finding}, in ${games} of ${all} games.`,
  noFindings: 'No mistake stands out in these games.',
  practise: (chapter: string): string => `Practise: ${chapter}`,
  spare: 'Spare moves',
  rising: (amount: string): string => `Up by ${amount}`,
  falling: (amount: string): string => `Down by ${amount}`,
  means: (games: number): string =>
    `Means over your games in this order of lines (${games}). An arrow compares their newer half with the older.`,
};
